#include "media/video.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <fstream>
#include <iterator>
#include <sstream>
#include <thread>
#include <utility>

#include "base/files.hpp"
#include "base/stop_signal.hpp"
#include "base/text.hpp"

namespace tribeam {

// ffmpeg's options. The number of threads is fixed because it changes the bytes.
struct VideoRecorder::Format {
    std::string_view container;
    std::string_view video;
    std::string_view sound;

    static const Format& of(const std::filesystem::path& path) {
        static constexpr Format mp4{"mp4", "-c:v libx264 -preset fast -tune animation -crf 14 -threads 4",
                                    "-c:a aac -b:a 192k -movflags +faststart"};
        static constexpr Format webm{
            "webm",
            "-c:v libvpx-vp9 -crf 20 -b:v 0 -deadline realtime -cpu-used 6 -tune-content screen -threads 4",
            "-c:a libopus -b:a 128k"};
        return lower_case_extension(path) == ".webm" ? webm : mp4;
    }
};

namespace {

constexpr Microseconds picture_period{19'968};
constexpr std::chrono::milliseconds patience{20};
constexpr int program_not_found = 127;

// With nothing of the date, ffmpeg's version or the processor in the file.
constexpr std::string_view repeatable = "-fflags +bitexact -flags +bitexact -map_metadata -1";
// The file names its colours. A player that ignores that takes BT.601 for a picture of this size.
constexpr std::string_view to_yuv =
    "flags=neighbor+accurate_rnd+bitexact:out_color_matrix=bt601:out_range=tv -pix_fmt yuv420p "
    "-colorspace smpte170m -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv";

void copy_whole(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::ifstream source{from, std::ios::binary};
    DraftFile draft{to};
    std::string block(1 << 16, '\0');
    while (source.read(block.data(), std::ssize(block)).gcount() > 0)
        draft.append(std::string_view{block}.substr(0, source.gcount()));
    if (!source.eof()) throw InputError{to.string(), "ffmpeg left no video that can be read"};
    stop_if_asked();
    draft.commit();
}

}  // namespace

// ffmpeg works in a folder of its own, so it never sees the user's file name, which it might take for a URL.
VideoRecorder::VideoRecorder(std::filesystem::path path)
    : path_{std::move(path)}, format_{Format::of(path_)} {
    const std::filesystem::path pictures = folder_ / "pictures";
    const auto no_pipe = [&] {
        return InputError{pictures.string(), std::string{"cannot make the pipe: "} + std::strerror(errno)};
    };
    if (mkfifo(pictures.c_str(), 0600) != 0) throw no_pipe();
    run_ffmpeg(
        fmt::format("-f rawvideo -pixel_format rgb24 -video_size {0}x{1} -framerate 1000000/{2} -i pictures "
                    "-vf scale={0}:{3}:{4} {5} {6} -f {7} silent",
                    Picture::width, Picture::height, picture_period.count(), Picture::shown_height, to_yuv,
                    format_.video, repeatable, format_.container));
    // Open at both ends, it neither waits for ffmpeg to start nor raises SIGPIPE if ffmpeg dies.
    pipe_ = open(pictures.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (pipe_ < 0) throw no_pipe();
}

VideoRecorder::~VideoRecorder() {
    if (pipe_ >= 0) close(pipe_);
}

std::filesystem::path VideoRecorder::sound_file() const {
    return folder_ / "sound.wav";
}

void VideoRecorder::add(const Picture& picture, Microseconds duration) {
    Bytes rgb(3 * picture.pixels.size());
    for (auto next = rgb.begin(); const Rgb pixel : picture.pixels)
        next = std::ranges::copy(display_colour(pixel), next).out;
    length_ += duration;
    const std::int64_t due = std::max<std::int64_t>(1, (length_ + picture_period / 2) / picture_period);
    for (; pictures_sent_ < due; ++pictures_sent_) send(rgb);
}

// The sound is joined afterwards: with two pipes, ffmpeg could wait on one while the other is full.
void VideoRecorder::finish(Microseconds start) {
    close(std::exchange(pipe_, -1));
    wait_for_ffmpeg();
    run_ffmpeg(fmt::format("-i silent -ss {}us -i sound.wav -c:v copy {} {} -f {} whole", start.count(),
                           format_.sound, repeatable, format_.container));
    wait_for_ffmpeg();
    copy_whole(folder_ / "whole", path_);
}

void VideoRecorder::run_ffmpeg(const std::string& arguments) {
    std::istringstream line{"ffmpeg -nostdin -loglevel error -xerror " + arguments};
    const std::vector<std::string> words{std::istream_iterator<std::string>{line}, {}};
    const std::optional<Child::Ending> ending = ffmpeg_.emplace(words, folder_.path()).poll();
    if (ending && ending->status != 0) throw failure(*ending);
}

void VideoRecorder::send(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        stop_if_asked();
        if (const ssize_t written = write(pipe_, bytes.data(), bytes.size()); written > 0) {
            bytes = bytes.subspan(written);
        } else if (const std::optional<Child::Ending> ending = ffmpeg_->poll()) {
            throw failure(*ending);
        } else {
            pollfd room{.fd = pipe_, .events = POLLOUT, .revents = 0};
            poll(&room, 1, patience.count());
        }
    }
}

void VideoRecorder::wait_for_ffmpeg() {
    for (; !ffmpeg_->poll(); std::this_thread::sleep_for(patience)) stop_if_asked();
    if (const Child::Ending ending = ffmpeg_->wait(); ending.status != 0) throw failure(ending);
}

InputError VideoRecorder::failure(Child::Ending ending) const {
    const std::string said = ffmpeg_->err();
    if (ending.status == program_not_found && said.empty())
        return {path_.string(), "a video needs the ffmpeg program, which is not installed; a .gif does not"};
    if (!said.empty())
        return {path_.string(), "ffmpeg failed: " + printable(said.substr(0, said.find('\n')), 200)};
    return {path_.string(), ending.status < 0 ? fmt::format("ffmpeg was ended: {}", strsignal(-ending.status))
                                              : fmt::format("ffmpeg stopped with status {}", ending.status)};
}

}  // namespace tribeam
