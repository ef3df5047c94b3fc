#pragma once

#include <cstdint>
#include <span>

#include "board/beam.hpp"
#include "chips/memory.hpp"
#include "chips/time.hpp"

namespace tribeam {

using Page = std::span<const std::uint8_t, block_size>;

// Watches the board without changing it. Calls come in the order of CPC time.
class Observer {
public:
    virtual ~Observer() = default;

    // The Z80 is about to fetch an instruction from an address given to Machine::probe.
    virtual void on_probe(std::uint16_t /*address*/, Microseconds /*time*/) {}
    // The CRTC starts a frame, from this page.
    virtual void on_crtc_frame(const Beam& /*beam*/, Page /*page*/) {}
    // The Z80 writes to the page on show, between its first and last displayed lines.
    virtual void on_visible_write() {}
};

}  // namespace tribeam
