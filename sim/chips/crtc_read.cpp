// What each type of CRTC gives back at &BExx and &BFxx.

#include <initializer_list>

#include "chips/crtc.hpp"

namespace tribeam {
namespace {

constexpr std::uint8_t floating_bus = 0xff;

std::uint8_t from_bit_0_up(std::initializer_list<bool> bits) {
    int byte = 0;
    int position = 0;
    for (const bool bit : bits) byte |= static_cast<int>(bit) << position++;
    return byte;
}

}  // namespace

// 21.2
std::uint8_t Crtc::read() const {
    if (is_asic(s_.type)) return read_asic();
    if (is(CrtcType::um6845r) && s_.index == 31) return 0xff;
    const int first_readable = is(CrtcType::hd6845s) ? 12 : 14;
    return s_.index >= first_readable && s_.index <= 15 ? s_.r[s_.index] : 0;
}

// 21.3
std::uint8_t Crtc::read_status() const {
    if (is_asic(s_.type)) return read_asic();
    if (is(CrtcType::um6845r)) return (s_.status_pen ? 0x40 : 0) | (s_.status_border ? 0x20 : 0);
    return floating_bus;
}

std::uint8_t Crtc::read_asic() const {
    const int index = s_.index & 7;
    if (index < 2) return 0;  // the light pen
    if (index >= 4) return s_.r[8 + index];

    const auto at = [&](int character) { return s_.c0 == (character & 0xff); };
    if (index == 2) {
        // 21.3.4.1
        Crtc ahead = *this;
        ahead.step();
        // Shaker finds that the count stands at 0 outside VSYNC, which R3h=0 then equals.
        const int vsync_line = s_.in_vsync ? (s_.c3h + 1) & 0xf : 0;
        return from_bit_0_up({at(s_.r[0]), !at(s_.r[0] / 2), !at(s_.r[1] - 1) || s_.r[1] > s_.r[0],
                              !at(s_.r[2]), !at(s_.r[2] + hsync_width()), vsync_line != s_.r[3] >> 4, true,
                              (ahead.pins().ma & 0xff) != 0});
    }
    // 21.3.4.2
    const bool at_r9 = s_.c9 == s_.r[9];
    const auto ends = [&](int row) { return s_.c4 == (row & 0x7f) && at_r9 && at(s_.r[0]); };
    // Bit 4 is Shaker's. The Compendium has it always set, which it is while R5=0.
    const bool adjust_ends = s_.r[5] == 0 || (s_.in_adjust && s_.c9 + 1 >= s_.r[5] && at(s_.r[0]));
    return from_bit_0_up({!ends(s_.r[4]) || s_.in_adjust, !ends(s_.r[6] - 1), !ends(s_.r[7] - 1),
                          (s_.frames & 16) != 0, adjust_ends, !at_r9, false,
                          at(s_.r[0]) ? at_r9 : s_.c9 == 0});
}

}  // namespace tribeam
