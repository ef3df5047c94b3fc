#pragma once

#include <array>
#include <cstdint>

#include "chips/sound/stereo_level.hpp"

namespace tribeam {

// What channels A, B and C feed to their D/A converters, from 0 to 15.
using Amplitudes = std::array<std::uint8_t, 3>;

// The converters, and the resistors between them and the CPC's stereo socket (J103 in the 6128's schematic).
//
//   A --10K--+-- left
//   B --22K--+
//   B --22K--+
//   C --10K--+-- right
constexpr StereoLevel at_stereo_socket(const Amplitudes& amplitudes) {
    // Section 3.7 has the steps as logarithmic, but its figure 9 gives only the upper ones.
    // These are Couriersud's measurements of an AY-3-8910 into 983 ohms (2014). The CPC's load is 1K.
    constexpr std::array<std::int64_t, 16> tenths_of_millivolts{
        0, 106, 150, 222, 320, 466, 665, 1039, 1237, 1986, 2803, 3548, 4702, 6030, 7530, 9250};
    constexpr int side_kilohms = 10;
    constexpr int middle_kilohms = 22;

    const auto side = [&](int channel) {
        const std::int64_t weighted = tenths_of_millivolts[amplitudes[channel]] * middle_kilohms +
                                      tenths_of_millivolts[amplitudes[1]] * side_kilohms;
        return static_cast<std::uint16_t>(weighted * StereoLevel::full /
                                          (tenths_of_millivolts.back() * (side_kilohms + middle_kilohms)));
    };
    return {side(0), side(2)};
}

}  // namespace tribeam
