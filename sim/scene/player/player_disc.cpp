#include "scene/player/player_disc.hpp"

#include <fmt/core.h>

#include "base/basic_text.hpp"
#include "scene/encoding/banks.hpp"

namespace tribeam {
namespace {

// As firmware/lib/disc_start.s expects.
constexpr std::uint16_t code_load = 0x8000;

std::string select(std::size_t bank) {
    return fmt::format("OUT &7F00,&{:02X}", bank_configuration(bank));
}

std::string file_name(std::size_t bank) {
    return fmt::format("BANK{:02X}.BIN", bank_configuration(bank));
}

Bytes loader(std::size_t banks, std::uint16_t entry) {
    std::vector<std::string> lines{"MEMORY &3FFF"};
    // A bank that the machine lacks is another's alias, and gets that one's mark.
    for (std::size_t bank = banks; banks > 1 && bank-- > 0;)
        lines.push_back(fmt::format("{}:POKE &4000,{}", select(bank), bank));
    const std::size_t ram_kb = 64 + (banks + 2) / 4 * 64;
    for (std::size_t bank = 1; bank < banks; ++bank) {
        lines.push_back(fmt::format("{}:IF PEEK(&4000)<>{} THEN {}:PRINT\"This needs {}K of RAM.\":END",
                                    select(bank), bank, select(0), ram_kb));
    }
    for (std::size_t bank = banks; bank-- > 0;)
        lines.push_back(fmt::format("{}:LOAD\"{}\",&4000", select(bank), file_name(bank)));
    lines.push_back(fmt::format("LOAD\"PLAYER.BIN\",&{:04X}", code_load));
    lines.push_back(fmt::format("CALL &{:04X}", entry));
    return basic_text(lines);
}

}  // namespace

std::vector<PlayerFile> player_disc_files(const PlayerImage& image) {
    const std::size_t banks = (image.scene_bytes + bank_bytes - 1) / bank_bytes;
    const auto entry = static_cast<std::uint16_t>(code_load + image.symbols.at("disc_start"));
    std::vector<PlayerFile> files{{"DISC.BAS", loader(banks, entry)}};
    // In the order in which they load, so that the head only moves inwards.
    for (std::size_t bank = banks; bank-- > 0;) {
        const auto data = image.ram.begin() + bank_address(bank);
        files.push_back({file_name(bank),
                         {data, data + std::min(bank_bytes, image.scene_bytes - bank * bank_bytes)},
                         bank_window});
    }
    files.push_back(
        {"PLAYER.BIN", {image.ram.begin(), image.ram.begin() + image.code_bytes}, code_load, entry});
    return files;
}

}  // namespace tribeam
