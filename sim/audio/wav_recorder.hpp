#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "audio/resampler.hpp"
#include "base/files.hpp"
#include "chips/sound/stereo_level.hpp"

struct sf_private_tag;

namespace tribeam {

// Writes the sound as it comes to a WAV file of 16-bit stereo, which appears at finish. Throws InputError.
class WavRecorder {
public:
    // The format counts its bytes in 32 bits.
    static constexpr Microseconds longest = std::chrono::minutes{6 * 60 + 12};

    explicit WavRecorder(std::filesystem::path path);

    // Throws what add would, so that a run that is too long can be refused before it starts.
    void check_length(Microseconds length) const;

    void add(std::span<const StereoLevel> samples);
    // Drops what was added beyond that length. If less was, the last level stays.
    void finish(Microseconds length);

private:
    void write_block();
    void check(bool succeeded) const;

    std::filesystem::path path_;
    DraftFile draft_;
    std::unique_ptr<sf_private_tag, int (*)(sf_private_tag*)> wav_;
    Resampler resampler_{Resampler::Ratio::fixed};
    // The resampler gets blocks of one size, so that the bytes cannot depend on how the samples were cut.
    std::vector<StereoLevel> block_;
    StereoLevel last_level_;
    std::int64_t samples_added_ = 0;
    std::int64_t frames_written_ = 0;
};

}  // namespace tribeam
