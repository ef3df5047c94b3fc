#include "cli/process.hpp"

#include <fcntl.h>
#include <png.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <catch2/catch.hpp>
#include <csignal>
#include <thread>

#include "base/files.hpp"

namespace tribeam::test {

Process::Process(const Words& command, const std::filesystem::path& folder, const Words& environment) {
    Words words =
        Words{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER", "-C", folder} +
        environment + command;
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, streams_.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, streams_.write("err", "").c_str(), O_WRONLY, 0);
    const int error = posix_spawnp(&pid_, "env", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    REQUIRE(error == 0);
}

Process::~Process() {
    if (pid_ == 0) return;
    signal(SIGTERM);
    waitpid(pid_, nullptr, 0);
}

void Process::signal(int number) const {
    kill(pid_, number);
}

std::string Process::out() const {
    return contents_of(streams_ / "out");
}

std::string Process::err() const {
    return contents_of(streams_ / "err");
}

Outcome Process::wait() {
    int status = 0;
    waitpid(std::exchange(pid_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), out(),
            contents_of(streams_ / "err")};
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
