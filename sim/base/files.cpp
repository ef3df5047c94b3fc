#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <mutex>
#include <set>
#include <utility>

#include "base/input_error.hpp"
#include "base/letter_case.hpp"
#include "base/text.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view standard_output_name = "-";
constexpr int most_links = 40;  // as in Linux
constexpr mode_t permission_bits = 0777;
constexpr mode_t write_bits = 0222;

InputError system_failure(const fs::path& path, std::string_view action, int error_number) {
    const bool is_standard_output = path == standard_output_name && action == "write";
    return {is_standard_output ? "standard output" : path.string(),
            fmt::format("cannot {}: {}", action, std::strerror(error_number))};
}

// Linux lists a process's open files as links in /proc/PID/fd. /dev/stdout and /dev/fd lead there.
bool is_open_file(const fs::path& target) {
    return target.native().starts_with("/proc/") && target.parent_path().filename() == "fd";
}

// Where the symbolic links lead, even if nothing is there yet. It stops at an open file, which may have lost
// its name or never had one.
fs::path final_target(const fs::path& path) {
    std::error_code error;
    fs::path target = fs::absolute(path, error);
    for (int links = 0; links < most_links; ++links) {
        const fs::path folder = fs::weakly_canonical(target.parent_path(), error);
        if (error) break;
        target = folder / target.filename();
        if (is_open_file(target) || !fs::is_symlink(target, error)) break;
        target = folder / fs::read_symlink(target, error);
    }
    return target;
}

// What check_spares protects. The readers note each file here, so no caller can forget one.
class FilesRead {
public:
    void add(const fs::path& path) {
        std::error_code ignored;
        const std::scoped_lock lock{mutex_};
        paths_.insert(fs::canonical(path, ignored));
    }

    bool has(const fs::path& path) {
        const std::scoped_lock lock{mutex_};
        return paths_.contains(final_target(path));
    }

private:
    std::mutex mutex_;
    std::set<fs::path> paths_;
};

FilesRead& files_read() {
    static FilesRead files;
    return files;
}

// From the first call on, what the program prints goes to standard error, so it cannot mix with the file.
int take_standard_output() {
    static const int taken = [] {
        std::fflush(stdout);
        const int copy = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
        dup2(STDERR_FILENO, STDOUT_FILENO);
        return copy;
    }();
    return taken;
}

// The descriptor that the name stands for, if it is one of this process's.
std::optional<int> own_descriptor(const fs::path& path) {
    if (path == standard_output_name) return take_standard_output();
    const fs::path target = final_target(path);
    if (!is_open_file(target) || !target.native().starts_with(fmt::format("/proc/{}/", getpid())))
        return std::nullopt;
    const int descriptor = static_cast<int>(parse_integer(target.filename().native()).value_or(-1));
    // A descriptor that closes on exec cannot have come from the shell. It is one of our other outputs.
    return fcntl(descriptor, F_GETFD) == 0 ? descriptor : -1;
}

CFile file_round(int descriptor, const char* mode, const fs::path& path) {
    CFile file{descriptor < 0 ? nullptr : fdopen(descriptor, mode)};
    if (file) return file;
    // fdopen calls it an invalid argument if the descriptor is only for reading.
    const int cause = errno == EINVAL ? EBADF : errno;
    if (descriptor >= 0) close(descriptor);
    throw system_failure(path, "write", cause);
}

// A copy of our own descriptor shares its position. The output then follows whatever was written before it.
CFile open_stream(const fs::path& path) {
    std::fflush(stdout);
    const std::optional<int> own = own_descriptor(path);
    return file_round(
        own ? fcntl(*own, F_DUPFD_CLOEXEC, 0) : open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), "wb",
        path);
}

CFile open_nameless_file() {
    std::string name = fs::temp_directory_path() / "tribeam-XXXXXX";
    CFile file = file_round(mkostemp(name.data(), O_CLOEXEC), "w+b", name);
    unlink(name.c_str());
    return file;
}

// The file that an output would replace, if there is one. Renaming pays no heed to that file's permissions,
// so they are checked here. The bits are checked too, because the system lets root write to anything.
std::optional<struct stat> file_to_replace(const fs::path& path) {
    struct stat old {};
    if (stat(path.c_str(), &old) != 0) {
        if (errno != ENOENT) throw system_failure(path, "write", errno);
        return std::nullopt;
    }
    if (S_ISDIR(old.st_mode)) throw system_failure(path, "write", EISDIR);
    if ((old.st_mode & write_bits) == 0) throw InputError{path.string(), "cannot write: it is read-only"};
    if (access(path.c_str(), W_OK) != 0) throw system_failure(path, "write", errno);
    return old;
}

