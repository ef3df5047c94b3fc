#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tribeam {

// An empty folder that lasts as long as the object. Throws InputError.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

// Another program, running in a folder. The terminal's Ctrl-C does not reach it.
// It ends with the object. It also ends with the thread that started it, even if that is killed.
class Child {
public:
    struct Ending {
        int status = 0;  // negative for a signal, and 127 if there is no such program
        std::int64_t peak_kb = 0;
        std::chrono::microseconds processor_time{};  // of all its threads
    };

    // `environment` has words such as NAME=value, on top of this process's.
    Child(const std::vector<std::string>& command, const std::filesystem::path& folder,
          const std::vector<std::string>& environment = {});
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    void signal(int number) const;
    std::optional<Ending> poll();
    Ending wait();

    // So far.
    [[nodiscard]] std::string out() const;
    [[nodiscard]] std::string err() const;

private:
    std::optional<Ending> reap(int flags);

    TemporaryFolder streams_;
    pid_t pid_ = 0;
    std::optional<Ending> ending_;
};

// For a process that has just been forked: the system kills it when its parent ends.
void end_with_parent(pid_t parent);

std::filesystem::path own_program();

}  // namespace tribeam
