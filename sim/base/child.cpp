#include "base/child.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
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

bool redirect(int descriptor, const char* file, int flags) {
    const int opened = open(file, flags, 0600);
    return opened == descriptor || (dup2(opened, descriptor) == descriptor && close(opened) == 0);
}

}  // namespace

void end_with_parent(pid_t parent) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // The parent may have ended before that call.
    if (getppid() != parent) raise(SIGKILL);
}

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

    const std::filesystem::path out = streams_ / "out";
    const std::filesystem::path err = streams_ / "err";

    // posix_spawn would be shorter, but it cannot tie the child's life to ours.
    const pid_t parent = getpid();
    std::array<int, 2> started{-1, -1};
    pid_ = pipe2(started.data(), O_CLOEXEC) == 0 ? fork() : -1;
    if (pid_ == 0) {
        end_with_parent(parent);
        setpgid(0, 0);
        std::signal(SIGPIPE, SIG_DFL);
        if (redirect(STDIN_FILENO, "/dev/null", O_RDONLY) &&
            redirect(STDOUT_FILENO, out.c_str(), O_WRONLY | O_CREAT) &&
            redirect(STDERR_FILENO, err.c_str(), O_WRONLY | O_CREAT) && chdir(folder.c_str()) == 0)
            execvp(arguments[0], arguments.data());
        _exit(no_such_program);
    }
    if (pid_ < 0) ending_ = {no_such_program};
    // The pipe closes when the other program starts. Only then is it safe to send that a signal.
    close(started[1]);
    for (char none = 0; read(started[0], &none, 1) < 0 && errno == EINTR;) continue;
    close(started[0]);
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
    const auto length_of = [](timeval time) {
        return std::chrono::seconds{time.tv_sec} + std::chrono::microseconds{time.tv_usec};
    };
    if (!ending_ && wait4(pid_, &status, flags, &usage) == pid_) {
        ending_ = {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), usage.ru_maxrss,
                   length_of(usage.ru_utime) + length_of(usage.ru_stime)};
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
