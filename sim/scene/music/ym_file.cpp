#include "scene/music/ym_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace tribeam {
namespace {

using namespace std::string_view_literals;

constexpr TuneTiming atari_st{.clock_hz = 2'000'000, .steps_per_second = 50};
constexpr std::int64_t longest_minutes = 30;
constexpr int slowest_clock_hz = 100'000;
constexpr int fastest_clock_hz = 10'000'000;

struct OtherFormat {
    std::size_t offset;
    std::string_view mark;
    std::string_view what;
};

constexpr auto other_formats = std::to_array<OtherFormat>({
    {0, "MIX1", "a YM file of mixed samples, with no part for the AY"},
    {0, "YMT1", "a YM file for a sample tracker, with no part for the AY"},
    {0, "YMT2", "a YM file for a sample tracker, with no part for the AY"},
    {0, "YM4!", "a YM file of version 4"},
    {0, "PSID", "a tune for the Commodore 64's SID chip"},
    {0, "RSID", "a tune for the Commodore 64's SID chip"},
    {0, "NESM", "a tune for the NES's sound chip"},
    {0, "SAP\r\n", "a tune for Atari's POKEY chip"},
    {0, "Vgm ", "a VGM log"},
    {0, "\x1f\x8b", "a gzip file, such as a packed VGM log"},
    {0, "PK\3\4", "a zip archive"},
    {0, "ZXAYEMUL", "an AY file, which is a Z80 program"},
    {12, "SNDH", "an SNDH file, which is an Atari ST program"},
    {0, "ICE!", "a packed Atari ST file, such as an SNDH program"},
    {0, "MThd", "a MIDI file"},
    {1080, "M.K.", "a MOD file, which plays samples"},
    {0, "Extended Module", "an XM file, which plays samples"},
    {8, "WAVE", "a WAV recording"},
    {0, "OggS", "an Ogg recording"},
    {0, "fLaC", "a FLAC recording"},
    {0, "ID3", "an MP3 recording"},
});

[[noreturn]] void refuse_format(const std::string& name, std::string_view file) {
    if (file.empty()) throw InputError{name, "is empty"};
    const auto* const other = std::ranges::find_if(other_formats, [&](const OtherFormat& format) {
        return file.substr(std::min(format.offset, file.size())).starts_with(format.mark);
    });
    throw InputError{name,
                     fmt::format("is {}; the tune must be a YM file for the AY, of version 2, 3, 5 or 6",
                                 other == other_formats.end() ? "of an unknown kind" : other->what)};
}

class YmReader {
public:
    YmReader(const std::string& name, std::string_view unread) : name_{name}, unread_{unread} {}

    [[nodiscard]] std::size_t bytes_left() const { return unread_.size(); }

    std::string_view take(std::size_t count) {
        if (count > unread_.size()) throw InputError{name_, "is cut short"};
        const std::string_view taken = unread_.substr(0, count);
        unread_.remove_prefix(count);
        return taken;
    }

    std::uint32_t big_endian(std::size_t count) {
        std::uint32_t value = 0;
        for (const char byte : take(count)) value = value << 8 | static_cast<std::uint8_t>(byte);
        return value;
    }

    void skip_text() {
        take(unread_.find('\0'));
        take(1);
    }

private:
    const std::string& name_;
    std::string_view unread_;
};

struct YmContents {
    char version = 0;
    TuneTiming timing = atari_st;
    std::size_t steps = 0;
    std::size_t loop_step = 0;
    std::size_t step_bytes = 14;
    bool interleaved = true;  // all of R0 comes first, then all of R1
    std::string_view registers;
    bool tail_is_missing = false;

