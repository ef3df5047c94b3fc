#include "resident/folder_disc.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>
#include <utility>

#include "base/letter_case.hpp"
#include "chips/z80/flags.hpp"
#include "media/disc/amsdos.hpp"
#include "resident/sketch_file.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

constexpr std::uint8_t file_not_found = 0x92;
constexpr std::uint8_t ascii_file = 0x16;
constexpr std::size_t largest_file = 178 * 1024;
constexpr std::size_t catalogue_bytes = 2048;
constexpr std::size_t catalogue_entries = (catalogue_bytes - 1) / (1 + amsdos_name_size + 2);

std::optional<std::string> disc_name(std::string name) {
    static const std::regex allowed{R"([A-Z0-9!#$&'+@^_`{}~-]{1,8}(\.[A-Z0-9!#$&'+@^_`{}~-]{1,3})?)"};
    name = in_upper_case(name);
    std::erase(name, ' ');
    if (name.ends_with('.')) name.pop_back();
    return std::regex_match(name, allowed) ? std::optional{name} : std::nullopt;
}

// A profile from a PC often has a _ in its name. AMSDOS and Volumes refuse that, so it counts as a dash.
std::string listed_name(std::string name) {
    if (name.ends_with(".CSV")) std::ranges::replace(name, '_', '-');
    return name;
}

std::string name_given(const Z80State& cpu, Memory& memory) {
    const Bytes text = memory.read_ram(cpu.hl(), cpu.b);
    const std::optional<std::string> name = disc_name({text.begin(), text.end()});
    if (!name) throw InputError{std::string{text.begin(), text.end()}, "not an AMSDOS file name"};
    return *name;
}

}  // namespace

void FolderDisc::serve(Z80State& cpu, Memory& memory) {
    if (cpu.pc != text_on && cpu.pc != text_off) {
        bool succeeded = false;
        try {
            succeeded = call(cpu, memory);
        } catch (const InputError& error) {
            const bool is_bad_sketch = cpu.pc == read_all && input_ && input_->fault;
            if (is_strict_ && (cpu.pc == close_writing || is_bad_sketch)) throw;
            warn_(error.what());
        }
        cpu.f = succeeded ? z80::flag::c : z80::flag::z;
    }
    cpu.pc = little_endian(memory.read_ram(cpu.sp, 2));
    cpu.sp += 2;
}

bool FolderDisc::call(Z80State& cpu, Memory& memory) {
    switch (cpu.pc) {
    case open_to_read: return open_input(cpu, memory);
    case read_all: return input_ && read_input(cpu, memory);
    case close_reading: return std::exchange(input_, {}).has_value();
    case open_to_write: output_ = {name_given(cpu, memory)}; return true;
    case write_all:
        if (!output_) return false;
        output_->contents =
            with_amsdos_header(output_->name, {.type = cpu.a, .load = cpu.hl(), .entry = cpu.bc()},
                               memory.read_ram(cpu.hl(), cpu.de()));
        return true;
    case close_writing:
        if (!output_) return false;
        write_output(*std::exchange(output_, {}));
        return true;
    default: list_files(cpu.de(), memory); return true;
    }
}

bool FolderDisc::open_input(Z80State& cpu, Memory& memory) {
    cpu.a = file_not_found;
    const auto all = files();
    const auto file = all.find(listed_name(name_given(cpu, memory)));
    if (file == all.end()) return false;
    // One that is too large still exists, and must not be written over unasked.
    input_ = {file->second.string(), peek_file(file->second, largest_file)};
    if (file->first.ends_with(".CSV") && !amsdos_header(input_->contents))
        input_ = open_sketch(file->second, file->first);
    const AmsdosHeader header = amsdos_header(input_->contents).value_or(AmsdosHeader{.type = ascii_file});
    cpu.a = header.type;
    cpu.set_bc(std::min<std::size_t>(header.length, 0xffff));
    cpu.set_de(header.load);
    return true;
}

FolderDisc::OpenFile FolderDisc::open_sketch(const fs::path& path, const std::string& name) {
    OpenFile file{path.string()};
    // A faulty profile gets one byte, because Volumes would not try to read an empty file.
    Bytes text{0};
    try {
        text = read_sketch(path, [&](const std::string& note) { file.notes.push_back(note); });
    } catch (const InputError& error) {
        file.fault = error;
    }
    file.contents = with_amsdos_header(name, {}, text);
    return file;
}

bool FolderDisc::read_input(Z80State& cpu, Memory& memory) {
    if (input_->fault) throw InputError{*input_->fault};
    std::ranges::for_each(input_->notes, warn_);
    const std::optional<AmsdosHeader> header = amsdos_header(input_->contents);
    if (!header) return false;
    memory.write_ram(cpu.hl(), amsdos_data(input_->name, input_->contents).rest());
    cpu.set_hl(header->entry);
    return true;
}

void FolderDisc::write_output(const OpenFile& file) const {
    const auto all = files();
    const auto old = all.find(listed_name(file.name));
    const fs::path path = old == all.end() ? folder_ / file.name : old->second;
    std::error_code ignored;
    if (old == all.end() && fs::exists(fs::symlink_status(path, ignored))) {
        throw InputError{path.string(), "cannot write: it is not a plain file"};
    }
    const ByteView data = amsdos_data(file.name, file.contents).rest();
    write_file(path, file.name.ends_with(".CSV") && is_sketch_text(data) ? data : ByteView{file.contents});
}

void FolderDisc::list_files(std::uint16_t buffer, Memory& memory) {
    std::map<std::string, std::uintmax_t> sizes;
    std::error_code ignored;
    for (const auto& [name, path] : files()) sizes[to_amsdos_name(name)] = fs::file_size(path, ignored);
    // Each picture comes with a palette, which must not crowd other pictures out of the slideshow.
    std::size_t palettes = 0;
    if (sizes.size() > catalogue_entries)
        palettes = std::erase_if(sizes, [](const auto& file) { return file.first.ends_with("PAL"); });
    Bytes list;
    std::size_t listed = 0;
    for (const auto& [name, size] : sizes) {
        if (listed == catalogue_entries) break;
        const std::uintmax_t kilobytes = (size + 1023) / 1024;
        list.push_back(0xff);
        list.insert(list.end(), name.begin(), name.end());
        list.insert(list.end(),
                    {static_cast<std::uint8_t>(kilobytes), static_cast<std::uint8_t>(kilobytes >> 8)});
        ++listed;
    }
    list.push_back(0);
    memory.write_ram(buffer, list);

    const auto is_file = [&](const fs::directory_entry& entry) { return !entry.is_directory(ignored); };
    const std::size_t present = std::count_if(fs::directory_iterator{folder_, ignored}, {}, is_file);
    if (present > listed + palettes && !std::exchange(warned_of_catalogue_, true)) {
        warn_(
            fmt::format("{}: {} of its {} files are not on the disc, which lists up to 146 plain files with "
                        "names of 8 + 3 characters",
                        folder_.string(), present - listed, present));
    }
}

std::map<std::string, fs::path> FolderDisc::files() const {
    std::map<std::string, fs::path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder_, ignored}) {
        const std::optional<std::string> name = disc_name(entry.path().filename().string());
        if (!name || !fs::is_regular_file(entry.symlink_status(ignored))) continue;
        // Of names that differ only in case, the same one wins whatever the folder's order.
        const auto file = files.try_emplace(listed_name(*name), entry.path()).first;
        file->second = std::min(file->second, entry.path());
    }
    return files;
}

}  // namespace tribeam
