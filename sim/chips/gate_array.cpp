#include "chips/gate_array.hpp"

#include <algorithm>
#include <cstring>

#include "chips/pixels.hpp"

namespace tribeam {
namespace {

constexpr int lines_per_interrupt = 52;
constexpr int mode_change_tick = 4;

constexpr std::uint8_t pen_at(int mode, const Fetch& fetch, int which, int tick, int shifted = 0) {
    if ((fetch.de >> which & 1) == 0) return GateArrayState::border;
    return first_pen(mode, fetch.bytes[which] << (shifted + tick / ticks_per_pixel[mode]));
}

}  // namespace

GateArray::GateArray(const GateArrayState& state, CrtcType crtc)
    : s_{state}, plus_{crtc == CrtcType::plus_asic}, asic_{is_asic(crtc)} {}

void GateArray::step(const Inputs& inputs, VideoSignal& signal) {
    const int hsync_age = s_.hsync_characters;
    const bool hsync_ends = hsync_age > 0 && !inputs.hsync;
    s_.hsync_characters = inputs.hsync ? std::min(hsync_age + 1, 7) : 0;

    if (hsync_ends) count_line();
    if (inputs.vsync && !s_.vsync) s_.vsync_lines = 0;
    s_.vsync = inputs.vsync;
    if (inputs.acknowledge) {
        s_.interrupt = false;
        s_.interrupt_lines &= 31;
    }

    const bool horizontal_pulse = inputs.hsync && hsync_age >= 2 && hsync_age < 6;
    const bool vertical_pulse = s_.vsync_lines >= 2 && s_.vsync_lines < 6 && (inputs.vsync || !asic_);
    signal.sync = horizontal_pulse != vertical_pulse;

    const int mode_before = s_.mode;
    if (hsync_age == 6 || (hsync_ends && hsync_age >= 2 && hsync_age < 6)) s_.mode = s_.rmr & 3;

    const bool blank = inputs.hsync || s_.vsync_lines < GateArrayState::vblank_lines;
    if (inputs.write || s_.mode != mode_before) {
        draw_changing(mode_before, inputs, signal);
    } else if (!blank) {
        draw_steady(inputs.fetch, signal);
    }
    if (blank) signal.pixels.fill(0);
    if (hsync_ends) signal.pixels[0] = 0;
    s_.pipeline = inputs.fetch;
}

void GateArray::count_line() {
    const int count = s_.interrupt_lines + 1;
    const bool resynchronises = s_.vsync_lines == 1;
    if (resynchronises ? count >= 32 : count == lines_per_interrupt) s_.interrupt = true;
    s_.interrupt_lines = resynchronises || count == lines_per_interrupt ? 0 : count & 63;
    if (s_.vsync_lines < GateArrayState::vblank_lines) ++s_.vsync_lines;
}

void GateArray::write(std::uint8_t value) {
    switch (value >> 6) {
    case 0: s_.pen = (value & 0x10) != 0 ? GateArrayState::border : value & 0xf; break;
    case 1: s_.inks[s_.pen] = value & 0x1f; break;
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

GateArray::Pens GateArray::pens(int mode_before, const Fetch& next) const {
    Pens pens{};
    const int lead_before = is_early(mode_before) ? 1 : 0;
    for (int tick = 0; tick < mode_change_tick; ++tick) {
        pens[tick] = pen_at(mode_before, s_.pipeline, 0, tick + lead_before);
    }
    // The new mode goes on with a byte that the old one has partly shifted.
    const int shifted = (mode_change_tick - 1 + lead_before) / ticks_per_pixel[mode_before] + 1;
    const int lead = is_early(s_.mode) ? 1 : 0;
    for (int tick = mode_change_tick; tick < ticks_per_character; ++tick) {
        const int position = tick + lead;
        pens[tick] = position < 8    ? pen_at(s_.mode, s_.pipeline, 0, tick - mode_change_tick, shifted)
                     : position < 16 ? pen_at(s_.mode, s_.pipeline, 1, position - 8)
                                     : pen_at(s_.mode, next, 0, 0);
    }
    return pens;
}

void GateArray::draw_changing(int mode_before, const Inputs& inputs, VideoSignal& signal) {
    const int ink_change_tick = plus_ ? 4 : 8;
    const Pens shown = pens(mode_before, inputs.fetch);
    for (int tick = 0; tick < ticks_per_character; ++tick) {
        if (tick == ink_change_tick && inputs.write) write(*inputs.write);
        signal.pixels[tick] = rgb_of(s_.inks[shown[tick]]);
    }
    ++setting_;
}

void GateArray::draw_steady(const Fetch& next, VideoSignal& signal) {
    Rgb* const out = signal.pixels.data();
    if (is_early(s_.mode)) {
        std::memcpy(out, colours(s_.pipeline, 0).data() + 1, 7);
        std::memcpy(out + 7, colours(s_.pipeline, 1).data(), 8);
        out[15] = colours(next, 0)[0];
    } else {
        std::memcpy(out, colours(s_.pipeline, 0).data(), 8);
        std::memcpy(out + 8, colours(s_.pipeline, 1).data(), 8);
    }
}

inline const GateArray::BytePixels& GateArray::colours(const Fetch& fetch, int which) {
    CachedColours& entry = cache_[(fetch.de >> which & 1) != 0 ? fetch.bytes[which] : 256];
    if (entry.setting != setting_) [[unlikely]] {
        entry.setting = setting_;
        for (int tick = 0; tick < 8; ++tick) {
            entry.colours[tick] = rgb_of(s_.inks[pen_at(s_.mode, fetch, which, tick)]);
        }
    }
    return entry.colours;
}

}  // namespace tribeam
