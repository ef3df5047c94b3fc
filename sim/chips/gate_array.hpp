#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>

#include "chips/byte_colours.hpp"
#include "chips/crtc_state.hpp"
#include "chips/video_signal.hpp"

namespace tribeam {

// The two bytes that one character fetches, with the display enable that travels beside each.
struct Fetch {
    std::array<std::uint8_t, 2> bytes{};
    std::uint8_t de = 0;

    bool operator==(const Fetch&) const = default;
};

struct GateArrayState {
    static constexpr int border = 16;
    static constexpr int vblank_lines = 26;

    std::array<std::uint8_t, 17> inks{};  // hardware colours of pens 0 to 15, then the border
    std::uint8_t pen = 0;
    std::uint8_t rmr = 0;   // as last written: ROM disables in bits 3-2, mode in bits 1-0
    std::uint8_t mode = 0;  // in effect

    std::uint8_t hsync_characters = 0;        // that have ended since HSYNC rose, up to 7
    std::uint8_t vsync_lines = vblank_lines;  // HSYNC ends since VSYNC rose, up to vblank_lines
    bool vsync = false;                       // a tick ago
    std::uint8_t interrupt_lines = 0;
    bool interrupt = false;
    std::uint8_t interrupt_tick = 0;  // at which it rose, if that was in the last microsecond

    Fetch pipeline;

    bool operator==(const GateArrayState&) const = default;
};

// The video half of the 40010 Gate Array, a microsecond at a time.
//
//                     +------------+
//   HSYNC, VSYNC ---> |            | --> R, G, B     three levels each
//   DE, RAM data ---> | Gate Array | --> /SYNC       to the monitor
//   D0-7, /IORQ ----> |            | --> /INT        to the Z80
//                     +------------+
//
//   HSYNC, VSYNC --> [sync shaping] --> SYNC
//                \-> [52-line counter] --> /INT
//   bytes, DE -----> [1 us pipeline] --> [mode] --> [inks] --> [blanking] --> R, G, B
//
// One microsecond, in the usual case:
//
//   tick      0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15
//   pixels    <      even byte      ><       odd byte      >    fetched in the microsecond before
//   a write                  ^ taken  ^ a new ink shows
//
// Its clock and wait outputs are BusClock's, and its ROM enables are Memory's.
class GateArray {
public:
    struct Inputs {
        TickMask hsync = 0;
        TickMask vsync = 0;
        Fetch fetch;
        std::optional<std::uint8_t> write;  // taken at tick 5
        bool acknowledge = false;           // of an interrupt. It and the write come after the syncs' edges
    };

    // With CRTC types 3 and 4 the Gate Array is part of the same ASIC, and differs a little.
    GateArray(const GateArrayState& state, CrtcType crtc);

    void step(const Inputs& inputs, VideoSignal& signal);
    // The same, sooner, for a microsecond with no I/O and with the syncs as they were.
    void step_quietly(const Fetch& fetch, VideoSignal& signal);

    // Takes a write that changes neither a pixel nor the interrupt in this microsecond. False for any other.
    bool write_if_invisible(std::uint8_t value);

    // Only the picture changes for as long as there is no I/O and the syncs stay as they are.
    [[nodiscard]] bool can_coast() const { return s_.hsync_characters == 0 || s_.hsync_characters == 7; }
    // Many such microseconds. `fetch_in(n)` is what the nth fetches. Display enable must be the same in all.
    template <typename Step, typename Fetcher>
    void coast(std::span<Step> steps, Fetcher fetch_in);

    [[nodiscard]] bool interrupt() const { return s_.interrupt; }
    [[nodiscard]] const GateArrayState& state() const { return s_; }

private:
    // What the CRTC's syncs make of a microsecond.
    struct Shaped {
        TickMask sync = 0;
        TickMask blank = 0;
        int mode_tick = 0;  // at which the pixels take a mode that has been latched
    };

    void step_into_new_mode(const Fetch& fetch, VideoSignal& signal);
    Shaped shape_steady_syncs();
    Shaped shape_changing_syncs(const Inputs& inputs);
    [[nodiscard]] TickMask vertical_pulse(TickMask vsync) const;
    int latch_mode(int tick);
    void count_line(int tick);
    void write(std::uint8_t value);

    [[nodiscard]] bool is_early(int mode) const { return mode == 2 && type_ != CrtcType::plus_asic; }
    PixelVector draw_new_mode(int mode_before, int mode_tick, const Inputs& inputs);
    PixelVector draw_write(const Fetch& next, std::uint8_t value);
    [[nodiscard]] int ink_tick() const;
    static PixelVector draw(const ByteColours& colours, bool is_early, const Fetch& shown, const Fetch& next);

    GateArrayState s_;
    CrtcType type_;
    ByteColours colours_;  // of the state's mode and inks
};

// While neither the mode nor an ink changes.
inline PixelVector GateArray::draw(const ByteColours& colours, bool is_early, const Fetch& shown,
                                   const Fetch& next) {
    std::uint64_t even = colours.of(shown.bytes[0], (shown.de & 1) != 0);
    std::uint64_t odd = colours.of(shown.bytes[1], (shown.de & 2) != 0);
    if (is_early) {
        even = even >> 8 | odd << 56;
        odd = odd >> 8 | colours.of(next.bytes[0], (next.de & 1) != 0) << 56;
    }
    using Halves [[gnu::vector_size(sizeof(PixelVector))]] = std::uint64_t;
    return std::bit_cast<PixelVector>(Halves{even, odd});
}

template <typename Step, typename Fetcher>
void GateArray::coast(std::span<Step> steps, Fetcher fetch_in) {
    const Shaped shaped = shape_steady_syncs();
    const auto put = [&](Step& step, PixelVector pixels) {
        std::memcpy(step.signal.pixels.data(), &pixels, sizeof pixels);
        step.signal.sync = shaped.sync;
    };
    const bool early = is_early(s_.mode);
    const int count = static_cast<int>(steps.size());
    const Fetch first = fetch_in(0);
    if (shaped.blank != 0) {
        for (Step& step : steps) put(step, PixelVector{});
    } else {
        put(steps[0], draw(colours_, early, s_.pipeline, first));
        if (first.de == 0) {
            const PixelVector border = draw(colours_, false, first, first);
            for (Step& step : steps.subspan(1)) put(step, border);
        } else if (first.de == 0b11 && !early) {
            for (int n = 1; n < count; ++n)
                put(steps[n], draw(colours_, false, {fetch_in(n - 1).bytes, 0b11}, {}));
        } else {
            for (int n = 1; n < count; ++n)
                put(steps[n], draw(colours_, early, fetch_in(n - 1), fetch_in(n)));
        }
    }
    s_.pipeline = fetch_in(count - 1);
    s_.interrupt_tick = 0;
}

}  // namespace tribeam
