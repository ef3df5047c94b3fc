#include "scene/music/events.hpp"

#include <cstdlib>

namespace tribeam {
namespace {

// Less than a semitone is vibrato or a glide. As slides, those look the same on every note.
bool is_slide(const TuneStep& before, const TuneStep& after, int fine_register) {
    constexpr int largest_slide_divisor = 20;  // a semitone is about a 17th of the period
    const int period = period_at(after, fine_register);
    const int change = std::abs(period - period_at(before, fine_register));
    return change * largest_slide_divisor < period;
}

}  // namespace

std::vector<TuneEvent> register_events(std::span<const TuneStep> steps, int ay_register) {
    const std::size_t longest_hold = is_fine_tone(ay_register) ? 31 : 63;
    std::vector<TuneEvent> events;
    for (std::size_t first = 0, held = 0; first < steps.size(); first += held) {
        std::uint8_t value = steps[first][ay_register];
        const std::uint8_t unchanged = ay_register == ay::envelope_shape ? shape_kept : value;
        held = 1;
        while (held < longest_hold && first + held < steps.size() &&
               steps[first + held][ay_register] == unchanged)
            ++held;

        std::size_t high = held;
        if (is_fine_tone(ay_register)) {
            const bool slide = first > 0 && is_slide(steps[first - 1], steps[first], ay_register);
            if (slide) value -= steps[first - 1][ay_register];
            high = (fine_tone_mark >> 8) + 2 * held + (slide ? 1 : 0);
        }
        events.push_back(static_cast<TuneEvent>(high << 8 | value));
    }
    return events;
}

}  // namespace tribeam
