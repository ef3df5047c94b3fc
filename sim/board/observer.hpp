#pragma once

#include <cstdint>
#include <span>

#include "board/beam.hpp"
#include "chips/bus_clock.hpp"
#include "chips/memory.hpp"
#include "chips/sound/stereo_level.hpp"
#include "chips/time.hpp"
#include "chips/video_model.hpp"
#include "chips/z80/state.hpp"
#include "rules/signal.hpp"

namespace tribeam {

using PageView = std::span<const std::uint8_t, block_size>;

struct PortCycle {
    IorqPulse pulse;
    std::uint16_t port = 0;
    std::uint8_t data = 0;
    bool is_write = false;
};

struct MachineCycle {
    enum Kind : std::uint8_t { fetch, read, write, in, out, acknowledge };

    Kind kind = fetch;
    std::uint16_t address = 0;
    std::uint8_t data = 0xff;
    std::uint16_t refresh_address = 0;
    TStates start{};
    TStates end{};

    [[nodiscard]] TStates waits() const { return end - start - TStates{std::array{4, 3, 3, 4, 4, 6}[kind]}; }
};

// One microsecond of video, just run.
struct VideoStep {
    Microseconds time{};
    Beam beam;
    int raster_x = 0;
    CrtcPins crtc;  // during it
    const VideoOutputs& outputs;
    const VideoOutputs& model_outputs;
    const VideoModel& model;
    const PortPins& port;
    bool has_mismatch = false;  // by now; with a user's core, in this microsecond

    // A user's CRTC is read during a character, and not before it. Its outputs above are the models'.
    struct CoreStep {
        CrtcPins cores;
        CrtcPins models;
        Signals differing;
    };
    std::optional<CoreStep> core{};
};

// Watches the board without changing it. A probe is reported after all that came before it.
class Observer {
public:
    virtual ~Observer() = default;

    // The Z80 is about to fetch an instruction from an address given to Machine::probe.
    virtual void on_probe(std::uint16_t /*address*/, Microseconds /*time*/) {}
    virtual void on_port_cycle(const PortCycle& /*cycle*/) {}
    // The Z80 has just run the ED at this address, and after it an opcode that does nothing.
    virtual void on_spare_opcode(std::uint16_t /*address*/, std::uint8_t /*opcode*/, Microseconds /*time*/) {}
    // The CRTC starts a frame, from this address (R12 and R13) in this page.
    virtual void on_crtc_frame(const Beam& /*beam*/, int /*start_address*/, PageView /*page*/) {}
    // The Z80 writes to the page on show, between its first and last displayed lines.
    virtual void on_visible_write() {}
    // The machine has gone back to an earlier moment.
    virtual void on_rewind(const Moment& /*moment*/) {}
    // The machine has been given another state, and its time goes on.
    virtual void on_restart(const Moment& /*moment*/) {}

    // Only after Machine::listen: the next samples of the sound chip.
    virtual void on_sound(std::span<const StereoLevel> /*samples*/) {}

    // The rest come only after Machine::trace. The video is then at most one instruction behind the Z80.

    // Before each step of the Z80, which turns out to be an interrupt if its first cycle is an acknowledge.
    virtual void on_instruction(const Z80State& /*cpu*/, Microseconds /*time*/) {}
    virtual void on_cycle(const MachineCycle& /*cycle*/) {}
    virtual void on_video(const VideoStep& /*step*/) {}
    // An open RTL's signals have settled for the clock that starts at this time.
    virtual void on_rtl_clock(Instant /*time*/) {}
};

}  // namespace tribeam
