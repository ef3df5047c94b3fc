#pragma once

// What the board's SystemC modules agree on.

#include <cstdint>
#include <systemc>
#include <tlm>

#include "chips/bus_clock.hpp"
#include "chips/time.hpp"
#include "chips/video_model.hpp"

namespace tribeam {

// At SystemC's default resolution.
using Picoseconds = std::chrono::duration<std::int64_t, std::pico>;

inline sc_core::sc_time to_sc_time(Picoseconds time) {
    return sc_core::sc_time::from_value(time.count());
}

// The microsecond that a transaction's timing annotation points to.
inline Microseconds time_after(const sc_core::sc_time& delay) {
    const Picoseconds time{sc_core::sc_time_stamp().value() + delay.value()};
    return std::chrono::floor<Microseconds>(time);
}

// Every transaction moves one byte. A read starts as &FF, the floating bus, and each target pulls bits low.
inline std::uint8_t& byte_of(tlm::tlm_generic_payload& payload) {
    return *payload.get_data_ptr();
}

// On every I/O transaction: devices take the cycle at different ticks, so they need both ends of it.
struct IoCycle : tlm::tlm_extension<IoCycle> {
    IorqPulse pulse;
    std::uint8_t left_on_bus = 0xff;  // by the Z80, as a read begins

    [[nodiscard]] tlm::tlm_extension_base* clone() const override { return new IoCycle{*this}; }
    void copy_from(const tlm::tlm_extension_base& other) override {
        *this = static_cast<const IoCycle&>(other);
    }
};

inline const IorqPulse& pulse_of(const tlm::tlm_generic_payload& payload) {
    return payload.get_extension<IoCycle>()->pulse;
}

// The video's wires. They are calls, not signals, since the video lags and must catch up to answer.
class VideoWires : public virtual sc_core::sc_interface {
public:
    virtual void catch_up(Microseconds time) = 0;
    virtual bool interrupt_before(Ticks time) = 0;
    virtual void acknowledge(const IorqPulse& pulse) = 0;
    // The ticks of the latest microsecond in which READY was high.
    [[nodiscard]] virtual TickMask ready() const = 0;
    virtual bool vsync_during(Microseconds time) = 0;
    virtual void before_ram_write(Microseconds time, int block) = 0;
};

class WatchedRam : public virtual sc_core::sc_interface {
public:
    [[nodiscard]] virtual VideoRam video_ram() const = 0;
    // Bit n: announce writes to block n with VideoWires::before_ram_write.
    virtual void watch(unsigned blocks) = 0;
};

}  // namespace tribeam
