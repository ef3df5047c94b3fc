#include "debug/profiler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "debug/disassembler.hpp"

namespace tribeam {
namespace {

// Past these, calls are taken as jumps, and new places in the tree go to its top.
constexpr std::size_t deepest_call = 64;
constexpr std::size_t most_nodes = 100'000;

}  // namespace

Profiler::Profiler(Machine& machine, const SymbolTable& symbols) : machine_{machine}, symbols_{symbols} {
    profile_.source = &symbols.source();
    const std::uint16_t pc = machine.cpu().pc;
    calls_.push_back({Profile::root, symbols.routine_at(pc).value_or(pc)});
    node_ = child_of(Profile::root, calls_[0].routine);
    machine.trace(*this);
}

int Profiler::child_of(int parent, std::uint16_t routine) {
    if (profile_.nodes.size() >= most_nodes && !children_.contains({parent, routine})) parent = Profile::root;
    const auto [child, is_new] = children_.try_emplace({parent, routine}, profile_.nodes.size());
    if (is_new) {
        const std::string name = symbols_.name_at(routine);
        profile_.nodes.push_back({parent, name.empty() ? fmt::format("&{:04X}", routine) : name});
    }
    return child->second;
}

void Profiler::on_cycle(const MachineCycle& cycle) {
    profile_.nodes[node_].waits += cycle.waits();
    if (line_ != nullptr) line_->waits += cycle.waits();
    if (cycle.kind == MachineCycle::acknowledge || (cycle.kind == MachineCycle::fetch && is_call(cycle.data)))
        may_call_ = true;
}

void Profiler::spend_until(Microseconds time) {
    const Microseconds spent = time - std::exchange(since_, time);
    profile_.nodes[node_].own += spent;
    if (line_ != nullptr) line_->own += spent;
}

void Profiler::on_instruction(const Z80State& cpu, Microseconds time) {
    spend_until(time);
    const auto ended = std::find_if(calls_.begin() + 1, calls_.end(), [&](const Call& call) {
        return call.sp == cpu.sp && call.return_address == cpu.pc;
    });
    calls_.erase(ended, calls_.end());
    if (std::exchange(may_call_, false) && static_cast<std::uint16_t>(last_sp_ - cpu.sp) == 2) enter(cpu);
    last_sp_ = cpu.sp;

    const Call& call = calls_.back();
    const std::uint16_t pc = instruction_in_hand(cpu);
    const std::uint16_t routine = symbols_.routine_at(pc).value_or(call.routine);
    node_ = routine == call.routine && call.node != Profile::root ? call.node : child_of(call.node, routine);

    const std::optional<SourcePlace> place = symbols_.source().place_of(pc, machine_.memory());
    line_ = place ? &profile_.nodes[node_].lines[*place] : nullptr;
    if (line_ != nullptr && !cpu.halted) ++line_->instructions;
}

void Profiler::on_restart(const Moment& /*moment*/) {
    const std::uint16_t pc = machine_.cpu().pc;
    calls_ = {{Profile::root, symbols_.routine_at(pc).value_or(pc)}};
    may_call_ = false;
}

void Profiler::enter(const Z80State& cpu) {
    // A call whose return address has just been overwritten will never return.
    const auto abandoned =
        std::find_if(calls_.begin() + 1, calls_.end(), [&](const Call& call) { return call.sp == last_sp_; });
    const int caller = abandoned == calls_.end() ? node_ : profile_.nodes[abandoned->node].parent;
    calls_.erase(abandoned, calls_.end());
    if (calls_.size() == deepest_call) return;

    const Bytes pushed = machine_.memory().read_ram(cpu.sp, 2);
    const std::uint16_t routine = symbols_.routine_at(cpu.pc).value_or(cpu.pc);
    calls_.push_back({child_of(caller, routine), routine, z80::word(pushed[1], pushed[0]), last_sp_});
    ++profile_.nodes[calls_.back().node].calls;
}

Profile Profiler::finish(std::optional<Microseconds> stop) {
    spend_until(std::max(stop.value_or(machine_.field_start()), since_));
    return profile_;
}

}  // namespace tribeam
