#include "cli/export_disc.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "media/disc/amsdos.hpp"
#include "resident/sketch_file.hpp"
#include "scene/import/profile.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t disc_file_limit = 178 * 1024;
constexpr std::size_t address_space = 0x10000;
constexpr std::size_t directory_entries = 64;
constexpr std::size_t bytes_an_entry = 16 * 1024;

// The RAM that the firmware and AMSDOS need while they load a file: below the first, and from the second up
// to the screen.
constexpr std::size_t first_free_address = 0x40;
constexpr std::size_t first_system_address = 0xa67c;
constexpr std::uint16_t screen_address = 0xc000;
constexpr std::uint16_t basic_address = 0x170;
constexpr std::uint16_t usual_data_address = 0x4000;

std::string name_part(const fs::path& path, std::string part, std::size_t longest) {
    constexpr std::string_view signs = "!#$&'+-@^";
    constexpr std::string_view separators = "_ .";  // common on a PC, and refused by AMSDOS
    part.resize(std::min(part.size(), longest));
    for (char& c : part) {
        if (c >= 'a' && c <= 'z') c += 'A' - 'a';
        if (separators.find(c) != std::string_view::npos) c = '-';
        if ((c < 'A' || c > 'Z') && (c < '0' || c > '9') && signs.find(c) == std::string_view::npos) {
            throw InputError{
                path.string(),
                fmt::format("a name on a disc has only the letters A to Z, digits and {}; rename it", signs)};
        }
    }
    return part;
}

std::string name_on_disc(const fs::path& path, const Warn& warn) {
    std::string name = name_part(path, path.stem().string(), 8);
    if (const std::string extension = path.extension().string(); extension.size() > 1)
        name += '.' + name_part(path, extension.substr(1), 3);
    if (name.starts_with('!')) name[0] = '-';  // BASIC takes it as a wish for silence, and drops it
    const auto same_letter = [](unsigned char a, unsigned char b) { return a == std::toupper(b); };
    if (!std::ranges::equal(name, path.filename().string(), same_letter))
        warn(fmt::format("{}: AMSDOS cannot take that name, so on the disc it is {}", path.string(), name));
    return name;
}

constexpr std::uint8_t end_of_text = 0x1a;

// BASIC wants CR LF after each line. A listing that a CPC saved ends in a mark, and may hold its graphics
// characters.
Bytes with_cpc_lines(const std::string& place, ByteView file) {
    const std::string whole = text_of(file);
    const std::size_t mark = whole.find(end_of_text);
    const bool is_from_a_cpc = mark != std::string::npos;
    const std::string listing = plain_text_of(place, text_bytes(std::string_view{whole}.substr(0, mark)));
    constexpr std::string_view pound = "£";
    constexpr std::uint8_t cpc_pound = 0xa3;

    Bytes lines;
    for (std::string_view text = listing; !text.empty(); text.remove_prefix(1)) {
        const std::uint8_t byte = text.front();
        if (byte == '\r' || byte == '\n') {
            if (!text.starts_with("\r\n")) lines.insert(lines.end(), {'\r', '\n'});
        } else if (byte < 0x80 || byte == cpc_pound || is_from_a_cpc) {
            lines.push_back(byte);
        } else if (!text.starts_with(pound)) {
            throw InputError{fmt::format("{}, line {}", place, std::ranges::count(lines, '\n') + 1),
                             "it has a character that the CPC lacks; use CHR$"};
        }
    }
    if (lines.back() != '\n') lines.insert(lines.end(), {'\r', '\n'});
    lines.push_back(end_of_text);
    return lines;
}

// A tokenised line starts with its length as a word, whose high byte no text has.
Bytes basic_file(const std::string& place, const std::string& name, ByteView program) {
    const bool is_tokenised = program.size() > 1 && program[1] <= 1 && program.size() < address_space;
    return is_tokenised ? with_amsdos_header(name, {.type = 0, .load = basic_address}, program)
                        : with_cpc_lines(place, program);
}

