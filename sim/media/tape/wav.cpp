#include "media/tape/wav.hpp"

#include <sndfile.h>

#include <cstdio>
#include <memory>
#include <vector>

#include "media/tape/comparator.hpp"
#include "media/tape/csw.hpp"
#include "media/tape/tape_file.hpp"

namespace tribeam {
namespace {

// Edges fall between samples, and are kept to 4 us. Most pulses then take one byte.
constexpr int edges_per_second = 250'000;

// A sound file in memory.
class Recording {
public:
    Recording(const std::string& name, ByteView file) : file_{file} {
        SF_VIRTUAL_IO io{.get_filelen = size, .seek = seek, .read = read, .write = nullptr, .tell = tell};
        sound_.reset(sf_open_virtual(&io, SFM_READ, &info_, this));
        if (!sound_) throw InputError{name, fmt::format("cannot read this WAV: {}", sf_strerror(nullptr))};
    }
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    [[nodiscard]] const SF_INFO& info() const { return info_; }

    // Once only, since some codecs cannot go back. A frame has one sample of each channel.
    void for_each_frame(auto&& take) {
        constexpr int frames_at_once = 1024;
        std::vector<float> samples(frames_at_once * info_.channels);
        while (const sf_count_t frames = sf_readf_float(sound_.get(), samples.data(), frames_at_once)) {
            for (float& sample : samples) sample = std::isfinite(sample) ? sample : 0;
            for (sf_count_t n = 0; n < frames; ++n) take(&samples[n * info_.channels]);
        }
    }

private:
    static Recording& of(void* self) { return *static_cast<Recording*>(self); }
    static sf_count_t size(void* self) { return std::ssize(of(self).file_); }
    static sf_count_t tell(void* self) { return of(self).offset_; }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(self) : size(self);
        return of(self).offset_ = origin + std::clamp(offset, -origin, size(self) - origin);
    }

    static sf_count_t read(void* into, sf_count_t count, void* self) {
        count = std::clamp<sf_count_t>(count, 0, size(self) - tell(self));
        std::copy_n(of(self).file_.begin() + tell(self), count, static_cast<std::uint8_t*>(into));
        of(self).offset_ += count;
        return count;
    }

    ByteView file_;
    sf_count_t offset_ = 0;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> sound_{nullptr, sf_close};
};

struct Channel {
    int number = 0;
    double loudness = 0;
};

// A mix would be worse: a mono tape may be on one channel alone, or on both out of phase.
Channel loudest_channel(Recording&& recording) {
    const int channels = recording.info().channels;
    std::vector<double> sums(channels);
    std::vector<double> squares(channels);
    double frames = 0;
    recording.for_each_frame([&](const float* frame) {
        ++frames;
        for (int n = 0; n < channels; ++n) {
            sums[n] += frame[n];
            squares[n] += double{frame[n]} * frame[n];
        }
    });
    Channel loudest;
    for (int n = 0; n < channels && frames > 0; ++n) {
        const double variance = squares[n] / frames - std::pow(sums[n] / frames, 2);
        if (variance > std::pow(loudest.loudness, 2)) loudest = {n, std::sqrt(variance)};
    }
    return loudest;
}

}  // namespace

bool is_wav(ByteView start_of_file) {
    const bool riff = starts_with(start_of_file, "RIFF") || starts_with(start_of_file, "RIFX") ||
                      starts_with(start_of_file, "RF64");
    return riff && start_of_file.size() >= 8 && starts_with(start_of_file.subspan(8), "WAVE");
}

Bytes csw_of_wav(const std::string& name, ByteView file, const Warn& warn) {
    Recording recording{name, file};
    const SF_INFO& info = recording.info();
    if (info.frames > sf_count_t{tape_file_limit} / info.channels) {
        throw InputError{name, fmt::format("the recording has more than {} samples", tape_file_limit)};
    }
    Recorder limits{name};
    limits.check_time(std::chrono::seconds{info.frames / info.samplerate});

    const Channel channel = loudest_channel({name, file});
    if (channel.loudness == 0) throw InputError{name, "the recording is silent"};
    // A recorder that writes to a pipe announces more than any tape holds.
    const std::size_t announced = starts_with(file, "RIFF") ? little_endian(file.subspan(4, 4)) : 0;
    if (announced > file.size() && announced <= tape_file_limit)
        warn(fmt::format("{}: cut short at byte {} of {}, and played that far", name, file.size(),
                         announced + 8));
    Comparator comparator{static_cast<double>(info.samplerate), channel.loudness};
    CswWriter csw{edges_per_second};
    std::int64_t last_edge = 0;
    const auto edge_at = [&](double sample) {
        const auto edge =
            std::max<std::int64_t>(last_edge, std::llround(sample * edges_per_second / info.samplerate));
        limits.count_steps(1);
        csw.pulse(edge - std::exchange(last_edge, edge));
    };
    double sample = 0;
    recording.for_each_frame([&](const float* frame) {
        if (const auto earlier = comparator.take(frame[channel.number])) edge_at(sample - *earlier);
        ++sample;
    });
    edge_at(sample);
    return std::move(csw).finish();
}

}  // namespace tribeam
