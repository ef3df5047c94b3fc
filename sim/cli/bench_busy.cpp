#include "cli/bench_busy.hpp"

#include "scene/encoding/player_image.hpp"

namespace tribeam {

MachineState busy_machine(CrtcType crtc, const PackedTune& tune) {
    static constexpr std::uint8_t code[] = {
#include "busy_lines_code.inc"
    };
    constexpr std::uint16_t code_address = 0x8000;
    constexpr int ram_kb = 576;

    PlayerImage image;
    image.ram.resize(ram_kb * kilobyte);
    image.fill_banks(tune.data);
    std::ranges::copy(code, image.ram.begin() + code_address);

    MachineState machine = usual_machine(crtc, ram_kb);
    machine.memory.ram = image.ram;
    machine.cpu.pc = code_address;
    wind_to_field_start(machine);
    return machine;
}

}  // namespace tribeam
