#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace tribeam {

using Bytes = std::vector<std::uint8_t>;

struct CloseCFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using CFile = std::unique_ptr<std::FILE, CloseCFile>;

inline std::span<const std::uint8_t> text_bytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

// Throws InputError if the file cannot be read or is larger than the limit.
Bytes read_file(const std::filesystem::path& path, std::size_t limit_bytes);

// Up to that many of a file's first bytes. None if it cannot be read, or is a pipe, which would lose them.
Bytes peek_file(const std::filesystem::path& path, std::size_t count);

// The file of that name, or one in its folder whose name differs only in letter case.
std::optional<std::filesystem::path> find_in_any_case(const std::filesystem::path& path);

// Whether an output goes into something that is open already, and so is never replaced. That is a pipe, a
// device, a link to an open file such as /dev/stdout, or "-".
// "-" is standard output. Once it has been opened, the program's own text goes to standard error.
bool is_stream(const std::filesystem::path& output);

// A file that is written piece by piece, and takes its name only when it is whole. A file that it replaces
// keeps its permissions, and a read-only one is refused. Throws InputError.
class DraftFile {
public:
    // A stream cannot go back. If the writer has to, the stream gets the whole file at the end.
    enum class Writer : std::uint8_t { goes_forward, goes_back };

    explicit DraftFile(std::filesystem::path path, Writer writer = Writer::goes_forward);
    ~DraftFile();
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;

    void append(std::span<const std::uint8_t> bytes);
    void append(std::string_view text);
    // For a writer that goes back.
    void replace_start(std::span<const std::uint8_t> bytes);
    // For a library that writes the file itself, in place of append.
    [[nodiscard]] int descriptor() const { return fileno(file_.get()); }
    void commit();

private:
    void pour_into_stream();

    std::filesystem::path path_;
    std::filesystem::path draft_;  // empty for a stream
    CFile file_;
    CFile waiting_stream_;  // for a writer that goes back
};

// The file appears whole or not at all; an older one survives a failure. Throws InputError.
void write_file(const std::filesystem::path& path, std::span<const std::uint8_t> bytes);
void write_file(const std::filesystem::path& path, std::string_view text);

// With its parents, unless it is there. Throws InputError.
void make_folder(const std::filesystem::path& path);

// Throws what write_file would, so that a long run can be refused before it starts.
void check_writable(const std::filesystem::path& path);

// Whether both names lead to one file, which need not exist yet. Streams never do.
bool same_file(const std::filesystem::path& first, const std::filesystem::path& second);

// Throws InputError if the output is a file that this process has read with the functions above.
// `inputs` adds the files that it will read later, and those that a library or another process reads for it.
void check_spares(const std::filesystem::path& output, std::span<const std::filesystem::path> inputs = {});

// The folder that an XDG variable names, or its usual place in the user's home.
std::filesystem::path users_folder(const char* variable, const char* usual);

// ".csv" for "Scene.CSV".
std::string lower_case_extension(const std::filesystem::path& path);

}  // namespace tribeam
