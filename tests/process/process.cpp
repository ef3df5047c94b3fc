#include "process/process.hpp"

#include <png.h>

#include <catch2/catch.hpp>
#include <csignal>
#include <thread>

#include "base/files.hpp"

namespace tribeam::test {

Process::Process(const Words& command, const std::filesystem::path& folder, const Words& environment)
    : Child{command, folder,
            Words{"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER", "-u", "TRIBEAM_ROMS",
                  "XDG_DATA_HOME=" + folder.string(), "XDG_STATE_HOME=" + folder.string(),
                  std::string{"XDG_CACHE_HOME="} + TRIBEAM_TEST_CACHE, "SDL_AUDIODRIVER=dummy"} +
                environment} {}

// Gently, so that an X server takes its socket with it.
Process::~Process() {
    signal(SIGTERM);
    Child::wait();
}

Outcome Process::wait() {
    return {Child::wait().status, out(), err()};
}

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Outcome tribeam_in(const ScratchFolder& folder, const Words& arguments) {
    return Process{Words{TRIBEAM_PROGRAM} + arguments, folder.path()}.wait();
}

Outcome succeed(const ScratchFolder& folder, const Words& arguments) {
    Outcome outcome = tribeam_in(folder, arguments);
    CAPTURE(outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome;
}

bool eventually(const std::function<bool()>& condition) {
    for (int attempt = 0; attempt < 3000; ++attempt) {
        if (condition()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds{20});
    }
    return false;
}

std::string contents_of(const std::filesystem::path& path) {
    const Bytes bytes = read_file(path, 1 << 26);
    return {bytes.begin(), bytes.end()};
}

Image read_png(const std::filesystem::path& path) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    REQUIRE(png_image_begin_read_from_file(&png, path.c_str()) != 0);
    png.format = PNG_FORMAT_BGRA;
    Image image{static_cast<int>(png.width), static_cast<int>(png.height),
                std::vector<std::uint32_t>(png.width * png.height)};
    REQUIRE(png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr) != 0);
    for (std::uint32_t& pixel : image.pixels) pixel &= 0xffffff;
    return image;
}

}  // namespace tribeam::test
