// What unusual values of the registers do, for as long as they hold. Where several rules are in play, the
// later one is blamed.

#include "rules/rule_tables.hpp"

namespace tribeam::setting {
namespace {

using namespace effects;
using E = const VideoEvent&;
constexpr const char* all = "01234";

// clang-format off
constexpr Rule table[] = {
    {all, "17.2.2", address, "R1>R0 repeats a row", [](E e) { return e.r(1) > e.r(0) && e.line_ended() && e.now.c4 == e.was.c4 + 1 && e.is_shown(); }},
    {all, "17.5", line, "R1=0 displays nothing", [](E e) { return e.r(1) == 0 && e.line_ended() && e.now.v_display; }},
    {all, "18.3", first_line, "R6=0 on a frame's first line", [](E e) { return e.r(6) == 0 && e.frame_began() && e.r(1) > 0; }},
    {"1", "18.2.3", display_now, "R6=0 is border on any row", [](E e) { return e.r(6) == 0 && e.is_shown(); }},
    {all, "14.5", hsync, "C0=R2 with R3l=0", [](E e) { return e.now.c0 == e.r(2) && e.width() == 0 && !e.was.in_hsync; }},
    {all, "13.8.3", line, "R0=0 makes lines of one character", [](E e) { return e.r(0) == 0; }},
    {all, "13.8.2", line, "R0=1 makes lines of two characters", [](E e) { return e.r(0) == 1; }},
    {"02", "17.6.2", display_now, "a line that misses R1 ends with a byte of border", [](E e) { return e.line_ended() && e.was.pins.de != 0 && e.r(1) != e.r(0); }},
    {all, "19.2.3", display_now, "skew 1", [](E e) { return (e.r(8) >> 4 & 3) == 1 && e.is_shown(); }},
    {all, "19.2.3", display_now, "skew 2", [](E e) { return (e.r(8) >> 4 & 3) == 2 && e.is_shown(); }},
    {all, "19.2.1", display_now, "skew 3", [](E e) { return (e.r(8) >> 4 & 3) == 3 && e.is_shown(); }},
    {all, "19.5.1", counters, "interlace gives frames a parity", [](E e) { return (e.r(8) & 1) != 0; }},
    {all, "19.8", counters, "interlaced video counts every other line", [](E e) { return e.is_interlaced_video(); }},
};
// clang-format on

}  // namespace

const std::span<const Rule> rules = table;

}  // namespace tribeam::setting
