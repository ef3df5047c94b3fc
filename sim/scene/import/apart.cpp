#include "scene/import/apart.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <fstream>

#include "base/child.hpp"
#include "base/input_error.hpp"
#include "base/stop_signal.hpp"
#include "base/text.hpp"

namespace tribeam {
namespace {

// The child sends its result or its message, and then exits with one of these.
enum ChildStatus : std::uint8_t { sent_result = 0, sent_refusal = 2, sent_nothing = 3 };

constexpr int milliseconds_between_looks = 100;  // at the stop signal

void lower_limit(decltype(RLIMIT_AS) resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(limit.rlim_cur, most);
    setrlimit(resource, &limit);
}

void confine(const ApartLimits& limits) {
    for (const int number :
         {SIGINT, SIGTERM, SIGHUP, SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGXCPU, SIGALRM})
        std::signal(number, SIG_DFL);
    // A library's last words would make the message more than one line.
    const int nowhere = open("/dev/null", O_WRONLY);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);

    std::size_t pages_in_use = 0;
    std::ifstream{"/proc/self/statm"} >> pages_in_use;
    lower_limit(RLIMIT_AS, pages_in_use * getpagesize() + (limits.megabytes << 20));
    lower_limit(RLIMIT_CPU, limits.cpu_seconds);
    lower_limit(RLIMIT_CORE, 0);
    alarm(limits.waiting_seconds);
}

// It leaves by _exit, so that the parent's draft files and buffered output stay as they are.
[[noreturn]] void send_and_exit(int pipe_end, std::string_view bytes, ChildStatus status) {
    while (!bytes.empty()) {
        const ssize_t sent = write(pipe_end, bytes.data(), bytes.size());
        if (sent < 0) _exit(sent_nothing);
        bytes.remove_prefix(sent);
    }
    _exit(status);
}

[[noreturn]] void work_as_child(const std::string& name, const std::function<std::string()>& work,
                                int pipe_end) noexcept {
    try {
        send_and_exit(pipe_end, work(), sent_result);
    } catch (const InputError& error) {
        send_and_exit(pipe_end, error.what(), sent_refusal);
    } catch (const std::bad_alloc&) {
        send_and_exit(pipe_end, name + ": " + too_large_for_memory, sent_refusal);
    } catch (const std::exception& error) {
        send_and_exit(pipe_end, name + ": cannot read the model: " + printable(error.what(), 160),
                      sent_refusal);
    }
}

// Until the child has ended, or a stop is asked for.
std::string receive_from_child(int pipe_end) {
    std::string bytes;
    std::vector<char> piece(1 << 16);
    for (pollfd waited{pipe_end, POLLIN, 0}; stop_signal == 0;) {
        if (poll(&waited, 1, milliseconds_between_looks) <= 0) continue;
        const ssize_t count = read(pipe_end, piece.data(), piece.size());
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) break;
        bytes.append(piece.data(), count);
    }
    return bytes;
}

// Ends the child, and takes it off the process table, however the parent leaves.
class ForkedReader {
public:
    ForkedReader(pid_t pid, int pipe_end) : pid_{pid}, pipe_end_{pipe_end} {}
    ForkedReader(const ForkedReader&) = delete;
    ForkedReader& operator=(const ForkedReader&) = delete;

    ~ForkedReader() {
        close(pipe_end_);
        if (pid_ <= 0) return;
        kill(pid_, SIGKILL);
        wait_for_status();
    }

    int wait_for_status() {
        int status = 0;
        while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) continue;
        pid_ = 0;
        return status;
    }

private:
    pid_t pid_;
    int pipe_end_;
};

std::string cause_of_death(int status, const ApartLimits& limits) {
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (signal == SIGXCPU) return fmt::format("it takes more than the limit of {} s", limits.cpu_seconds);
    if (signal == SIGALRM)
        return fmt::format("its reader was still waiting after {} s", limits.waiting_seconds);
    if (signal == SIGKILL || signal == SIGTERM) return "its reader was killed";
    return "its reader crashed, so it is damaged or nested too deeply";
}

}  // namespace

std::string read_apart(const std::string& name, const std::function<std::string()>& work,
                       const ApartLimits& limits) {
    const auto cannot_start = [&] {
        return InputError{name, fmt::format("cannot start a process to read it: {}", std::strerror(errno))};
    };
    // Whoever started the program may have had it ignore its children, whose statuses would then be lost.
    std::signal(SIGCHLD, SIG_DFL);
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw cannot_start();
    const pid_t parent = getpid();
    const pid_t pid = fork();
    if (pid == 0) {
        end_with_parent(parent);
        close(ends[0]);
        // If a standard stream was closed, the pipe has its number, and would be lost to /dev/null.
        const int pipe_end = fcntl(ends[1], F_DUPFD, STDERR_FILENO + 1);
        confine(limits);
        work_as_child(name, work, pipe_end);
    }
    close(ends[1]);
    ForkedReader child{pid, ends[0]};
    if (pid < 0) throw cannot_start();

    std::string bytes = receive_from_child(ends[0]);
    stop_if_asked();
    const int status = child.wait_for_status();
    stop_if_asked();  // Ctrl-C reaches the child too, and may do so first
    if (WIFEXITED(status) && WEXITSTATUS(status) == sent_result) return bytes;
    if (const std::size_t colon = bytes.find(": ");
        WIFEXITED(status) && WEXITSTATUS(status) == sent_refusal && colon != std::string::npos)
        throw InputError{bytes.substr(0, colon), bytes.substr(colon + 2)};
    throw InputError{name, "cannot read the model: " + cause_of_death(status, limits)};
}

}  // namespace tribeam
