#include "base/files.hpp"

#include <fmt/core.h>
#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "base/input_error.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

InputError system_failure(const fs::path& path, std::string_view action, int error_number) {
    return {path.string(), fmt::format("cannot {}: {}", action, std::strerror(error_number))};
}

// A pipe or a device such as /dev/stdout has to be written in place: renaming would replace it.
bool is_stream(const fs::path& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored);
}

// Through any symbolic links, which stay as they are.
fs::path final_target(const fs::path& path) {
    std::error_code error;
    const fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : target;
}

fs::path draft_beside(const fs::path& target) {
    return target.parent_path() / fmt::format(".tribeam-{}.part", getpid());
}

bool write_all(const fs::path& path, std::span<const std::uint8_t> bytes) {
    File file{std::fopen(path.c_str(), "wb")};
    return file && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1) &&
           std::fclose(file.release()) == 0;
}

}  // namespace

Bytes read_file(const fs::path& path, std::size_t limit_bytes) {
    const File file{std::fopen(path.c_str(), "rb")};
    if (!file) throw system_failure(path, "read", errno);

    Bytes bytes;
    std::array<std::uint8_t, 1 << 16> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        if (bytes.size() + count > limit_bytes) {
            throw InputError{path.string(),
                             fmt::format("larger than the limit of {} KB", limit_bytes / 1024)};
        }
        bytes.insert(bytes.end(), block.begin(), block.begin() + count);
    }
    if (std::ferror(file.get()) != 0) throw system_failure(path, "read", errno);
    return bytes;
}

Bytes peek_file(const fs::path& path, std::size_t count) {
    const File file{is_stream(path) ? nullptr : std::fopen(path.c_str(), "rb")};
    Bytes bytes(count);
    bytes.resize(file ? std::fread(bytes.data(), 1, count, file.get()) : 0);
    return bytes;
}

std::optional<fs::path> find_in_any_case(const fs::path& path) {
    std::error_code ignored;
    if (fs::exists(path, ignored)) return path;
    for (const auto& entry : fs::directory_iterator{fs::absolute(path, ignored).parent_path(), ignored}) {
        const fs::path name = entry.path().filename();
        if (strcasecmp(name.c_str(), path.filename().c_str()) == 0) return path.parent_path() / name;
    }
    return std::nullopt;
}

void write_file(const fs::path& path, std::span<const std::uint8_t> bytes) {
    if (is_stream(path)) {
        if (!write_all(path, bytes)) throw system_failure(path, "write", errno);
        return;
    }
    const fs::path target = final_target(path);
    const fs::path draft = draft_beside(target);
    if (!write_all(draft, bytes) || std::rename(draft.c_str(), target.c_str()) != 0) {
        const int error_number = errno;
        std::remove(draft.c_str());
        throw system_failure(path, "write", error_number);
    }
}

void write_file(const fs::path& path, std::string_view text) {
    write_file(path, std::span{reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

void make_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) throw InputError{path.string(), "cannot make the folder: " + error.message()};
}

void check_writable(const fs::path& path) {
    if (is_stream(path)) return;
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) throw system_failure(path, "write", EISDIR);
    const fs::path draft = draft_beside(final_target(path));
    if (!write_all(draft, {})) throw system_failure(path, "write", errno);
    std::remove(draft.c_str());
}

bool same_file(const fs::path& first, const fs::path& second) {
    return !is_stream(first) && final_target(first) == final_target(second);
}

std::string lower_case_extension(const fs::path& path) {
    std::string extension = path.extension().string();
    std::ranges::transform(extension, extension.begin(), [](unsigned char c) { return std::tolower(c); });
    return extension;
}

}  // namespace tribeam
