#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "chips/sound/psg.hpp"

namespace tribeam::test {

struct RegisterWrite {
    int index = 0;
    int value = 0;
};

// Values of R7.
inline constexpr int all_off = 0x3f;
inline constexpr int tone_a_only = 0x3e;
inline constexpr int noise_a_only = 0x37;

// A sound chip just after reset, and a listener.
class SoundChip : public Psg {
public:
    SoundChip(std::initializer_list<RegisterWrite> writes = {}) : Psg{PsgState{}} {
        for (const auto& [index, value] : writes) set(index, value);
    }

    void set(int index, int value) {
        select(static_cast<std::uint8_t>(index));
        write(static_cast<std::uint8_t>(value));
    }

    std::vector<StereoLevel> hear(Microseconds time) {
        std::vector<StereoLevel> heard;
        run(time, &heard);
        return heard;
    }

    void pass(std::int64_t microseconds) { run(Microseconds{microseconds}, nullptr); }
    [[nodiscard]] int a() const { return amplitudes()[0]; }
};

}  // namespace tribeam::test
