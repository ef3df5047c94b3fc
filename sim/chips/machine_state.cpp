#include "chips/machine_state.hpp"

#include <algorithm>

namespace tribeam {
namespace {

template <typename Done>
void wind(MachineState& machine, Done done) {
    const VideoRam ram{machine.memory.ram.data(), VideoRam::extent};
    VideoModel video{machine.video};
    Monitor monitor{machine.monitor};
    VideoOutputs outputs;
    for (bool field_ended = false; !done(video.crtc().state(), monitor, field_ended);) {
        video.step({}, ram, outputs);
        field_ended = monitor.scan(outputs.signal);
    }
    machine.video = video.state();
    machine.video.gate_array.interrupt = false;
    machine.monitor = monitor.state();
}

}  // namespace

MachineState usual_machine(CrtcType crtc, int ram_kb) {
    MachineState machine;
    machine.cpu.im = 1;
    machine.cpu.sp = 0xc000;
    machine.memory.ram.resize(ram_kb * 1024);
    machine.video.crtc.type = crtc;
    machine.video.crtc.r = {63, 40, 46, 0x8e, 38, 0, 25, 30, 0, 7, 0, 0, 0x30, 0, 0, 0};

    GateArrayState& gate_array = machine.video.gate_array;
    constexpr std::array<std::uint8_t, 17> inks{1, 24, 20, 6, 26, 0, 2, 8, 10, 12, 14, 16, 18, 22, 1, 11, 1};
    std::ranges::transform(inks, gate_array.inks.begin(), hardware_colour_of);
    gate_array.rmr = 0x0d;
    gate_array.mode = 1;
    machine.psg.r[7] = 0x3f;
    return machine;
}

MachineState power_on_machine(CrtcType crtc, int ram_kb) {
    MachineState machine = usual_machine(crtc, ram_kb);
    machine.cpu = {};
    machine.video.gate_array.rmr = machine.video.gate_array.mode = 0;
    // The light pen's strobe is pulled up, and Kevin Thacker's type1ctrl finds that it has been latched.
    machine.video.crtc.status_pen = crtc == CrtcType::um6845r;
    wind_to_field_start(machine);
    return machine;
}

void wind_to_field_start(MachineState& machine) {
    // A vertical flywheel that starts at the worst moment gains 40 lines a field on the usual sync.
    constexpr int most_fields = 10;
    int fields = 0;
    int locked = 0;
    wind(machine, [&](const CrtcState&, const Monitor& monitor, bool field_ended) {
        if (!field_ended) return false;
        locked = monitor.field_was_locked() ? locked + 1 : 0;
        return locked == 2 || ++fields == most_fields;
    });
}

void wind_to_counters(MachineState& machine, const CrtcState& wanted) {
    int fields = 0;
    wind(machine, [&](const CrtcState& crtc, const Monitor&, bool field_ended) {
        const bool there = crtc.c0 == wanted.c0 && crtc.c4 == wanted.c4 && crtc.c9 == wanted.c9 &&
                           crtc.in_adjust == wanted.in_adjust;
        return there || (field_ended && ++fields == 3);
    });
}

}  // namespace tribeam
