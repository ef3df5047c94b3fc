#pragma once

#include <cstdint>
#include <span>

#include "board/beam.hpp"
#include "chips/bus_clock.hpp"
#include "chips/memory.hpp"
#include "chips/time.hpp"

namespace tribeam {

using PageView = std::span<const std::uint8_t, block_size>;

struct PortCycle {
    IorqPulse pulse;
    std::uint16_t port = 0;
    std::uint8_t data = 0;
    bool is_write = false;
};

// Watches the board without changing it. A probe is reported after all that came before it.
class Observer {
public:
    virtual ~Observer() = default;

    // The Z80 is about to fetch an instruction from an address given to Machine::probe.
    virtual void on_probe(std::uint16_t /*address*/, Microseconds /*time*/) {}
    virtual void on_port_cycle(const PortCycle& /*cycle*/) {}
    // The CRTC starts a frame, from this page.
    virtual void on_crtc_frame(const Beam& /*beam*/, PageView /*page*/) {}
    // The Z80 writes to the page on show, between its first and last displayed lines.
    virtual void on_visible_write() {}
};

}  // namespace tribeam
