#pragma once

// The film player's commands, as in firmware/film/. docs/film-player.md lists them.

#include <string>
#include <vector>

#include "base/symbols.hpp"
#include "scene/baker/piece.hpp"
#include "scene/encoding/banked_data.hpp"

namespace tribeam {

// Each is the distance into a table of jumps.
enum class Order : std::uint8_t {
    begin_frame = 0,
    begin_drawing = 3,
    show_frame = 6,
    run_code = 9,
    store_runs = 12,
    fill = 15,
    fill_again = 18,
    unfill = 21,
    erase = 24,
    erase_slowly = 27,
    restore = 30,
    set_bytes = 33,
    go_to = 36,
    pause = 39,
    load = 42,
    start_disc = 45,
    stop_disc = 48,
    prepare_shown_page = 51,
    start_stream = 54,
    await_stream = 57,
};

// A command, or data that commands refer to.
struct FilmCommand {
    Piece piece{};
    // Indices of others in the same list. The place of each follows the bytes.
    std::vector<std::size_t> targets{};
    SceneSource source{};
    // For a list of records: each triangle's number, by where in the bytes it starts.
    std::vector<std::pair<std::size_t, int>> triangles{};
};
using FilmCommands = std::vector<FilmCommand>;

FilmCommand command(Order order, std::initializer_list<int> bytes = {}, int us = 0);
FilmCommand command_for(Order order, std::size_t target);

// Bytes for an address below the banks.
struct Poke {
    int address = 0;
    Bytes bytes{};
};
// The places of the targets, if any, are written after the bytes.
FilmCommand set_bytes(const Poke& poke, std::vector<std::size_t> targets = {});

// A RAM configuration and an address, for a byte of the banked data.
Bytes place_of(std::size_t offset);

// Appends the commands, and returns where the first starts.
std::size_t lay_out(const FilmCommands& commands, BankedData& data, int part);

// The player without a filler.
std::span<const std::uint8_t> film_code();
const Symbols& film_symbols();

}  // namespace tribeam
