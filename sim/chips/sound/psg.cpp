#include "chips/sound/psg.hpp"

#include <algorithm>
#include <array>

namespace tribeam {
namespace {

constexpr int channels = 3;
constexpr int step_us = sample_period.count();

// The bits that the sections mark "not used" have no latch, and read as 0.
constexpr std::array<std::uint8_t, 16> register_masks{0xff, 0x0f, 0xff, 0x0f, 0xff, 0x0f, 0x1f, 0xff,
                                                      0x1f, 0x1f, 0x1f, 0xff, 0xff, 0x0f, 0xff, 0xff};

// R7 (3.3). Each has a bit for the first channel or port, and then one for each of the others.
constexpr int tone_off = 0x01;
constexpr int noise_off = 0x08;
constexpr int port_is_output = 0x40;

// R8-10 (3.4)
constexpr int follows_envelope = 0x10;

// R13 (3.5.2)
constexpr int shape_hold = 1;
constexpr int shape_alternate = 2;
constexpr int shape_attack = 4;
constexpr int shape_continue = 8;
constexpr int ramp_steps = 16;

constexpr int noise_length = 17;
constexpr int noise_tap = 14;

// Returns how often the output fell.
// The manual speaks of counting down, but the die counts up until it has reached or passed the period.
// So a new period acts on the half wave under way, and 0 acts as 1.
std::int64_t divide(PsgDivider& divider, int period, std::int64_t steps) {
    const int until_turn = std::max(period - divider.count, 1);
    if (steps < until_turn) {
        divider.count += steps;
        return 0;
    }
    const std::int64_t beyond = steps - until_turn;
    const std::int64_t more_turns = period <= 1 ? beyond : beyond < period ? 0 : beyond / period;
    divider.count = beyond - more_turns * std::max(period, 1);
    const std::int64_t half_waves = divider.output + 1 + more_turns;
    divider.output = (half_waves & 1) != 0;
    return half_waves / 2;
}

// The manual leaves the sequence open. The die feeds back its 17th and 14th bits, or a 1 while all are 0.
std::uint32_t shift_noise(std::uint32_t bits, std::int64_t shifts) {
    constexpr std::uint32_t all = (1 << noise_length) - 1;
    if (bits == 0 && shifts > 0) {
        bits = 1;
        --shifts;
    }
    // The sequence repeats after it has been through every other value.
    for (shifts %= all; shifts > 0; shifts -= noise_tap) {
        // No new bit reaches a tap within that many shifts, so they can be made at once.
        const int count = std::min<std::int64_t>(shifts, noise_tap);
        const std::uint32_t fed = (bits >> (noise_length - count)) ^ (bits >> (noise_tap - count));
        bits = (bits << count | (fed & ((1U << count) - 1))) & all;
    }
    return bits;
}

bool shape_repeats(int shape) {
    return (shape & (shape_continue | shape_hold)) == shape_continue;
}

}  // namespace

std::uint8_t Psg::byte(int index) const {
    return s_.r[index] & register_masks[index];
}

void Psg::write(std::uint8_t value) {
    if (!selected()) return;
    s_.r[s_.index] = value & register_masks[s_.index];
    // On the die it is the write that resets the envelope, whatever the value.
    if (s_.index == envelope_shape) {
        s_.envelope = {};
        s_.envelope_step = 0;
    }
}

// A port is read at its pins (3.6), which keys pull low even while it is an output.
// Port B has no pins on the 8912, so nothing pulls it low.
std::uint8_t Psg::read(std::uint8_t port_pins) const {
    if (!selected()) return 0xff;
    if (s_.index < port_a) return byte(s_.index);
    const bool is_output = (s_.r[enable] & port_is_output << (s_.index - port_a)) != 0;
    return (is_output ? s_.r[s_.index] : 0xff) & (port_selected() ? port_pins : 0xff);
}

void Psg::run(Microseconds elapsed, std::vector<StereoLevel>* heard) {
    std::int64_t remaining = elapsed.count();
    while (s_.prescaler + remaining >= step_us) {
        const int rest_of_step = step_us - s_.prescaler;
        remaining -= rest_of_step;
        if (heard == nullptr) {
            step(1 + remaining / step_us);
            remaining %= step_us;
        } else {
            add_to_sample(rest_of_step);
            heard->push_back({static_cast<std::uint16_t>(s_.left_sum / step_us),
                              static_cast<std::uint16_t>(s_.right_sum / step_us)});
            step(1);
        }
    }
    if (remaining > 0) add_to_sample(remaining);
}

Microseconds Psg::until_next_step() const {
    return Microseconds{step_us - s_.prescaler};
}

void Psg::add_to_sample(std::int64_t microseconds) {
    const StereoLevel level = at_stereo_socket(amplitudes());
    s_.left_sum += level.left * microseconds;
    s_.right_sum += level.right * microseconds;
    s_.prescaler += microseconds;
}

// A divider's whole wave takes 16 us for each unit of its period.
// That is one wave of a tone (3.1), one bit of noise (3.2), or a sixteenth of an envelope's ramp (3.5.1).
void Psg::step(std::int64_t steps) {
    for (int channel = 0; channel < channels; ++channel)
        divide(s_.tone[channel], word(tone_period + 2 * channel), steps);
    s_.noise_bits = shift_noise(s_.noise_bits, divide(s_.noise, byte(noise_period), steps));
    const std::int64_t reached = s_.envelope_step + divide(s_.envelope, word(envelope_period), steps);
    s_.envelope_step = shape_repeats(s_.r[envelope_shape]) ? reached % (2 * ramp_steps)
                                                           : std::min<std::int64_t>(reached, ramp_steps);
    s_.prescaler = 0;
    s_.left_sum = s_.right_sum = 0;
}

bool Psg::noise() const {
    return (s_.noise_bits >> (noise_length - 1) & 1) == 0;
}

// 3.5.2 and figure 7.
std::uint8_t Psg::envelope() const {
    const int shape = s_.r[envelope_shape];
    int count = s_.envelope_step % ramp_steps;
    bool rising = (shape & shape_attack) != 0;
    if (s_.envelope_step >= ramp_steps) {
        if ((shape & shape_continue) == 0) return 0;
        if ((shape & shape_hold) != 0) count = ramp_steps - 1;
        if ((shape & shape_alternate) != 0) rising = !rising;
    }
    return rising ? count : ramp_steps - 1 - count;
}

// A source that is off counts as high (3.3). With both off, the amplitude register plays samples.
Amplitudes Psg::amplitudes() const {
    Amplitudes result{};
    for (int channel = 0; channel < channels; ++channel) {
        const int off = s_.r[enable] >> channel;
        const bool high =
            (s_.tone[channel].output || (off & tone_off) != 0) && (noise() || (off & noise_off) != 0);
        const std::uint8_t control = byte(amplitude + channel);
        if (high) result[channel] = (control & follows_envelope) != 0 ? envelope() : control;
    }
    return result;
}

void Psg::list_signals(ChipSignals& signals) const {
    const auto add = [&](const char* name, int bits, int value) {
        signals.push_back({name, bits, static_cast<std::uint32_t>(value)});
    };
    const Amplitudes outputs = amplitudes();
    add("psg.index", 8, s_.index);
    add("psg.tone_period_a", 12, word(tone_period));
    add("psg.tone_period_b", 12, word(tone_period + 2));
    add("psg.tone_period_c", 12, word(tone_period + 4));
    add("psg.noise_period", 5, byte(noise_period));
    add("psg.enable", 8, byte(enable));
    add("psg.amplitude_a", 5, byte(amplitude));
    add("psg.amplitude_b", 5, byte(amplitude + 1));
    add("psg.amplitude_c", 5, byte(amplitude + 2));
    add("psg.envelope_period", 16, word(envelope_period));
    add("psg.envelope_shape", 4, byte(envelope_shape));
    add("psg.envelope", 4, envelope());
    add("psg.out_a", 4, outputs[0]);
    add("psg.out_b", 4, outputs[1]);
    add("psg.out_c", 4, outputs[2]);
}

}  // namespace tribeam
