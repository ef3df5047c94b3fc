#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "base/child.hpp"
#include "base/input_error.hpp"
#include "chips/picture.hpp"
#include "chips/time.hpp"

namespace tribeam {

// An .mp4 or .webm of the monitor's pictures, 768x544, made by the ffmpeg program as they come.
// The file appears at finish. Throws InputError, and Stopped at a signal.
class VideoRecorder {
public:
    explicit VideoRecorder(std::filesystem::path path);
    ~VideoRecorder();
    VideoRecorder(const VideoRecorder&) = delete;
    VideoRecorder& operator=(const VideoRecorder&) = delete;

    // The video has the usual field's rate. Fields of other lengths are repeated or dropped to keep time.
    void add(const Picture& picture, Microseconds duration);
    // Where the caller writes the sound, as a WAV file.
    [[nodiscard]] std::filesystem::path sound_file() const;
    // After at least one picture, the first of which belongs at `start` in the sound.
    void finish(Microseconds start);

private:
    struct Format;

    void run_ffmpeg(const std::string& arguments);
    void send(std::span<const std::uint8_t> bytes);
    void wait_for_ffmpeg();
    [[nodiscard]] InputError failure(Child::Ending ending) const;

    std::filesystem::path path_;
    const Format& format_;
    TemporaryFolder folder_;
    std::optional<Child> ffmpeg_;
    int pipe_ = -1;
    Microseconds length_{};
    std::int64_t pictures_sent_ = 0;
};

}  // namespace tribeam
