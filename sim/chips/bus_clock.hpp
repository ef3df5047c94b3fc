#pragma once

#include <algorithm>

#include "chips/time.hpp"
#include "chips/video_signal.hpp"

namespace tribeam {

// When /IORQ is low: from the start of one tick to the start of another.
struct IorqPulse {
    Ticks fall{};
    Ticks rise{};

    // The microsecond in which READY let the cycle go on.
    [[nodiscard]] Microseconds served() const { return std::chrono::floor<Microseconds>(rise); }
};

// The Z80's time, with the Gate Array's wait rule applied to each machine cycle.
//
//   tick   14 15  0  1 | 2  3  4  5 | 6  7  8  9 | 10 11 12 13
//   slot        A      |     B      |     C      |      D
//
// READY is high only where slot B samples it, so a cycle waits until its sampling T-state is in slot B.
// T-state 4n is slot A of microsecond n. Every instruction time on a CPC follows from this.
class BusClock {
public:
    // The slot in which a cycle finds READY high.
    static constexpr int ready_slot = 1;

    BusClock() = default;
    explicit BusClock(TStates start) : now_{start} {}

    [[nodiscard]] TStates now() const { return now_; }

    // The microsecond in which an opcode fetch begun now would be served.
    [[nodiscard]] Microseconds next_fetch() const { return Microseconds{(now_.count() + 3) >> 2}; }

    // Between instructions: the Z80 has sampled /INT, and can change nothing, before this microsecond.
    [[nodiscard]] Microseconds settled() const { return Microseconds{(now_.count() + 2) >> 2}; }

    // Between instructions: when the Z80 sampled /INT, which is as the last T-state began.
    [[nodiscard]] Ticks interrupt_sample() const { return start_of(-1); }

    // Each runs one machine cycle and returns the microsecond in which READY let it go on.
    Microseconds opcode_fetch() { return cycle(1, 2); }
    Microseconds memory_access() { return cycle(1, 1); }
    Microseconds port_access() { return cycle(2, 1); }
    Microseconds interrupt_acknowledge() { return cycle(3, 2); }

    // The first two again, where a user's Gate Array has READY high in other ticks than the real one.
    Microseconds opcode_fetch_under(TickMask ready) { return cycle_under(ready, 2); }
    Microseconds memory_access_under(TickMask ready) { return cycle_under(ready, 1); }

    // The last two again, for those who watch /IORQ. It falls with T2, or halfway through the first wait
    // state.
    IorqPulse port_pulse() { return {.fall = start_of(1), .rise = port_access() + Ticks{8}}; }
    IorqPulse acknowledge_pulse() {
        return {.fall = start_of(2) + Ticks{2}, .rise = interrupt_acknowledge() + Ticks{6}};
    }

    void idle(TStates duration) { now_ += duration; }

private:
    [[nodiscard]] Ticks start_of(int t_states_ahead) const {
        return now_ + TStates{t_states_ahead} - Ticks{2};
    }

    // Counts are T-states before and after the one that samples /WAIT.
    Microseconds cycle(int before, int after) {
        const Microseconds served{(now_.count() + before + 3 - ready_slot) >> 2};
        now_ = served + TStates{ready_slot + 1 + after};
        return served;
    }

    // The Z80 samples /WAIT halfway through a T-state. If no slot would let it go on, it keeps to the usual
    // one.
    Microseconds cycle_under(TickMask ready, int after) {
        const Microseconds earliest = settled();
        for (std::int64_t sampled = now_.count() + 1; sampled <= now_.count() + 4; ++sampled) {
            if ((ready >> ((4 * sampled - 1) & 15) & 1) == 0) continue;
            now_ = TStates{sampled + 1 + after};
            return std::max(earliest, Microseconds{sampled >> 2});
        }
        return cycle(1, after);
    }

    TStates now_{};
};

// The Gate Array's clocks and wait pattern, which are the same in every microsecond.
struct ClockPins {
    // Slot n starts at tick 4n - 2. The Z80's clock is high in the first half of each, and this is its
    // inverse.
    TickMask phi_n = 0x3333;
    // It rises a tick ahead of its slot.
    TickMask ready = ticks_from(4 * BusClock::ready_slot - 3) & ~ticks_from(4 * BusClock::ready_slot + 2);
    // The CRTC steps as it falls.
    TickMask cclk = ticks_from(11);

    bool operator==(const ClockPins&) const = default;
};

}  // namespace tribeam
