#pragma once

// The ports that a user's top module can have. docs/sockets.md says what each one means.

#include <array>
#include <string_view>

#include "core/core_chip.hpp"

namespace tribeam {

enum class Socket : std::uint8_t { crtc, gate_array, video };

inline constexpr std::array<std::string_view, 3> socket_names{"crtc", "gate_array", "video"};

constexpr std::string_view name_of(Socket socket) {
    return socket_names.at(static_cast<std::size_t>(socket));
}

struct Port {
    enum Need : char { absent = '-', optional = '?', required = '!' };

    std::string_view name;
    int bits;
    int first_bit;           // in Pins
    std::string_view needs;  // a Need for each socket

    [[nodiscard]] constexpr bool is_input() const { return name.ends_with('i'); }
    [[nodiscard]] constexpr Need need_in(Socket socket) const {
        return static_cast<Need>(needs[static_cast<std::size_t>(socket)]);
    }
    [[nodiscard]] constexpr Pins mask() const { return ((Pins{1} << bits) - 1) << first_bit; }
    // Pins with this port at a value, and the others low.
    constexpr Pins operator()(Pins value) const { return value << first_bit & mask(); }
    [[nodiscard]] constexpr unsigned in(Pins pins) const { return (pins & mask()) >> first_bit; }
};

// Where two have one name, a core has either.
namespace ports {

inline constexpr Port clk{"clk_i", 1, 0, "!!!"};
inline constexpr Port rst_n{"rst_ni", 1, 1, "!!!"};
inline constexpr Port tick_en{"tick_en_i", 1, 2, "?!!"};
inline constexpr Port crtc_type{"crtc_type_i", 3, 3, "???"};
inline constexpr Port data_in{"data_i", 8, 6, "!!!"};

inline constexpr Port char_en{"char_en_i", 1, 14, "!--"};
inline constexpr Port half_en{"half_en_i", 1, 15, "?--"};
inline constexpr Port cs_n{"cs_ni", 1, 16, "!--"};
inline constexpr Port rs{"rs_i", 1, 17, "!--"};
inline constexpr Port rw{"rw_i", 1, 18, "!--"};
inline constexpr Port e{"e_i", 1, 19, "!--"};
inline constexpr Port enable{"enable_i", 1, 20, "?--"};

inline constexpr Port iorq_n{"iorq_ni", 1, 21, "-!!"};
inline constexpr Port m1_n{"m1_ni", 1, 22, "-!!"};
inline constexpr Port rd_n{"rd_ni", 1, 23, "-??"};
inline constexpr Port wr_n{"wr_ni", 1, 24, "-??"};
inline constexpr Port a15{"a15_i", 1, 25, "-!!"};
inline constexpr Port a14{"a14_i", 1, 26, "-!!"};
inline constexpr Port a13{"a13_i", 1, 27, "--?"};
inline constexpr Port a9{"a9_i", 1, 28, "--!"};
inline constexpr Port a8{"a8_i", 1, 29, "--!"};
inline constexpr Port hsync_in{"hsync_i", 1, 30, "-!-"};
inline constexpr Port vsync_in{"vsync_i", 1, 31, "-!-"};
inline constexpr Port de_in{"de_i", 1, 32, "-!-"};
inline constexpr Port video_byte{"video_data_i", 8, 33, "-!!"};
inline constexpr Port video_word{"video_data_i", 16, 41, "-!!"};

inline constexpr Port data_out{"data_o", 8, 0, "!-!"};
inline constexpr Port ma{"ma_o", 14, 8, "!-!"};
inline constexpr Port ra{"ra_o", 5, 22, "!-!"};
inline constexpr Port de{"de_o", 1, 27, "!-!"};
inline constexpr Port de_pair{"de_o", 2, 28, "!-!"};
inline constexpr Port hsync{"hsync_o", 1, 30, "!-!"};
inline constexpr Port vsync{"vsync_o", 1, 31, "!-!"};

inline constexpr Port phi_n{"phi_no", 1, 32, "-!!"};
inline constexpr Port ready{"ready_o", 1, 33, "-!!"};
inline constexpr Port cclk{"cclk_o", 1, 34, "-!!"};
inline constexpr Port int_n{"int_no", 1, 35, "-!!"};
inline constexpr Port sync_n{"sync_no", 1, 36, "-!!"};
inline constexpr Port rgb{"rgb_o", 6, 37, "-!!"};

inline constexpr std::array all{
    clk,     rst_n,    tick_en,  crtc_type, data_in,    char_en,    half_en,  cs_n,   rs,  rw,
    e,       enable,   iorq_n,   m1_n,      rd_n,       wr_n,       a15,      a14,    a13, a9,
    a8,      hsync_in, vsync_in, de_in,     video_byte, video_word, data_out, ma,     ra,  de,
    de_pair, hsync,    vsync,    phi_n,     ready,      cclk,       int_n,    sync_n, rgb};

}  // namespace ports

}  // namespace tribeam
