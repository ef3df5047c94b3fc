#include "chips/machine_state.hpp"

#include <algorithm>

namespace tribeam {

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

void wind_to_field_start(MachineState& machine) {
    // A vertical flywheel that starts at the worst moment gains 40 lines a field on the usual sync.
    constexpr int most_fields = 10;
    const VideoRam ram{machine.memory.ram.data(), VideoRam::extent};
    VideoModel video{machine.video};
    Monitor monitor;
    VideoOutputs outputs;
    for (int fields = 0, locked = 0; fields < most_fields && locked < 2;) {
        video.step({}, ram, outputs);
        if (!monitor.scan(outputs.signal)) continue;
        ++fields;
        locked = monitor.field_was_locked() ? locked + 1 : 0;
    }
    machine.video = video.state();
    machine.video.gate_array.interrupt = false;
    machine.monitor = monitor.state();
}

}  // namespace tribeam
