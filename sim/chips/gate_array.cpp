#include "chips/gate_array.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "chips/pixels.hpp"

namespace tribeam {
namespace {

constexpr int lines_per_interrupt = 52;

// 16.2.3: the monitor's pulses run from 2 to 6 characters into HSYNC, and from 2 to 6 lines into VSYNC.
constexpr int pulse_start = 2;
constexpr int pulse_end = 6;

constexpr bool is_in_pulse(int count) {
    return count >= pulse_start && count < pulse_end;
}

constexpr std::uint8_t pen_of(int mode, bool is_displayed, int shifted_byte) {
    return is_displayed ? first_pen(mode, shifted_byte) : GateArrayState::border;
}

// Each pixel of `chosen` whose tick is in the mask, and the others of `rest`.
PixelVector choose_pixels(TickMask ticks, PixelVector chosen, PixelVector rest) {
    using Halves [[gnu::vector_size(sizeof(PixelVector))]] = std::uint64_t;
    constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
    constexpr std::uint64_t own_bit = 0x8040'2010'0804'0201;
    const Halves bits = Halves{(ticks & 0xff) * each_byte, (ticks >> 8) * each_byte} & own_bit;
    return std::bit_cast<PixelVector>(bits) == 0 ? rest : chosen;
}

// One store, since the monitor's one load would stall on several.
void put_pixels(VideoSignal& signal, PixelVector pixels) {
    std::memcpy(signal.pixels.data(), &pixels, sizeof pixels);
}

}  // namespace

GateArray::GateArray(const GateArrayState& state, CrtcType crtc)
    : s_{state}, type_{crtc}, colours_{state.mode, state.inks} {}

void GateArray::step(const Inputs& inputs, VideoSignal& signal) {
    s_.interrupt_tick = 0;
    const int mode_before = s_.mode;
    const bool are_steady = inputs.hsync == (s_.hsync_characters > 0 ? every_tick : 0) &&
                            inputs.vsync == (s_.vsync ? every_tick : 0);
    const Shaped shaped = are_steady ? shape_steady_syncs() : shape_changing_syncs(inputs);
    signal.sync = shaped.sync;
    if (inputs.acknowledge) {
        s_.interrupt = false;
        s_.interrupt_lines &= 31;
    }

    const PixelVector pixels = s_.mode != mode_before ? draw_new_mode(mode_before, shaped.mode_tick, inputs)
                               : inputs.write         ? draw_write(inputs.fetch, *inputs.write)
                                              : draw(colours_, is_early(s_.mode), s_.pipeline, inputs.fetch);
    put_pixels(signal, shaped.blank == 0 ? pixels : choose_pixels(shaped.blank, PixelVector{}, pixels));
    s_.pipeline = inputs.fetch;
}

[[gnu::noinline]] void GateArray::step_into_new_mode(const Fetch& fetch, VideoSignal& signal) {
    step({.hsync = every_tick, .vsync = s_.vsync ? every_tick : TickMask{}, .fetch = fetch, .write{}},
         signal);
}

void GateArray::step_quietly(const Fetch& fetch, VideoSignal& signal) {
    if (s_.hsync_characters == pulse_end && s_.mode != (s_.rmr & 3)) {
        step_into_new_mode(fetch, signal);
        return;
    }
    s_.interrupt_tick = 0;
    const Shaped shaped = shape_steady_syncs();
    signal.sync = shaped.sync;
    put_pixels(signal,
               shaped.blank == 0 ? draw(colours_, is_early(s_.mode), s_.pipeline, fetch) : PixelVector{});
    s_.pipeline = fetch;
}

GateArray::Shaped GateArray::shape_steady_syncs() {
    const int age = s_.hsync_characters;
    Shaped shaped{.sync = vertical_pulse(s_.vsync ? every_tick : 0)};
    if (age > 0 || s_.vsync_lines < GateArrayState::vblank_lines) shaped.blank = every_tick;
    if (age == 0) return shaped;
    if (is_in_pulse(age)) shaped.sync ^= every_tick;
    if (age == pulse_end) shaped.mode_tick = latch_mode(0);
    s_.hsync_characters = std::min(age + 1, 7);
    return shaped;
}

GateArray::Shaped GateArray::shape_changing_syncs(const Inputs& inputs) {
    const int age = s_.hsync_characters;
    const TickMask hsync_ends = (inputs.hsync << 1 | (age > 0 ? 1 : 0)) & ~inputs.hsync;
    const TickMask vsync_starts = inputs.vsync & ~(inputs.vsync << 1 | (s_.vsync ? 1 : 0));
    const int first_low_tick = std::countr_one(inputs.hsync);

    // The vertical pulse and its blanking, from each edge on.
    Shaped shaped;
    for (unsigned edges = hsync_ends | vsync_starts | 1; edges != 0; edges &= edges - 1) {
        const int tick = std::countr_zero(edges);
        if ((hsync_ends >> tick & 1) != 0) count_line(tick);
        if ((vsync_starts >> tick & 1) != 0) s_.vsync_lines = 0;
        const TickMask rest = ticks_from(tick);
        shaped.sync = (shaped.sync & ~rest) | (vertical_pulse(inputs.vsync) & rest);
        shaped.blank =
            s_.vsync_lines < GateArrayState::vblank_lines ? shaped.blank | rest : shaped.blank & ~rest;
    }
    shaped.blank |= inputs.hsync | hsync_ends;

    // 14.3: an HSYNC that ends cuts the horizontal pulse short.
    if (is_in_pulse(age)) shaped.sync ^= ~ticks_from(first_low_tick);
    if (is_in_pulse(age) && hsync_ends != 0) shaped.mode_tick = latch_mode(first_low_tick);
    if (age == pulse_end) shaped.mode_tick = latch_mode(0);

    s_.hsync_characters = inputs.hsync == every_tick    ? std::min(age + 1, 7)
                          : has_last_tick(inputs.hsync) ? 1
                                                        : 0;
    s_.vsync = has_last_tick(inputs.vsync);
    return shaped;
}

// 16.2.2: an ASIC sends it only while VSYNC lasts.
inline TickMask GateArray::vertical_pulse(TickMask vsync) const {
    return !is_in_pulse(s_.vsync_lines) ? 0 : is_asic(type_) ? vsync : every_tick;
}

// At the horizontal pulse's end. 9.3.4.1: the pixels follow at the next T-state, and on type 4 two ticks
// sooner.
int GateArray::latch_mode(int tick) {
    s_.mode = s_.rmr & 3;
    return type_ == CrtcType::pre_asic ? 2 : (tick / 4 + 1) * 4;
}

void GateArray::count_line(int tick) {
    const int count = s_.interrupt_lines + 1;
    const bool resynchronises = s_.vsync_lines == 1;
    if (!s_.interrupt && (resynchronises ? count >= 32 : count == lines_per_interrupt)) {
        s_.interrupt = true;
        s_.interrupt_tick = tick;
    }
    s_.interrupt_lines = resynchronises || count == lines_per_interrupt ? 0 : count & 63;
    if (s_.vsync_lines < GateArrayState::vblank_lines) ++s_.vsync_lines;
}

void GateArray::write(std::uint8_t value) {
    switch (value >> 6) {
    case 0: s_.pen = (value & 0x10) != 0 ? GateArrayState::border : value & 0xf; break;
    case 1:
        s_.inks[s_.pen] = value & 0x1f;
        colours_.set_ink(s_.pen, value & 0x1f);
        break;
    case 2:
        s_.rmr = value & 0xf;
        if ((value & 0x10) != 0) {
            s_.interrupt_lines = 0;
            s_.interrupt = false;
        }
        break;
    default: break;  // the RAM configuration, which another chip holds
    }
}

bool GateArray::write_if_invisible(std::uint8_t value) {
    if (value >> 6 == 1) return s_.inks[s_.pen] == (value & 0x1f);
    if (value >> 6 == 2) return false;
    write(value);
    return true;
}

// 9.2.2
int GateArray::ink_tick() const {
    const bool ink_is_early = type_ == CrtcType::pre_asic && s_.mode == 2;
    return type_ == CrtcType::plus_asic ? 4 : ink_is_early ? 7 : 8;
}

inline PixelVector GateArray::draw_write(const Fetch& next, std::uint8_t value) {
    const PixelVector before = draw(colours_, is_early(s_.mode), s_.pipeline, next);
    write(value);
    if (value >> 6 != 1) return before;
    return choose_pixels(ticks_from(ink_tick()), draw(colours_, is_early(s_.mode), s_.pipeline, next),
                         before);
}

// 9.3.4.3, 9.3.4.5: a new mode goes on with a byte that the old one has partly shifted.
[[gnu::noinline]] PixelVector GateArray::draw_new_mode(int mode_before, int mode_tick, const Inputs& inputs) {
    PixelVector pixels{};
    int mode = mode_before;
    int shifter = s_.pipeline.bytes[0];
    bool is_displayed = (s_.pipeline.de & 1) != 0;
    for (int tick = 0; tick < ticks_per_character; ++tick) {
        const int place = is_early(mode) ? tick + 1 : tick;
        if (place == 8) {
            shifter = s_.pipeline.bytes[1];
            is_displayed = (s_.pipeline.de & 2) != 0;
        } else if (place == ticks_per_character) {
            shifter = inputs.fetch.bytes[0];
            is_displayed = (inputs.fetch.de & 1) != 0;
        } else if (place > 0 && place % ticks_per_pixel[mode] == 0) {
            shifter <<= 1;
        }
        if (tick == mode_tick) mode = s_.mode;
        if (tick == ink_tick() && inputs.write) write(*inputs.write);
        pixels[tick] = rgb_of(s_.inks[pen_of(mode, is_displayed, shifter)]);
    }
    colours_ = {s_.mode, s_.inks};
    return pixels;
}

}  // namespace tribeam
