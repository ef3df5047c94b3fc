#include "base/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "base/files.hpp"
#include "base/input_error.hpp"

namespace tribeam {
namespace {

constexpr std::size_t most_output = 1 << 30;
constexpr int no_such_program = 127;

std::string text_in(const std::filesystem::path& path) {
    const Bytes bytes = read_file(path, most_output);
    return {bytes.begin(), bytes.end()};
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
    std::error_code ignored;
    std::string name = std::filesystem::temp_directory_path(ignored) / "tribeam-XXXXXX";
    if (mkdtemp(name.data()) == nullptr)
        throw InputError{name, std::string{"cannot make the folder: "} + std::strerror(errno)};
    path_ = std::filesystem::absolute(name);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Child::Child(const std::vector<std::string>& command, const std::filesystem::path& folder,
             const std::vector<std::string>& environment) {
    std::vector<std::string> words{"env"};
    if (environment.empty()) words.clear();
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (streams_ / "out").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (streams_ / "err").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    if (posix_spawnp(&pid_, arguments[0], &actions, &attributes, arguments.data(), environ) != 0)
        ending_ = {no_such_program};
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
}

Child::~Child() {
    signal(SIGKILL);
    wait();
}

void Child::signal(int number) const {
    if (!ending_) kill(-pid_, number);
}

std::optional<Child::Ending> Child::reap(int flags) {
    int status = 0;
    rusage usage{};
    if (!ending_ && wait4(pid_, &status, flags, &usage) == pid_) {
        ending_ = {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), usage.ru_maxrss};
    }
    return ending_;
}

std::optional<Child::Ending> Child::poll() {
    return reap(WNOHANG);
}

Child::Ending Child::wait() {
    while (!reap(0) && errno == EINTR) continue;
    return ending_.value_or(Ending{no_such_program});
}

std::string Child::out() const {
    return text_in(streams_ / "out");
}

std::string Child::err() const {
    return text_in(streams_ / "err");
}

std::filesystem::path own_program() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

}  // namespace tribeam
