#include "media/rom.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstdlib>

#include "media/disc/amsdos.hpp"

namespace tribeam {
namespace {

void load_rom(const std::string& name, std::initializer_list<Bytes*> sockets) {
    const Bytes file = read_file(name, 4 * block_size);
    ByteReader data = amsdos_data(name, file);
    const std::size_t size = data.rest().size();
    if (size == 0 || size % block_size != 0 || size / block_size > sockets.size()) {
        throw InputError{name, fmt::format("{} bytes, and this ROM image must be {} KB", size,
                                           sockets.size() == 1 ? "16" : "16, 32 or 48")};
    }
    for (auto socket = sockets.begin(); !data.at_end(); ++socket) {
        const ByteView rom = data.take(block_size, "a ROM");
        (*socket)->assign(rom.begin(), rom.end());
    }
}

constexpr const char* amsdos_rom_file = "amsdos.rom";

std::string system_rom_file(CpcModel model) {
    return fmt::format("cpc{}.rom", facts_of(model).name);
}

std::filesystem::path usual_rom_folder() {
    if (const char* folder = std::getenv("TRIBEAM_ROMS"); folder != nullptr && *folder != 0) return folder;
    return users_folder("XDG_DATA_HOME", ".local/share") / "tribeam/roms";
}

void drop_empty_sockets(Roms& roms) {
    std::erase_if(roms.upper, [](const auto& socket) { return socket.second.empty(); });
}

}  // namespace

RomFolder::RomFolder(const std::optional<std::filesystem::path>& given)
    : path_{given.value_or(usual_rom_folder())} {
    if (std::error_code ignored; given && std::filesystem::is_regular_file(*given, ignored))
        throw InputError{given->string(), "--roms takes a folder; for one image, use --rom"};
}

Roms RomFolder::load(CpcModel model, bool with_amsdos, std::vector<std::filesystem::path>& read) const {
    Roms roms;
    if (const auto file = find_in_any_case(path_ / system_rom_file(model))) {
        load_rom(read.emplace_back(*file), {&roms.lower, &roms.upper[basic_rom], &roms.upper[amsdos_rom]});
        if (roms.upper[basic_rom].empty())
            throw InputError{file->string(), "16 KB, and it must be 32: the firmware and then BASIC"};
    }
    if (!with_amsdos) {
        roms.upper.erase(amsdos_rom);
    } else if (const auto file = find_in_any_case(path_ / amsdos_rom_file)) {
        load_rom(read.emplace_back(*file), {&roms.upper[amsdos_rom]});
    }
    drop_empty_sockets(roms);
    return roms;
}

std::string RomFolder::advice(CpcModel model, bool with_amsdos, const Roms& roms) const {
    std::vector<std::string> missing;
    if (!has_basic(roms)) missing.push_back(system_rom_file(model));
    if (with_amsdos && !roms.upper.contains(amsdos_rom)) missing.emplace_back(amsdos_rom_file);
    return fmt::format("put {} in {}, or name another folder with --roms or TRIBEAM_ROMS",
                       fmt::join(missing, " and "), path_.string());
}

Roms load_roms(const std::vector<std::string>& arguments, std::vector<std::filesystem::path>& read) {
    Roms roms;
    for (const std::string& argument : arguments) {
        std::uint8_t number = 0;
        const auto [rest, error] =
            std::from_chars(argument.data(), argument.data() + argument.size(), number);
        std::error_code ignored;
        if (error == std::errc{} && *rest == '=' && !std::filesystem::exists(argument, ignored)) {
            load_rom(read.emplace_back(rest + 1), {&roms.upper[number]});
        } else {
            load_rom(read.emplace_back(argument),
                     {&roms.lower, &roms.upper[basic_rom], &roms.upper[amsdos_rom]});
        }
    }
    drop_empty_sockets(roms);
    return roms;
}

}  // namespace tribeam
