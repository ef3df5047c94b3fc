#include "base/files.hpp"

#include <fmt/core.h>
#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <utility>

#include "base/input_error.hpp"
#include "base/letter_case.hpp"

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
    static std::atomic<int> drafts = 0;
    return target.parent_path() / fmt::format(".tribeam-{}-{}.part", getpid(), ++drafts);
}

}  // namespace

DraftFile::DraftFile(fs::path path) : path_{std::move(path)} {
    std::error_code ignored;
    if (fs::is_directory(path_, ignored)) throw system_failure(path_, "write", EISDIR);
    if (!is_stream(path_)) draft_ = draft_beside(final_target(path_));
    file_ = std::fopen((draft_.empty() ? path_ : draft_).c_str(), "wb");
    if (file_ == nullptr) throw system_failure(path_, "write", errno);
}

DraftFile::~DraftFile() {
    if (file_ != nullptr) std::fclose(file_);
    if (!draft_.empty()) std::remove(draft_.c_str());
}

void DraftFile::append(std::span<const std::uint8_t> bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file_) != 1)
        throw system_failure(path_, "write", errno);
}

void DraftFile::append(std::string_view text) {
    append(text_bytes(text));
}

void DraftFile::replace_start(std::span<const std::uint8_t> bytes) {
    if (std::fseek(file_, 0, SEEK_SET) != 0) throw system_failure(path_, "write", errno);
    append(bytes);
}

void DraftFile::commit() {
    const bool closed = std::fclose(std::exchange(file_, nullptr)) == 0;
    if (!closed || (!draft_.empty() && std::rename(draft_.c_str(), final_target(path_).c_str()) != 0)) {
        throw system_failure(path_, "write", errno);
    }
    draft_.clear();
}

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
    DraftFile file{path};
    file.append(bytes);
    file.commit();
}

void write_file(const fs::path& path, std::string_view text) {
    write_file(path, text_bytes(text));
}

void make_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) throw InputError{path.string(), "cannot make the folder: " + error.message()};
}

void check_writable(const fs::path& path) {
    if (!is_stream(path)) const DraftFile abandoned{path};
}

bool same_file(const fs::path& first, const fs::path& second) {
    return !is_stream(first) && final_target(first) == final_target(second);
}

void check_spares(const fs::path& output, std::span<const fs::path> inputs) {
    if (std::ranges::any_of(inputs, [&](const fs::path& input) { return same_file(output, input); }))
        throw InputError{output.string(), "the output would replace an input"};
}

fs::path users_folder(const char* variable, const char* usual) {
    const auto value_of = [](const char* name) {
        const char* value = std::getenv(name);
        return fs::path{value == nullptr ? "" : value};
    };
    // The XDG Base Directory Specification says to ignore a relative path.
    return value_of(variable).is_absolute() ? value_of(variable) : value_of("HOME") / usual;
}

std::string lower_case_extension(const fs::path& path) {
    return in_lower_case(path.extension().string());
}

}  // namespace tribeam
