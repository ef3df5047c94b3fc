#include "scene/player/player_disc.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "scene/film/reels.hpp"

namespace tribeam {
namespace {

constexpr std::uint8_t loader_code[] = {
#include "disc_loader_code.inc"
};
constexpr std::uint8_t loader_listing[] = {
#include "disc_loader_symbols.inc"
};

// As firmware/lib/disc_start.s expects.
constexpr std::uint16_t code_load = 0x8000;

static_assert(disc_scene_bytes <= most_disc_banks * bank_bytes);

std::string hex_of(std::size_t bank) {
    return fmt::format("{:02X}", bank_configuration(bank));
}

PlayerFile loader_file(std::size_t banks) {
    const Symbols symbols = parse_symbols("firmware", loader_listing);
    const std::uint16_t start = symbols.at("start");
    PlayerFile file{"DISC.BIN", {std::begin(loader_code), std::end(loader_code)}, start, start};
    const auto setting = [&](const char* name) { return file.data.begin() + (symbols.at(name) - start); };

    constexpr std::size_t banks_in_64_kb = 4;
    const std::size_t expansions = (banks - 1 + banks_in_64_kb - 1) / banks_in_64_kb;
    std::ranges::copy(std::to_string(64 + 64 * expansions), setting("loader_ram_kb"));
    if (banks > most_disc_banks) throw std::invalid_argument{"the player was not built for a disc"};
    auto record = setting("loader_banks");
    for (std::size_t bank = banks; bank-- > 0;) {
        *record++ = bank_configuration(bank);
        record = std::ranges::copy(hex_of(bank), record).out;
    }
    return file;
}

PlayerFile code_file(const PlayerImage& image) {
    Bytes code{image.ram.begin(), image.ram.begin() + image.code_bytes};
    // The loader's screen is empty, so it can stay on show until the first frame is drawn on the other page.
    // The film player always starts so.
    if (const auto call = image.symbols.find("player_first_flip"); call != image.symbols.end()) {
        const std::uint16_t instead = image.symbols.at("player_turn_page");
        code.at(call->second) = instead & 0xff;
        code.at(call->second + 1) = instead >> 8;
    }
    return {"PLAYER.BIN", code, code_load,
            static_cast<std::uint16_t>(code_load + image.symbols.at("disc_start"))};
}

}  // namespace

std::vector<PlayerFile> player_disc_files(const PlayerImage& image) {
    // In the order in which they load, so that the head only moves inwards. A film counts on this order.
    std::vector<PlayerFile> files = bank_files(image);
    files.insert(files.begin(), loader_file(files.size()));
    files.insert(files.end(), image.later_reels.begin(), image.later_reels.end());
    files.push_back(code_file(image));
    return files;
}

}  // namespace tribeam
