#pragma once

#include <cstdint>
#include <span>

#include "audio/playback.hpp"
#include "chips/sound/stereo_level.hpp"

namespace tribeam {

// The host's sound device. Without one it takes the samples and says nothing.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    [[nodiscard]] bool is_there() const { return device_ != 0; }

    // Takes each field's samples when that field is shown.
    void play(std::span<const StereoLevel> samples);
    // Fades out, until the next play.
    void hush() { playback_.hush(); }

private:
    Playback playback_;
    bool has_sdl_ = false;
    std::uint32_t device_ = 0;
};

}  // namespace tribeam
