#include "regress/tricks.hpp"

namespace tribeam {
namespace {

using State = const CrtcState&;

template <int Value>
int just(State /*crtc*/) {
    return Value;
}

template <int Index, int More>
int plus(State s) {
    return s.r[Index] + More;
}

template <int Character>
bool at(State s) {
    return s.c0 == Character;
}

bool ends_line(State s) {
    return s.c0 == s.r[0];
}
bool on_row_last_line(State s) {
    return s.c9 == s.r[9];
}
bool on_last_line(State s) {
    return on_row_last_line(s) && s.c4 == s.r[4] && !s.in_adjust;
}
bool ends_row(State s) {
    return ends_line(s) && on_row_last_line(s);
}
bool ends_last_line(State s) {
    return ends_line(s) && on_last_line(s);
}
bool within_last_line(State s) {
    return s.c0 == 3 && on_last_line(s);
}
bool starts_hsync(State s) {
    return s.in_hsync && !s.was_in_hsync;
}
bool within_hsync(State s) {
    return s.in_hsync && s.c3l > 0;
}
int row(State s) {
    return s.c4;
}

}  // namespace

// Numbers are sections of the CRTC Compendium.
std::span<const Trick> tricks() {
    // clang-format off
    static const std::vector<Trick> all{
        // 14.4, 14.6, 15.3: HSYNC
        {{2, [](State s) { return +s.c0; }, [](State s) { return !s.in_hsync && !s.was_in_hsync; }}},
        {{2, plus<2, 3>, starts_hsync}},
        {{3, just<0>, starts_hsync}, {3, just<0x25>}},
        {{3, [](State s) { return +s.c3l; }, within_hsync}},
        {{0, just<63>}, {3, just<10>}, {2, just<11>}, {2, just<21>, at<12>}, {2, just<11>, at<50>}},
        {{0, just<15>}, {2, just<4>}, {3, just<0x1f>}, {0, just<14>, at<1>}, {3, just<3>, [](State s) { return s.c0 == 4 && s.was_in_hsync; }}},
        {{1, plus<0, 0>}, {2, just<3>}, {3, just<2>}, {6, just<127>}, {7, just<127>}},
        {{2, just<0>}, {3, just<6>}, {7, just<127>}, {7, row, [](State s) { return s.in_hsync && !s.in_vsync; }}},
        // 16.3
        {{3, just<0x24>}, {9, just<0>}, {5, just<0>}, {4, just<1>}, {7, just<0>}},
        {{9, just<7>}, {5, just<0>}, {4, just<1>}, {7, just<0>}, {3, just<4>}},
        // 17.4, 18, 19.2, 20.3: borders and addresses
        {{1, just<255>, [](State s) { return s.c0 == s.r[1] && on_row_last_line(s); }}, {1, just<2>}},
        {{1, just<1>, [](State s) { return s.c0 == 2 && s.c4 == 0 && on_row_last_line(s); }}},
        {{13, plus<13, 1>, [](State s) { return s.c0 == s.r[1] && on_last_line(s); }}},
        {{1, just<0>}, {13, plus<13, 0x55>}, {1, just<3>, [](State s) { return s.c0 == 1 && s.c4 == 0 && s.c9 == 0; }}},
        {{6, row, [](State s) { return ends_row(s) && s.v_display; }}},
        {{4, just<0>, [](State s) { return s.c4 == 0; }}, {6, just<0>}, {6, just<1>, [](State s) { return s.c9 == 0 && s.c0 == 2; }}},
        {{6, just<127>}, {1, plus<0, 0>}, {8, just<0x10>}, {8, just<0>, [](State s) { return s.c0 == 0 && s.v_display; }}},
        {{6, just<127>}, {1, plus<0, 1>}, {8, just<0x10>}},
        // 10.3, 11, 12: last lines and adjusts
        {{9, plus<9, 2>, ends_row}},
        {{5, just<3>}, {9, plus<9, 1>, ends_last_line}},
        {{5, just<12>}, {4, plus<4, 1>, within_last_line}},
        {{5, just<3>}, {9, plus<9, 1>, within_last_line}},
        {{9, plus<9, 1>, [](State s) { return s.c0 == 0 && on_last_line(s); }}},
        {{5, just<0>}, {4, just<0>, ends_last_line}},
        {{5, just<2>}, {5, just<5>, [](State s) { return s.in_adjust && s.c0 == 3 && s.c9 == 1; }}},
        {{5, just<4>}, {5, just<0>, [](State s) { return s.in_adjust; }}, {5, just<2>, [](State s) { return s.c5 == 31 && ends_line(s); }}},
        {{4, just<0>, [](State s) { return s.c4 == 0; }}, {5, just<9>}},
        // 13.2, 13.7: short lines
        {{0, just<0>, [](State s) { return s.c0 == 0 && on_last_line(s); }}, {0, just<15>}},
        {{0, just<0>, [](State s) { return s.c0 == 0 && s.in_vsync; }}, {0, just<15>}},
        {{0, just<1>, at<0>}, {0, just<15>, ends_row}},
        {{0, just<1>, at<0>}, {0, just<15>, ends_last_line}},
        {{0, plus<0, 1>, ends_line}},
        // 11.6, 13.7.1.2: the rupture for dummies
        {{5, just<0>}, {5, just<1>, [](State s) { return ends_line(s) && s.c4 > 0; }}, {5, just<0>}},
        {{5, just<0>}, {5, just<1>, ends_row}, {5, just<0>}},
        {{1, plus<0, 1>}, {5, just<0>}, {5, just<1>, [](State s) { return ends_line(s) && s.c4 > 0 && s.c9 == 0; }}},
        {{5, just<0>}, {0, plus<0, 30>, ends_last_line}, {9, plus<9, 1>}, {0, just<15>, at<0>}},
        // 19.5 to 19.8: interlace
        {{8, just<3>, [](State s) { return s.c9 > 0; }}, {8, just<0>, [](State s) { return s.c9 > 0; }}},
        {{9, just<3>}, {6, just<1>}, {7, just<1>}, {8, just<3>}},
        {{9, just<2>}, {1, just<2>}, {8, just<3>}},
        {{7, just<0>}, {5, just<1>}, {8, just<1>}},
        {{6, just<0>}, {8, just<1>}, {8, just<0>, [](State s) { return s.in_interlace_line; }}},
        {{8, just<0>}, {8, just<3>, [](State s) { return s.c4 == 0 && s.c9 == 0 && s.frames % 2 == 1; }}},
        {{8, just<1>}, {7, just<127>}, {7, row, [](State s) { return s.frames % 2 == 0 && !s.in_vsync && s.c0 == 2; }}},
    };
    // clang-format on
    return all;
}

}  // namespace tribeam
