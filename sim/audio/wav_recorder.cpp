#include "audio/wav_recorder.hpp"

#include <sndfile.h>

#include <algorithm>
#include <string>
#include <utility>

#include "base/input_error.hpp"

namespace tribeam {
namespace {

constexpr std::size_t block_samples = 8192;

using WavFrames = std::chrono::duration<std::int64_t, std::ratio<1, audio_frames_per_second>>;

static_assert(std::chrono::ceil<WavFrames>(WavRecorder::longest + std::chrono::seconds{1}).count() * 4 <
              UINT32_MAX);

SNDFILE* open_wav(const DraftFile& draft) {
    SF_INFO format{};
    format.samplerate = audio_frames_per_second;
    format.channels = 2;
    format.format = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    return sf_open_fd(draft.descriptor(), SFM_WRITE, &format, SF_FALSE);
}

}  // namespace

WavRecorder::WavRecorder(std::filesystem::path path)
    : path_{std::move(path)}, draft_{path_, DraftFile::Writer::goes_back}, wav_{open_wav(draft_), sf_close} {
    check(wav_ != nullptr);
}

void WavRecorder::check_length(Microseconds length) const {
    if (length > longest)
        throw InputError{path_.string(),
                         "a WAV file holds at most 4 GB, which is 6 hours and 12 minutes of sound"};
}

void WavRecorder::add(std::span<const StereoLevel> samples) {
    samples_added_ += std::ssize(samples);
    check_length(samples_added_ * sample_period);
    for (const StereoLevel level : samples) {
        block_.push_back(level);
        if (block_.size() == block_samples) write_block();
    }
    if (!samples.empty()) last_level_ = samples.back();
}

void WavRecorder::finish(Microseconds length) {
    check_length(length);
    sf_count_t frames = std::chrono::round<WavFrames>(length).count();
    while (frames_written_ < frames) {
        block_.resize(block_samples, last_level_);
        write_block();
    }
    check(sf_command(wav_.get(), SFC_FILE_TRUNCATE, &frames, sizeof frames) == 0);
    check(sf_close(wav_.release()) == 0);
    draft_.commit();
}

void WavRecorder::write_block() {
    const std::span<const AudioFrame> frames = resampler_.convert(block_);
    block_.clear();
    if (frames.empty()) return;
    check(sf_writef_float(wav_.get(), frames.front().data(), std::ssize(frames)) == std::ssize(frames));
    frames_written_ += std::ssize(frames);
}

void WavRecorder::check(bool succeeded) const {
    if (!succeeded) throw InputError{path_.string(), std::string{"cannot write: "} + sf_strerror(wav_.get())};
}

}  // namespace tribeam
