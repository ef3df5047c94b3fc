#include "images.hpp"

#include <sndfile.h>
#include <zlib.h>

#include <catch2/catch.hpp>

#include "media/tape/tape_file.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

// Section 8.2: a leader of 2048 ones, a zero, the sync byte, segments of 256 bytes with a CRC each, 32 ones.
Bytes record_block(int sync, Bytes data, int baud) {
    data.resize((data.size() + 255) / 256 * 256);
    Bytes record{static_cast<std::uint8_t>(sync)};
    for (auto segment = data.begin(); segment != data.end(); segment += 256) {
        unsigned crc = 0xffff;
        for (int bit = 0; bit < 8 * 256; ++bit) {
            const bool carry = ((crc >> 15 ^ segment[bit / 8] >> (7 - bit % 8)) & 1) != 0;
            crc = crc << 1 ^ (carry ? 0x1021 : 0);
        }
        record.insert(record.end(), segment, segment + 256);
        record.push_back(~crc >> 8);
        record.push_back(~crc);
    }
    record.insert(record.end(), 4, 0xff);
    // A one takes twice as long as a zero, and the speed is that of an even mix.
    const int zero = states_in(1'000'000) / (3 * baud);
    const int one = 2 * zero;
    return block(0x11).words({one, zero, zero, zero, one, 4096}).number(1, 8).words({10}).counted(3, record);
}

}  // namespace

Fields& Fields::number(std::size_t size, std::int64_t value) {
    for (std::size_t n = 0; n < size; ++n) bytes_.push_back(value >> 8 * n);
    return *this;
}

Fields& Fields::bytes(const Bytes& values) {
    bytes_.insert(bytes_.end(), values.begin(), values.end());
    return *this;
}

Fields& Fields::words(std::initializer_list<int> values) {
    for (const int value : values) number(2, value);
    return *this;
}

Fields block(int id) {
    return Fields{}.number(1, id);
}

Bytes tone_block(int pulse_us, int pulses) {
    return block(0x12).words({states_in(pulse_us), pulses});
}

Bytes pause_block(int milliseconds) {
    return block(0x20).words({milliseconds});
}

Bytes cdt_of(const std::vector<Bytes>& blocks) {
    Fields file = Fields{}.text("ZXTape!").bytes({0x1a, 1, 20});
    for (const Bytes& each : blocks) file.bytes(each);
    return file;
}

Bytes cdt_of_files(const std::vector<CassetteFile>& files) {
    std::vector<Bytes> blocks;
    for (auto [name, contents, type, address, baud, gap_ms] : files) {
        name.resize(16);
        const int size = contents.size();
        for (int done = 0; done < size; done += 2048) {
            const int part = std::min(size - done, 2048);
            // Section 8.4. The entry point is the file's first byte.
            const Bytes header = Fields{}
                                     .text(name)
                                     .number(1, 1 + done / 2048)
                                     .number(1, done + part == size ? 0xff : 0)
                                     .number(1, type)
                                     .words({part, address + done})
                                     .number(1, done == 0 ? 0xff : 0)
                                     .words({size, address});
            blocks.push_back(pause_block(gap_ms));
            blocks.push_back(record_block(0x2c, header, baud));
            blocks.push_back(record_block(0x16, {&contents[done], &contents[done] + part}, baud));
        }
    }
    return cdt_of(blocks);
}

// Each sample is the mean of the signal over its time, so an edge between two samples is not lost.
std::vector<float> sampled(const Tape& tape, int samples_per_second) {
    const double samples_per_us = samples_per_second / 1e6;
    std::vector<float> samples(1 + static_cast<std::size_t>(tape.length().count() * samples_per_us));
    std::int64_t us = 0;
    for (const int level : levels_of(tape)) {
        const double from = us * samples_per_us;
        us += std::abs(level);
        const double to = us * samples_per_us;
        for (auto n = static_cast<std::size_t>(from); n < to; ++n)
            samples[n] += std::copysign(std::min(to, n + 1.0) - std::max<double>(from, n), level) * 0.5;
    }
    return samples;
}

Bytes wav_of(const std::vector<float>& samples, int samples_per_second, int format, int channels) {
    const ScratchFolder folder;
    const auto path = folder.path() / "t.wav";
    SF_INFO info{};
    info.samplerate = samples_per_second;
    info.channels = channels;
    info.format = format;
    SNDFILE* const file = sf_open(path.c_str(), SFM_WRITE, &info);
    REQUIRE(file != nullptr);
    REQUIRE(sf_write_float(file, samples.data(), std::ssize(samples)) == std::ssize(samples));
    sf_close(file);
    return read_file(path, tape_file_limit);
}

Bytes deflated(const Bytes& bytes) {
    uLongf size = compressBound(bytes.size());
    Bytes packed(size);
    REQUIRE(compress2(packed.data(), &size, bytes.data(), bytes.size(), Z_BEST_SPEED) == Z_OK);
    packed.resize(size);
    return packed;
}

std::shared_ptr<const Tape> tape_of(const Bytes& file) {
    return decode_tape("t", file, [](const std::string& warning) { FAIL_CHECK(warning); });
}

std::string refusal_of(const Bytes& file) {
    try {
        decode_tape("t", file, [](const std::string&) {});
    } catch (const InputError& error) {
        return error.what();
    }
    return "(accepted)";
}

Levels levels_of(const Tape& tape) {
    Levels levels;
    int sign = 1;
    for (const int length : tape.pulses.lengths()) {
        sign = -sign;
        if (length == 0) continue;
        if (levels.empty() || (levels.back() < 0) != (sign < 0)) levels.push_back(0);
        levels.back() += sign * length;
    }
    return levels;
}

Levels levels_of(const Bytes& file) {
    return levels_of(*tape_of(file));
}

}  // namespace tribeam::test
