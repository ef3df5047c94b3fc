#include "debug/expression_names.hpp"

namespace tribeam {
namespace {

using MachineNames = std::map<std::string, MachineName>;

// As rasm numbers it.
constexpr int lower_rom_number = 256;

// A member of the Z80's state, or a function of it.
Evaluator from_cpu(auto member) {
    return [member](const Situation& now) { return std::invoke(member, now.machine.cpu()); };
}

Evaluator bits_of(const Evaluator& whole, int shift, int mask) {
    return [=](const Situation& now) { return whole(now) >> shift & mask; };
}

void add_register_names(MachineNames& names) {
    using enum MachineName::Kind;
    const auto add_pair = [&](const std::string& name, const Evaluator& read, const std::string& high,
                              const std::string& low) {
        names[name] = {name.starts_with("af") ? fixed : pointer, read};
        names[high] = {fixed, bits_of(read, 8, 0xff)};
        names[low] = {fixed, bits_of(read, 0, 0xff)};
    };
    add_pair("af", from_cpu(&Z80State::af), "a", "f");
    add_pair("bc", from_cpu(&Z80State::bc), "b", "c");
    add_pair("de", from_cpu(&Z80State::de), "d", "e");
    add_pair("hl", from_cpu(&Z80State::hl), "h", "l");
    add_pair("af'", from_cpu(&Z80State::af_alt), "a'", "f'");
    add_pair("bc'", from_cpu(&Z80State::bc_alt), "b'", "c'");
    add_pair("de'", from_cpu(&Z80State::de_alt), "d'", "e'");
    add_pair("hl'", from_cpu(&Z80State::hl_alt), "h'", "l'");
    add_pair("ix", from_cpu(&Z80State::ix), "ixh", "ixl");
    add_pair("iy", from_cpu(&Z80State::iy), "iyh", "iyl");
    names["sp"] = {pointer, from_cpu(&Z80State::sp)};
    names["pc"] = {pointer, [](const Situation& now) { return now.pc; }};
    names["i"] = {fixed, from_cpu(&Z80State::i)};
    names["r"] = {fixed, from_cpu(&Z80State::r)};
    names["im"] = {spare, from_cpu(&Z80State::im)};
    names["iff1"] = {spare, from_cpu(&Z80State::iff1)};
    names["iff2"] = {spare, from_cpu(&Z80State::iff2)};
    for (const auto& [flag, bit] :
         {std::pair{"cf", 0}, {"nf", 1}, {"pf", 2}, {"hf", 4}, {"zf", 6}, {"sf", 7}})
        names[flag] = {spare, bits_of(names["f"].read, bit, 1)};
}

// The Compendium's names.
void add_video_names(MachineNames& names) {
    const auto add = [&](const std::string& name, const std::function<int(const VideoState&)>& read) {
        names[name].read = [read](const Situation& now) { return read(now.machine.video()); };
    };
    add("c0", [](const VideoState& video) { return video.crtc.c0; });
    add("c4", [](const VideoState& video) { return video.crtc.c4; });
    add("c9", [](const VideoState& video) { return video.crtc.c9; });
    add("r52", [](const VideoState& video) { return video.gate_array.interrupt_lines; });
    add("mode", [](const VideoState& video) { return video.gate_array.mode; });
    for (int n = 0; n < 16; ++n) {
        add("r" + std::to_string(n), [n](const VideoState& video) { return video.crtc.r[n]; });
        add("ink" + std::to_string(n), [n](const VideoState& video) { return video.gate_array.inks[n]; });
    }
    add("border", [](const VideoState& video) { return video.gate_array.inks[GateArrayState::border]; });
}

int bank_at_pc(const Situation& now) {
    const Memory& memory = now.machine.memory();
    const int slot = now.pc / block_size;
    return memory.rom_enabled_in(slot) ? -1 : memory.block_in(slot);
}

int rom_at_pc(const Situation& now) {
    if (bank_at_pc(now) >= 0) return -1;
    return now.pc < block_size ? lower_rom_number : now.machine.memory().state().upper_rom;
}

MachineNames all_machine_names() {
    using enum MachineName::Kind;
    MachineNames names{
        {"line", {fixed, [](const Situation& now) { return now.beam.line; }}},
        {"us", {fixed, [](const Situation& now) { return now.beam.us; }}},
        {"hits", {fixed, [](const Situation& now) { return now.hits; }}},
        {"field", {spare, [](const Situation& now) { return now.beam.field; }}},
        {"run_us", {spare, [](const Situation& now) { return now.machine.cpu_time().count(); }}},
        {"bus_address", {spare, [](const Situation& now) { return now.bus_address; }}},
        {"bus_data", {spare, [](const Situation& now) { return now.bus_data; }}},
        {"stopped", {spare, [](const Situation& now) { return now.has_stopped; }}},
        {"pc_bank", {spare, bank_at_pc}},
        {"pc_rom", {spare, rom_at_pc}},
    };
    add_register_names(names);
    add_video_names(names);
    return names;
}

}  // namespace

const MachineNames& machine_names() {
    static const MachineNames names = all_machine_names();
    return names;
}

}  // namespace tribeam
