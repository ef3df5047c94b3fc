#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace tribeam {

// The AY's sound registers, and the sections of the AY-3-8910/8912 Data Manual that describe them.
namespace ay {

inline constexpr int channels = 3;
inline constexpr int registers = 14;

inline constexpr int tone_period = 0;       // 3.1: fine and coarse, for each channel
inline constexpr int noise_period = 6;      // 3.2
inline constexpr int mixer = 7;             // 3.3
inline constexpr int amplitude = 8;         // 3.4: for each channel
inline constexpr int envelope_period = 11;  // 3.5.1: fine and coarse
inline constexpr int envelope_shape = 13;   // 3.5.2

// The bits that make sound. The mixer's other two would turn the ports round, and one is the keyboard's.
inline constexpr std::array<std::uint8_t, registers> sound_bits{0xff, 0x0f, 0xff, 0x0f, 0xff, 0x0f, 0x1f,
                                                                0x3f, 0x1f, 0x1f, 0x1f, 0xff, 0xff, 0x0f};

}  // namespace ay

// R0 to R13 for one step. Any write to R13 starts the envelope again, so most steps have `shape_kept` there.
using TuneStep = std::array<std::uint8_t, ay::registers>;
inline constexpr std::uint8_t shape_kept = 0xff;

// A tone's period or the envelope's, from its two registers.
constexpr int period_at(const TuneStep& step, int fine_register) {
    return step[fine_register] | step[fine_register + 1] << 8;
}

// There is at least one step, and the loop starts at one of them. Only `ay::sound_bits` are set.
struct Tune {
    std::vector<TuneStep> steps;
    std::size_t loop_step = 0;  // follows the last

    bool operator==(const Tune&) const = default;
};

// What a tune was written for. The defaults are the CPC's.
struct TuneTiming {
    std::int64_t clock_hz = 1'000'000;
    std::int64_t steps_per_second = 50;
};

}  // namespace tribeam
