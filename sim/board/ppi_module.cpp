#include "board/ppi_module.hpp"

namespace tribeam {
namespace {

// Amstrad's name, 50 Hz, no expansion, no printer ready, a silent tape.
constexpr std::uint8_t port_b_links = 0x7e;

enum class PsgFunction : std::uint8_t { idle, read, write, select };

PsgFunction psg_function(const Ppi& ppi) {
    return static_cast<PsgFunction>(ppi.pins(Ppi::c) >> 6);
}

}  // namespace

PpiModule::PpiModule(const sc_core::sc_module_name& name, const MachineState& state,
                     const Backplane& backplane)
    : Device{name},
      ppi_{state.ppi, state.video.crtc.type == CrtcType::plus_asic},
      psg_{state.psg},
      keyboards_{backplane.outside.keyboards} {
    io.register_b_transport(this, &PpiModule::access);
}

void PpiModule::plug_in(Backplane& backplane) {
    video(backplane.find<VideoWires>());
    backplane.io.attach(io, [](unsigned port) { return is_low(port, 11); });
}

void PpiModule::save(MachineState& state) const {
    state.ppi = ppi_.state();
    state.psg = psg_.state();
}

void PpiModule::access(tlm::tlm_generic_payload& payload, sc_core::sc_time& /*delay*/) {
    const auto port = static_cast<Ppi::Port>(payload.get_address() >> 8 & 3);
    if (payload.is_write()) {
        ppi_.write(port, byte_of(payload));
        drive_psg();
        return;
    }
    std::uint8_t outside = 0xff;
    if (port == Ppi::a) outside = read_psg();
    if (port == Ppi::b) outside = port_b_links | (video->vsync_during(pulse_of(payload).served()) ? 1 : 0);
    byte_of(payload) &= ppi_.pins(port, outside);
}

// The sound chip follows its bus for as long as the function is held.
void PpiModule::drive_psg() {
    if (psg_function(ppi_) == PsgFunction::select) psg_.select(ppi_.pins(Ppi::a));
    if (psg_function(ppi_) == PsgFunction::write) psg_.write(ppi_.pins(Ppi::a));
}

std::uint8_t PpiModule::read_psg() {
    if (psg_function(ppi_) != PsgFunction::read) return 0xff;
    const int line = ppi_.pins(Ppi::c) & 0xf;
    std::uint8_t keys = 0xff;
    if (psg_.port_selected() && line < KeyMatrix::lines) {
        for (Keyboard* keyboard : keyboards_) keys &= keyboard->scan(line);
    }
    return psg_.read(keys);
}

}  // namespace tribeam
