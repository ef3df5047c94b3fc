#include "board/ppi_module.hpp"

namespace tribeam {
namespace {

namespace port_b {
constexpr std::uint8_t vsync = 0x01;
constexpr std::uint8_t amstrad_at_50_hz = 0x1e;
constexpr std::uint8_t no_expansion = 0x20;  // the disc interface pulls it low
constexpr std::uint8_t printer_busy = 0x40;
constexpr std::uint8_t tape_level = 0x80;
}  // namespace port_b

namespace port_c {
constexpr std::uint8_t keyboard_line = 0x0f;
constexpr std::uint8_t tape_motor = 0x10;
// What Kevin Thacker read from real CPCs while the port was an input. The sound chip idles, and the motor is
// off.
constexpr std::uint8_t undriven = 0x2f;
}  // namespace port_c

}  // namespace

PpiModule::PpiModule(const sc_core::sc_module_name& name, const MachineState& state,
                     const Backplane& /*backplane*/)
    : Device{name},
      core_{state.ppi, state.video.crtc.type == CrtcType::plus_asic},
      steady_port_b_(port_b::amstrad_at_50_hz | port_b::printer_busy |
                     (state.has_disc_interface ? 0 : port_b::no_expansion)) {
    core_.drive(Ppi::c, port_c::undriven);
    io.register_b_transport(this, &PpiModule::access);
}

void PpiModule::plug_in(Backplane& backplane) {
    video(backplane.find<VideoWires>());
    sound(backplane.find<SoundWires>());
    tape(backplane.find<TapeWires>());
    backplane.io.attach(io, [](unsigned port) { return is_low(port, 11); });
}

// An input's levels are fetched only when the Z80 reads that port.
void PpiModule::access(tlm::tlm_generic_payload& payload, sc_core::sc_time& /*delay*/) {
    const auto port = static_cast<Ppi::Port>(payload.get_address() >> 8 & 3);
    const Microseconds time = pulse_of(payload).served();
    if (payload.is_write()) {
        core_.write(port, byte_of(payload));
        drive_outputs(time);
        return;
    }
    if (port == Ppi::a) core_.drive(Ppi::a, port_a_levels());
    if (port == Ppi::b) core_.drive(Ppi::b, port_b_levels(time));
    byte_of(payload) &= core_.read(port);
}

void PpiModule::drive_outputs(Microseconds time) {
    // The sound chip lets go of its bus, unless it is being read.
    if (sound_function() != SoundWires::Function::read) core_.drive(Ppi::a, 0xff);
    sound->drive(sound_function(), core_.pins(Ppi::a), time);
    tape->set_motor((core_.pins(Ppi::c) & port_c::tape_motor) != 0, time);
}

SoundWires::Function PpiModule::sound_function() const {
    return static_cast<SoundWires::Function>(core_.pins(Ppi::c) >> 6);
}

std::uint8_t PpiModule::port_a_levels() {
    if (sound_function() != SoundWires::Function::read) return 0xff;
    return sound->read(core_.pins(Ppi::c) & port_c::keyboard_line);
}

std::uint8_t PpiModule::port_b_levels(Microseconds time) {
    return steady_port_b_ | (video->vsync_during(time) ? port_b::vsync : 0) |
           (tape->level_during(time) ? port_b::tape_level : 0);
}

}  // namespace tribeam
