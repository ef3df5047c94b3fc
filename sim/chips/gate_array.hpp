#pragma once

#include <array>
#include <cstdint>
#include <optional>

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
//   HSYNC, VSYNC --> [sync shaping] --> SYNC
//                \-> [52-line counter] --> /INT
//   bytes, DE -----> [1 us pipeline] --> [mode] --> [inks] --> [blanking] --> R, G, B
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

    [[nodiscard]] bool interrupt() const { return s_.interrupt; }
    [[nodiscard]] const GateArrayState& state() const { return s_; }

private:
    using BytePixels = std::array<std::uint8_t, 8>;

    // What the CRTC's syncs make of a microsecond.
    struct Shaped {
        TickMask sync = 0;
        TickMask blank = 0;
        int mode_tick = 0;  // at which the pixels take a mode that has been latched
    };

    Shaped shape_steady_syncs();
    Shaped shape_changing_syncs(const Inputs& inputs);
    [[nodiscard]] TickMask vertical_pulse(TickMask vsync) const;
    int latch_mode(int tick);
    void count_line(int tick);
    void write(std::uint8_t value);

    [[nodiscard]] bool is_early(int mode) const { return mode == 2 && type_ != CrtcType::plus_asic; }
    void draw_changing(int mode_before, int mode_tick, const Inputs& inputs, VideoSignal& signal);
    void draw_steady(const Fetch& next, VideoSignal& signal);
    std::uint64_t colours(const Fetch& fetch, int which);

    GateArrayState s_;
    CrtcType type_;

    // Each byte's colours, and then the border's, are worked out once for each setting of mode and inks.
    struct CachedColours {
        std::uint64_t setting = 0;
        BytePixels colours{};
    };
    std::array<CachedColours, 257> cache_{};
    std::uint64_t setting_ = 1;
};

}  // namespace tribeam
