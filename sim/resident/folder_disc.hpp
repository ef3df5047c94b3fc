#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>

#include "base/input_error.hpp"
#include "chips/memory.hpp"
#include "chips/z80/state.hpp"

namespace tribeam {

// A folder that stands in for the disc, behind the firmware's vectors for whole files. The disc's files are
// the folder's plain files with AMSDOS names, in any letter case. No name or link leads outside it.
// A profile of Volumes has no AMSDOS header in the folder, so that a spreadsheet can open it.
class FolderDisc {
public:
    enum Vector : std::uint16_t {
        text_on = 0xbb54,
        text_off = 0xbb57,
        open_to_read = 0xbc77,
        close_reading = 0xbc7a,
        read_all = 0xbc83,
        open_to_write = 0xbc8c,
        close_writing = 0xbc8f,
        write_all = 0xbc98,
        catalogue = 0xbc9b,
    };
    static constexpr std::array vectors{text_on,       text_off,      open_to_read, close_reading, read_all,
                                        open_to_write, close_writing, write_all,    catalogue};

    FolderDisc(std::filesystem::path folder, Warn warn)
        : folder_{std::move(folder)}, warn_{std::move(warn)} {}

    // From now on `serve` throws InputError if a file cannot be saved, or a profile is faulty.
    // Without this it only warns.
    void be_strict() { is_strict_ = true; }

    // Does the work of the vector at PC, and returns from it.
    void serve(Z80State& cpu, Memory& memory);

private:
    struct OpenFile {
        std::string name;
        Bytes contents{};
        // What there is to say about a profile. It waits until the file is read, because Volumes also opens
        // a file just to see whether it exists.
        std::vector<std::string> notes{};
        std::optional<InputError> fault{};
    };

    bool call(Z80State& cpu, Memory& memory);
    bool open_input(Z80State& cpu, Memory& memory);
    bool read_input(Z80State& cpu, Memory& memory);
    static OpenFile open_sketch(const std::filesystem::path& path, const std::string& name);
    void list_files(std::uint16_t buffer, Memory& memory);
    void write_output(const OpenFile& file) const;
    // By their names on the disc.
    [[nodiscard]] std::map<std::string, std::filesystem::path> files() const;

    std::filesystem::path folder_;
    Warn warn_;
    std::optional<OpenFile> input_;
    std::optional<OpenFile> output_;
    bool is_strict_ = false;
    bool warned_of_catalogue_ = false;
};

}  // namespace tribeam
