#pragma once

// Tape images, put together in a test from the formats' specifications.

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "chips/tape/tape.hpp"

namespace tribeam::test {

// Little-endian fields, one after another.
class Fields {
public:
    Fields& number(std::size_t size, std::int64_t value);
    Fields& bytes(const Bytes& values);
    Fields& words(std::initializer_list<int> values);
    Fields& text(std::string_view characters) { return bytes({characters.begin(), characters.end()}); }
    // After their number, in a field of that size.
    Fields& counted(std::size_t size, const Bytes& values) {
        return number(size, values.size()).bytes(values);
    }

    operator Bytes() const { return bytes_; }

private:
    Bytes bytes_;
};

// A CDT counts 3.5 T-states to the microsecond.
constexpr int states_in(int microseconds) {
    return microseconds * 7 / 2;
}

Fields block(int id);
Bytes tone_block(int pulse_us, int pulses);
Bytes pause_block(int milliseconds);
Bytes cdt_of(const std::vector<Bytes>& blocks);

// As the firmware's cassette manager writes it (SOFT 968, section 8).
struct CassetteFile {
    std::string name;
    Bytes contents;
    int type = 2;  // binary
    int address = 0;
    int baud = 2000;
    int gap_ms = 10;  // before each 2 KB. The firmware needs about 2000, for the motor to start.
};

Bytes cdt_of_files(const std::vector<CassetteFile>& files);

// A tape's signal as a sound card would take it, between -1 and 1.
std::vector<float> sampled(const Tape& tape, int samples_per_second);
// The samples of several channels take turns. The format is one of libsndfile's.
Bytes wav_of(const std::vector<float>& samples, int samples_per_second, int format, int channels = 1);

Bytes deflated(const Bytes& bytes);

// The file is called "t". A warning fails the test.
std::shared_ptr<const Tape> tape_of(const Bytes& file);
std::string refusal_of(const Bytes& file);

// How long each level lasts, in microseconds: negative while it is low.
using Levels = std::vector<int>;
Levels levels_of(const Tape& tape);
Levels levels_of(const Bytes& file);

}  // namespace tribeam::test
