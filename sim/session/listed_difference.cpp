#include "session/listed_difference.hpp"

#include <fmt/format.h>

#include "debug/wave/waveform.hpp"
#include "media/snapshot.hpp"
#include "session/excerpt_program.hpp"

namespace tribeam {
namespace {

std::string counters_text(const CrtcState& crtc) {
    return fmt::format("C4={} C9={} C0={}", crtc.c4, crtc.c9, crtc.c0);
}

std::string start_text(const VideoState& state) {
    const CrtcState& crtc = state.crtc;
    return fmt::format("from {} of an {} frame, with R0-R9 = {}, R12/R13 = &{:02X}{:02X}, mode {} and R52={}",
                       counters_text(crtc), crtc.frames % 2 == 0 ? "even" : "odd",
                       fmt::join(std::span{crtc.r}.first(10), " "), crtc.r[12], crtc.r[13],
                       state.gate_array.mode, state.gate_array.interrupt_lines);
}

std::string action_text(const Access& access, int index) {
    const PortPins& pins = access.pins;
    const char* const form = access.is_late() ? "" : " by OUTI";
    if (pins.m1) return "the Z80 takes the interrupt";
    if (pins.is_read) return fmt::format("IN &{:02X}00, with R{} selected", pins.address, index);
    if (access.writes_register()) return fmt::format("R{} = {}{}", index, pins.data, form);
    return fmt::format("OUT &{:02X}00,&{:02X}{}", pins.address, pins.data, form);
}

// Each step is placed in the character where it acts. Those that only select a register are left out.
void add_program_text(ListedDifference& listed, const Proof& proof) {
    const Excerpt& excerpt = proof.excerpt;
    listed.start = start_text(excerpt.start);
    listed.program_us = excerpt.difference_time;
    VideoModel model{excerpt.start};
    auto next = excerpt.accesses.begin();
    play(excerpt.accesses, 0, excerpt.difference_time + 2, [&](std::int64_t time, const PortPins& pins) {
        const CrtcState before = model.crtc().state();
        const auto at_now = [&](const std::string& text) {
            return fmt::format("at {} us, {}: {}", time, counters_text(before), text);
        };
        const VideoModel::Begun begun = model.begin_step(pins, excerpt.video_ram());
        const bool acts = !pins.is_read && (begun.strobe_tick || begun.inputs.write);
        if (next != excerpt.accesses.end() && time >= next->time && (acts || time == next->served())) {
            if (!next->selects_register() || begun.inputs.write)
                listed.steps.push_back(at_now(action_text(*next, before.index)));
            ++next;
        }
        if (time == excerpt.difference_time)
            listed.outcome = at_now(fmt::format("{} is {}, and should be {}", name_of(proof.signal),
                                                proof.values.core, proof.values.models));
        VideoOutputs unused;
        model.end_step(begun.inputs, unused);
        return true;
    });
}

// Whether a signal differs at about that time.
struct Witness final : Observer {
    Signal signal;
    Microseconds time;
    bool has_seen = false;

    Witness(Signal watched, Microseconds when) : signal{watched}, time{when} {}
    void on_video(const VideoStep& step) override {
        has_seen = has_seen || (step.core->differing.has(signal) && abs(step.time - time) <= Microseconds{1});
    }
};

}  // namespace

ListedDifference listed(const Difference& difference) {
    ListedDifference listed{
        difference.rule->name, difference.rule->section, std::string{name_of(difference.signal)},
        difference.count,      difference.first.count(), difference.waived_because.value_or("")};
    if (difference.shortest) add_program_text(listed, *difference.shortest);
    return listed;
}

bool write_proof(const Difference& difference, const std::shared_ptr<Core>& core,
                 const std::filesystem::path& snapshot, const std::filesystem::path& waveform) {
    if (!difference.shortest) return false;
    const Excerpt& excerpt = difference.shortest->excerpt;
    const std::optional<MachineState> start = program_for(excerpt);
    if (!start) return false;

    // From the first step, if that is within reach, and for at least two lines.
    const Microseconds time{excerpt.difference_time};
    const Microseconds first_step{excerpt.accesses.empty() ? time.count() : excerpt.accesses.front().time};
    const Microseconds from = std::max(first_step, time - 32 * line_time) - 2 * line_time;
    Machine machine{*start, {.open_rtl = true, .own_core{core, CoreUse::run_free}}};
    if (from.count() > 0) machine.run_until(from);
    make_folder(waveform.parent_path());
    const SymbolTable symbols{{}};
    Waveform recording{machine, symbols, {.path = waveform, .focus = time}};
    Witness witness{difference.shortest->signal, time};
    machine.trace(witness);
    machine.run_until(time + line_time);
    if (!witness.has_seen) return false;
    recording.finish();
    write_file(snapshot, encode_snapshot(*start, SnapshotVersion::v3));
    return true;
}

std::string describe(const ListedDifference& difference) {
    std::string text = fmt::format("{} (Compendium {}): {} differs {}, first at {} us\n", difference.rule,
                                   difference.section, difference.signal, counted(difference.count, "time"),
                                   difference.first_us);
    if (!difference.waived.empty())
        return text + fmt::format("  known: {}\n", printable(difference.waived, 200));
    if (difference.start.empty()) return text + "  no short program shows it, so the rule is a guess\n";
    text += fmt::format("  {}\n", difference.start);
    for (const std::string& step : difference.steps) text += fmt::format("  {}\n", step);
    return text + fmt::format("  {}\n", difference.outcome);
}

Words command_to_show(const ListedDifference& difference, const std::string& core_file, int crtc) {
    // A program's odd frames may make the monitor's fields short.
    const std::int64_t fields = difference.program_us / (field_time.count() / 2) + 2;
    return {"run",      difference.program,    "--core",       core_file,
            "--crtc",   std::to_string(crtc),  "--keep-going", "--headless",
            "--fields", std::to_string(fields)};
}

Words unused_waivers(const std::vector<Waiver>& waivers, const std::vector<ListedDifference>& differences) {
    Words lines;
    for (const Waiver& waiver : waivers) {
        const auto is_named = [&](const Rule* rule) {
            return rule != nullptr && rule->is_named_by(waiver.rule);
        };
        if (std::ranges::any_of(differences, is_named,
                                [](const ListedDifference& d) { return find_rule(d.rule); }))
            continue;
        lines.push_back(fmt::format(
            "{}: the waiver of \"{}\" matches nothing{}", waiver.place, printable(waiver.rule, 100),
            std::ranges::any_of(all_rules(), is_named) ? "" : ", and no rule has that name"));
    }
    return lines;
}

}  // namespace tribeam
