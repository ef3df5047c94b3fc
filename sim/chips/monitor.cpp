#include "chips/monitor.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace tribeam {
namespace {

constexpr int us = ticks_per_character;

constexpr int shortest_period = 62 * us;
constexpr int longest_period = 66 * us;
constexpr int largest_correction = 5;  // a line
// The Compendium, 9.3.1: a monitor misses the few ticks that an HSYNC of 2 characters gives.
constexpr int shortest_horizontal_pulse = us / 2;
constexpr int longest_horizontal_pulse = 8 * us;
constexpr int shortest_broad_pulse = 12 * us;

// Where in the raster a locked pulse has its centre.
constexpr int pulse_centre = 2 * us;

}  // namespace

Monitor::Monitor(const MonitorState& state)
    : s_{state}, scanning_(raster_width * longest_field), finished_(scanning_.size()) {}

bool Monitor::is_possible(const MonitorState& state) {
    const auto within = [](int value, int low, int high) { return value >= low && value <= high; };
    return within(state.period, shortest_period, longest_period) &&
           within(state.line_length, shortest_period - largest_correction,
                  longest_period + largest_correction) &&
           within(state.x, 0, state.line_length - 1) && within(state.line, 0, longest_field - 1);
}

void Monitor::follow_sync(TickMask sync) {
    for (int tick = 0; tick < us;) {
        const int high_ticks = std::countr_one(static_cast<TickMask>(sync >> tick));
        s_.pulse_length = std::min(s_.pulse_length + high_ticks, shortest_broad_pulse + us);
        if (s_.pulse_length > shortest_broad_pulse && high_ticks > 0) s_.broad_pulse_in_line = true;
        tick += high_ticks;
        if (tick < us) end_pulse(s_.x + tick);
        tick += std::countr_zero(static_cast<TickMask>(sync >> tick));
    }
}

void Monitor::end_pulse(int x) {
    // The vertical pulse turns the horizontal ones inside out, so the flywheel coasts through it.
    const bool coasting = s_.broad_pulse_in_line || s_.broad_pulse_in_last_line;
    if (s_.pulse_length >= shortest_horizontal_pulse && s_.pulse_length <= longest_horizontal_pulse &&
        !coasting) {
        take_horizontal_pulse(x - s_.pulse_length / 2);
    }
    s_.pulse_length = 0;
}

void Monitor::take_horizontal_pulse(int centre) {
    const int interval = s_.since_pulse + centre;
    if (interval == s_.pulse_interval) {
        const bool in_range = interval >= shortest_period && interval <= longest_period;
        s_.period = in_range ? interval : MonitorState::natural_period;
    }
    s_.pulse_interval = interval;
    s_.since_pulse = -centre;

    // Against the next flyback, which already has the last correction in it.
    int error = centre - pulse_centre - s_.line_length;
    if (error < -s_.period / 2) error += s_.period;
    if (!s_.pulse_in_line || std::abs(error) < std::abs(s_.phase_error)) s_.phase_error = error;
    s_.pulse_in_line = true;
}

bool Monitor::end_line() {
    s_.x -= s_.line_length;
    s_.since_pulse = std::min(s_.since_pulse + s_.line_length, 4 * longest_period);

    // A quarter of the error, rounded away from zero so that it dies out. It is the mean of two lines, since
    // a monitor settles between pulses that alternate (the Compendium, 14.3).
    const int error = s_.pulse_in_line ? s_.phase_error : 0;
    const int sum = error + std::exchange(s_.last_error, error);
    const int correction = (sum + std::clamp(6 * sum, -6, 6)) / 8;
    s_.line_length = s_.period + std::clamp(correction, -largest_correction, largest_correction);
    s_.pulse_in_line = false;

    const bool vertical_sync = s_.broad_pulse_in_line && !s_.broad_pulse_in_last_line;
    s_.broad_pulse_in_last_line = s_.broad_pulse_in_line;
    s_.broad_pulse_in_line = false;

    ++s_.line;
    const bool accepted = vertical_sync && s_.line >= shortest_field;
    if (!accepted && s_.line < longest_field) return false;

    locked_ = accepted;
    std::fill(scanning_.begin() + s_.line * raster_width, scanning_.end(), Rgb{});
    scanning_.swap(finished_);
    s_.line = 0;
    return true;
}

Picture Monitor::picture() const {
    Picture picture;
    for (int y = 0; y < Picture::height; ++y) {
        const auto line = finished_.begin() + (window_top + y) * raster_width + window_left;
        std::copy_n(line, Picture::width, picture.pixels.begin() + y * Picture::width);
    }
    return picture;
}

}  // namespace tribeam