void warn_of_system_memory(const std::string& place, std::size_t load, std::size_t size, const Warn& warn) {
    if (load >= first_free_address &&
        load + size <= (load < screen_address ? first_system_address : address_space))
        return;
    warn(
        fmt::format("{}: it takes &{:04X}-&{:04X}, and AMSDOS can only load it safely within &{:04X}-&{:04X}",
                    place, load, load + size - 1, first_free_address, first_system_address - 1));
}

DiscFile further_file(const fs::path& path, const Warn& warn) {
    Bytes file = read_file(path, disc_file_limit);
    const std::string name = name_on_disc(path, warn);
    const std::string extension = lower_case_extension(path);
    if (amsdos_header(file)) {
        amsdos_data(path.string(), file);  // refuses one that is cut short
    } else if (extension == ".bas") {
        file = basic_file(path.string(), name, file);
    } else if (file.empty() || extension == ".txt" || extension == ".asc") {
        return {name, file};
    } else if (file.size() >= address_space) {
        warn(path.string() + ": too long for a header, so only CAS IN CHAR or your own code can read it");
    } else {
        const std::uint16_t load = extension == ".scr" ? screen_address : usual_data_address;
        warn_of_system_memory(path.string(), load, file.size(), warn);
        file = with_amsdos_header(name, {.load = load}, file);
    }
    return {name, file};
}

}  // namespace

DiscFile program_file(const MediaFile& file, const ProgramOptions& options, const Warn& warn) {
    const std::string place = file.name();
    if (file.medium != Medium::binary)
        throw InputError{place, "only a scene, a binary or a BASIC program can be exported as a disc"};
    const std::string name = name_on_disc(file.path, warn);
    const std::optional<AmsdosHeader> header = amsdos_header(file.bytes);

    if (header ? header->is_basic() : lower_case_extension(file.path) == ".bas") {
        if (options.load || options.entry)
            throw InputError{place, "a BASIC program, and --load and --entry are for a binary"};
        if (amsdos_data(place, file.bytes).rest().empty()) throw InputError{place, "the file is empty"};
        return {name, header ? file.bytes : basic_file(place, name, file.bytes)};
    }
    const auto [code, load, entry] = place_binary(place, file.bytes, options);
    if (code.size() == address_space) throw InputError{place, "AMSDOS loads at most 65535 bytes"};
    if (entry == 0)
        throw InputError{place, "RUN takes an entry of 0 for none, and restarts the CPC; give --entry"};
    warn_of_system_memory(place, load, code.size(), warn);
    const bool keeps_header =
        header && header->type == AmsdosHeader::binary && header->load == load && header->entry == entry;
    return {name, keeps_header ? file.bytes : with_amsdos_header(name, {.load = load, .entry = entry}, code)};
}

void add_further_files(std::vector<DiscFile>& files, std::span<const fs::path> paths, bool has_volumes,
                       const Warn& warn) {
    for (const fs::path& path : paths) {
        DiscFile file = has_volumes && is_profile_file(path)
                            ? sketch_for_disc(path, name_on_disc(path, warn), warn)
                            : further_file(path, warn);
        if (std::ranges::find(files, file.name, &DiscFile::name) != files.end())
            throw InputError{path.string(), fmt::format("the disc already has a {}; rename one", file.name)};
        files.push_back(std::move(file));

        std::size_t entries = 0;
        for (const DiscFile& one : files)
            entries += std::max<std::size_t>(1, (one.contents.size() + bytes_an_entry - 1) / bytes_an_entry);
        if (entries > directory_entries) {
            throw InputError{path.string(),
                             fmt::format("the disc's directory is full: it has {} entries, and a "
                                         "file takes one for each 16 KB",
                                         directory_entries)};
        }
    }
}

}  // namespace tribeam