    [[nodiscard]] TuneStep step(std::size_t index) const {
        TuneStep values;
        for (std::size_t r = 0; r < values.size(); ++r) {
            values[r] = registers[interleaved ? r * steps + index : index * step_bytes + r];
        }
        return values;
    }
};

// These have no header. Version 3b ends with its loop's start, low byte first.
YmContents early_contents(YmReader& reader, std::string_view mark) {
    YmContents contents;
    contents.version = mark[2];
    const std::size_t loop_bytes = mark == "YM3b" ? 4 : 0;
    // Rounded up, so that a file that ends within a step is found to be cut short.
    contents.steps = (reader.bytes_left() + contents.step_bytes - 1 - loop_bytes) / contents.step_bytes;
    contents.registers = reader.take(contents.steps * contents.step_bytes);
    for (std::size_t i = 0; i < loop_bytes; ++i) contents.loop_step |= reader.big_endian(1) << 8 * i;
    return contents;
}

YmContents later_contents(YmReader& reader, std::string_view mark) {
    YmContents contents;
    contents.version = mark[2];
    contents.step_bytes = 16;
    reader.take("LeOnArD!"sv.size());
    contents.steps = reader.big_endian(4);
    contents.interleaved = (reader.big_endian(4) & 1) != 0;
    const std::uint32_t drums = reader.big_endian(2);
    contents.timing.clock_hz = reader.big_endian(4);
    contents.timing.steps_per_second = reader.big_endian(2);
    contents.loop_step = reader.big_endian(4);
    reader.take(reader.big_endian(2));  // room for later versions
    for (std::uint32_t drum = 0; drum < drums; ++drum) reader.take(reader.big_endian(4));
    for (int text = 0; text < 3; ++text) reader.skip_text();  // title, author and comment
    // Some files end within R14 or R15, which hold no sound.
    contents.registers =
        reader.take(contents.steps * (contents.interleaved ? ay::registers : contents.step_bytes));
    contents.tail_is_missing =
        contents.registers.size() + reader.bytes_left() < contents.steps * contents.step_bytes;
    return contents;
}

void check_contents(const std::string& name, const YmContents& contents) {
    const auto [clock_hz, steps_per_second] = contents.timing;
    if (contents.steps == 0) throw InputError{name, "has no steps"};
    if (clock_hz < slowest_clock_hz || clock_hz > fastest_clock_hz) {
        throw InputError{name, fmt::format("gives its chip a clock of {} Hz, which no AY has", clock_hz)};
    }
    if (steps_per_second == 0) throw InputError{name, "gives a rate of 0 steps a second"};
    if (std::cmp_greater(contents.steps, longest_minutes * 60 * steps_per_second)) {
        throw InputError{name, fmt::format("lasts longer than the limit of {} minutes", longest_minutes)};
    }
}

// A drum puts its number where its channel's amplitude would be.
void silence_drum(TuneStep& step, int channel) {
    step[ay::amplitude + channel] = 0;
}

// Version 2 has one envelope shape and no coarse period. Bit 7 of R10 starts a drum.
bool strip_early_effects(TuneStep& step) {
    constexpr std::uint8_t triangle_wave = 10;
    step[ay::envelope_period + 1] = 0;
    if (step[ay::envelope_shape] != shape_kept) step[ay::envelope_shape] = triangle_wave;
    const bool drum = (step[ay::amplitude + 2] & 0x80) != 0;
    if (drum) silence_drum(step, 2);
    return drum;
}

// R1 and R3 can each start an effect. Bits 5-4 count its channel from 1.
// In version 6, bits 7-6 are its kind. In version 5, R1 is for SID voices and R3 for drums.
bool strip_later_effects(TuneStep& step, char version) {
    constexpr int drum_kind = 1;
    bool found = false;
    for (const int r : {1, 3}) {
        const int channel = (step[r] >> 4 & 3) - 1;
        if (channel < 0) continue;
        found = true;
        if (version == '6' ? step[r] >> 6 == drum_kind : r == 3) silence_drum(step, channel);
    }
    return found;
}

// Leaves only what the AY takes. Returns whether the step had an effect that needs the Atari's timers.
bool strip_effects(TuneStep& step, char version) {
    const bool found =
        version == '2' ? strip_early_effects(step) : version != '3' && strip_later_effects(step, version);
    for (std::size_t r = 0; r < step.size(); ++r) {
        if (r != ay::envelope_shape || step[r] != shape_kept) step[r] &= ay::sound_bits[r];
    }
    return found;
}

}  // namespace

YmFile decode_ym(const std::string& name, const Bytes& bytes, const Warn& warn) {
    const std::string_view file{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    const std::string_view mark = file.substr(0, 4);
    const bool early = mark == "YM2!" || mark == "YM3!" || mark == "YM3b";
    if (!early && mark != "YM5!" && mark != "YM6!") refuse_format(name, file);

    YmReader reader{name, file.substr(mark.size())};
    const YmContents contents = early ? early_contents(reader, mark) : later_contents(reader, mark);
    check_contents(name, contents);
    if (contents.tail_is_missing) warn(name + ": is cut short, but only after the last of its sound");

    Tune tune{.steps = {}, .loop_step = contents.loop_step < contents.steps ? contents.loop_step : 0};
    bool has_effects = false;
    for (std::size_t index = 0; index < contents.steps; ++index) {
        TuneStep step = contents.step(index);
        has_effects |= strip_effects(step, contents.version);
        // Version 2 sets the envelope's period only with its shape.
        if (contents.version == '2' && step[ay::envelope_shape] == shape_kept) {
            step[ay::envelope_period] = index == 0 ? 0 : tune.steps.back()[ay::envelope_period];
        }
        tune.steps.push_back(step);
    }
    if (has_effects) {
        warn(name +
             ": plays without its digidrums, SID voices or sync buzzers, which need the Atari ST's timers");
    }
    return {std::move(tune), contents.timing};
}

}  // namespace tribeam
