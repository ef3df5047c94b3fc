#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "chips/crtc.hpp"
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

    std::uint8_t hsync_characters = 0;        // how long HSYNC has been high, up to 7
    std::uint8_t vsync_lines = vblank_lines;  // HSYNC ends since VSYNC rose, up to vblank_lines
    bool vsync = false;                       // a character ago
    std::uint8_t interrupt_lines = 0;
    bool interrupt = false;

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
        bool hsync = false;
        bool vsync = false;
        Fetch fetch;
        std::optional<std::uint8_t> write;  // taken at tick 5
        bool acknowledge = false;           // of an interrupt, at any tick
    };

    // With CRTC types 3 and 4 the Gate Array is part of the same ASIC, and differs a little.
    GateArray(const GateArrayState& state, CrtcType crtc);

    void step(const Inputs& inputs, VideoSignal& signal);

    [[nodiscard]] bool interrupt() const { return s_.interrupt; }
    [[nodiscard]] const GateArrayState& state() const { return s_; }

private:
    using BytePixels = std::array<std::uint8_t, 8>;
    using Pens = std::array<std::uint8_t, ticks_per_character>;

    void count_line();
    void write(std::uint8_t value);

    [[nodiscard]] bool is_early(int mode) const { return mode == 2 && !plus_; }
    [[nodiscard]] Pens pens(int mode_before, const Fetch& next) const;
    void draw_changing(int mode_before, const Inputs& inputs, VideoSignal& signal);
    void draw_steady(const Fetch& next, VideoSignal& signal);
    const BytePixels& colours(const Fetch& fetch, int which);

    GateArrayState s_;
    bool plus_;
    bool asic_;

    // Each byte's colours, and then the border's, are worked out once for each setting of mode and inks.
    struct CachedColours {
        std::uint64_t setting = 0;
        BytePixels colours{};
    };
    std::array<CachedColours, 257> cache_{};
    std::uint64_t setting_ = 1;
};

}  // namespace tribeam
