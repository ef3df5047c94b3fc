#include "scene/music/convert.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace tribeam {
namespace {

constexpr TuneTiming cpc_timing;
constexpr int longest_tone = 0xfff;
constexpr int longest_noise = 0x1f;
constexpr int longest_envelope = 0xffff;
constexpr double quarter_tone = 1.0 / 24;  // of an octave

int nearest_period(double period, int longest) {
    return period == 0 ? 0 : std::clamp(static_cast<int>(std::lround(period)), 1, longest);
}

// A note too low for the register goes up by octaves, and so stays in key.
int note_period(double period, int longest) {
    while (std::lround(period) > longest) period /= 2;
    return nearest_period(period, longest);
}

// A repeating envelope is heard as a note, and its periods are so short that few notes have one.
// Where the nearest is over a quarter tone out, the note goes down an octave.
int buzzer_period(double period) {
    const int nearest = note_period(period, longest_envelope);
    const bool out_of_tune =
        period > 0 && period < longest_envelope && std::abs(std::log2(nearest / period)) > quarter_tone;
    return out_of_tune ? nearest_period(2 * period, longest_envelope) : nearest;
}

// Continue is set and Hold is not (3.5.2).
bool shape_repeats(std::uint8_t shape) {
    return (shape & 0b1001) == 0b1000;
}

void set_period(TuneStep& step, int fine_register, int period) {
    step[fine_register] = period & 0xff;
    step[fine_register + 1] = period >> 8;
}

// Every frequency is the clock over a multiple of its period (3.1, 3.2, 3.5.1).
void scale_periods(Tune& tune, double scale) {
    bool buzzing = false;
    for (TuneStep& step : tune.steps) {
        for (int channel = 0; channel < ay::channels; ++channel) {
            const int fine = ay::tone_period + 2 * channel;
            set_period(step, fine, note_period(period_at(step, fine) * scale, longest_tone));
        }
        step[ay::noise_period] = nearest_period(step[ay::noise_period] * scale, longest_noise);

        if (step[ay::envelope_shape] != shape_kept) buzzing = shape_repeats(step[ay::envelope_shape]);
        const double envelope = period_at(step, ay::envelope_period) * scale;
        set_period(step, ay::envelope_period,
                   buzzing ? buzzer_period(envelope) : nearest_period(envelope, longest_envelope));
    }
}

// Appends fields for the steps. Each has the registers as they stand at its start.
// It strikes the envelope if any step since the last field did, and the last field also for those after it.
void append_fields(std::vector<TuneStep>& fields, std::span<const TuneStep> steps,
                   std::int64_t steps_per_second) {
    if (steps.empty()) return;
    const std::int64_t count = std::max<std::int64_t>(
        1, (std::ssize(steps) * cpc_timing.steps_per_second + steps_per_second / 2) / steps_per_second);
    std::size_t unplayed = 0;
    for (std::int64_t field = 0; field < count; ++field) {
        const std::size_t current = field * steps_per_second / cpc_timing.steps_per_second;
        TuneStep step = steps[current];
        step[ay::envelope_shape] = shape_kept;
        for (; unplayed <= (field + 1 < count ? current : steps.size() - 1); ++unplayed) {
            const std::uint8_t shape = steps[unplayed][ay::envelope_shape];
            if (shape != shape_kept) step[ay::envelope_shape] = shape;
        }
        fields.push_back(step);
    }
}

}  // namespace

Tune convert_for_cpc(const Tune& tune, const TuneTiming& timing) {
    const std::span steps{tune.steps};
    Tune converted;
    append_fields(converted.steps, steps.first(tune.loop_step), timing.steps_per_second);
    converted.loop_step = converted.steps.size();
    append_fields(converted.steps, steps.subspan(tune.loop_step), timing.steps_per_second);
    scale_periods(converted, static_cast<double>(cpc_timing.clock_hz) / static_cast<double>(timing.clock_hz));
    return converted;
}

}  // namespace tribeam