// Not every user or file system can do this, and the contents matter more.
void copy_owner_and_mode(const struct stat& old, int descriptor) {
    constexpr auto same_owner = static_cast<uid_t>(-1);
    if (fchown(descriptor, old.st_uid, old.st_gid) != 0)
        std::ignore = fchown(descriptor, same_owner, old.st_gid);
    fchmod(descriptor, old.st_mode & permission_bits);
}

fs::path draft_beside(const fs::path& target) {
    static std::atomic<int> drafts = 0;
    return target.parent_path() / fmt::format(".tribeam-{}-{}.part", getpid(), ++drafts);
}

}  // namespace

bool is_stream(const fs::path& output) {
    std::error_code ignored;
    return output == standard_output_name || fs::is_other(output, ignored) ||
           is_open_file(final_target(output));
}

DraftFile::DraftFile(fs::path path, Writer writer) : path_{std::move(path)} {
    if (is_stream(path_)) {
        file_ = open_stream(path_);
        if (writer == Writer::goes_back) waiting_stream_ = std::exchange(file_, open_nameless_file());
        return;
    }
    const std::optional<struct stat> old = file_to_replace(path_);
    draft_ = draft_beside(final_target(path_));
    file_.reset(std::fopen(draft_.c_str(), "wbe"));
    if (!file_) throw system_failure(path_, "write", errno);
    if (old) copy_owner_and_mode(*old, descriptor());
}

DraftFile::~DraftFile() {
    if (!draft_.empty()) std::remove(draft_.c_str());
}

void DraftFile::append(std::span<const std::uint8_t> bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file_.get()) != 1)
        throw system_failure(path_, "write", errno);
}

void DraftFile::append(std::string_view text) {
    append(text_bytes(text));
}

void DraftFile::replace_start(std::span<const std::uint8_t> bytes) {
    if (std::fseek(file_.get(), 0, SEEK_SET) != 0) throw system_failure(path_, "write", errno);
    append(bytes);
}

void DraftFile::pour_into_stream() {
    const CFile whole = std::exchange(file_, std::move(waiting_stream_));
    if (std::fseek(whole.get(), 0, SEEK_SET) != 0) throw system_failure(path_, "write", errno);
    std::array<std::uint8_t, 1 << 16> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), whole.get()))
        append(std::span{block}.first(count));
    if (std::ferror(whole.get()) != 0) throw system_failure(path_, "write", errno);
}

void DraftFile::commit() {
    if (waiting_stream_) pour_into_stream();
    const bool closed = std::fclose(file_.release()) == 0;
    if (!closed || (!draft_.empty() && std::rename(draft_.c_str(), final_target(path_).c_str()) != 0)) {
        throw system_failure(path_, "write", errno);
    }
    draft_.clear();
}

Bytes read_file(const fs::path& path, std::size_t limit_bytes) {
    const CFile file{std::fopen(path.c_str(), "rb")};
    if (!file) throw system_failure(path, "read", errno);
    files_read().add(path);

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
    std::error_code ignored;
    const CFile file{fs::is_other(path, ignored) ? nullptr : std::fopen(path.c_str(), "rb")};
    if (file) files_read().add(path);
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
    if (path == standard_output_name) throw InputError{"-", "standard output cannot stand for a folder"};
    std::error_code error;
    fs::create_directories(path, error);
    if (error) throw InputError{path.string(), "cannot make the folder: " + error.message()};
}

void check_writable(const fs::path& path) {
    // Opening a named pipe would wait for its reader, and closing it would tell the reader that all is over.
    if (!is_stream(path) || own_descriptor(path)) const DraftFile abandoned{path};
}

bool same_file(const fs::path& first, const fs::path& second) {
    return !is_stream(first) && final_target(first) == final_target(second);
}

void check_spares(const fs::path& output, std::span<const fs::path> inputs) {
    if (is_stream(output)) return;
    const auto is_output = [&](const fs::path& input) { return same_file(output, input); };
    if (files_read().has(output) || std::ranges::any_of(inputs, is_output))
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
