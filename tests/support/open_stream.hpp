#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>
#include <string>

namespace tribeam::test {

// A file that is open as a shell's redirection leaves it, with a link that leads there as /dev/stdout does.
// Tests write to the link. A fault can then replace only the link, and never one of the system's devices.
class OpenStream {
public:
    OpenStream(const std::filesystem::path& file, int flags, const std::filesystem::path& link)
        : descriptor_{open(file.c_str(), flags)} {
        std::filesystem::create_symlink("/proc/self/fd/" + std::to_string(descriptor_), link);
    }
    ~OpenStream() { close(descriptor_); }
    OpenStream(const OpenStream&) = delete;
    OpenStream& operator=(const OpenStream&) = delete;

private:
    int descriptor_;
};

}  // namespace tribeam::test
