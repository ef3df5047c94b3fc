#include "media/rom.hpp"

#include <charconv>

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

}  // namespace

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
            load_rom(read.emplace_back(argument), {&roms.lower, &roms.upper[0], &roms.upper[7]});
        }
    }
    std::erase_if(roms.upper, [](const auto& socket) { return socket.second.empty(); });
    return roms;
}

}  // namespace tribeam
