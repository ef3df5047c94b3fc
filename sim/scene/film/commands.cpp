#include "scene/film/commands.hpp"

#include <algorithm>

#include "scene/encoding/record_kinds.hpp"

namespace tribeam {
namespace {

constexpr std::size_t place_bytes = 3;

}  // namespace

FilmCommand command(Order order, std::initializer_list<int> bytes, int us) {
    FilmCommand made;
    made.piece.add({static_cast<int>(order)}, us);
    made.piece.add(bytes, 0);
    return made;
}

FilmCommand command_for(Order order, std::size_t target) {
    FilmCommand made = command(order);
    made.targets = {target};
    return made;
}

FilmCommand set_bytes(const Poke& poke, std::vector<std::size_t> targets) {
    FilmCommand made = command(Order::set_bytes);
    Bytes& bytes = made.piece.bytes;
    put_word(bytes, poke.address);
    put_word(bytes, static_cast<int>(poke.bytes.size() + place_bytes * targets.size()));
    bytes.insert(bytes.end(), poke.bytes.begin(), poke.bytes.end());
    made.targets = std::move(targets);
    return made;
}

Bytes place_of(std::size_t offset) {
    Bytes place{bank_configuration(offset / bank_bytes)};
    put_word(place, static_cast<int>(bank_window + offset % bank_bytes));
    return place;
}

std::size_t lay_out(const FilmCommands& commands, BankedData& data, int part) {
    std::vector<std::size_t> starts;
    for (const FilmCommand& one : commands) {
        Bytes bytes = one.piece.bytes;
        bytes.resize(bytes.size() + place_bytes * one.targets.size());
        const std::size_t start = starts.emplace_back(data.append(bytes, {one.source.frame, {}, part}));
        for (const auto& [offset, triangle] : one.triangles)
            data.mark(start + offset, {one.source.frame, triangle, part});
    }
    // A target one past the last command is whatever comes next.
    starts.push_back(data.bytes.size());
    for (std::size_t i = 0; i < commands.size(); ++i) {
        auto place = data.bytes.begin() + starts[i] + commands[i].piece.bytes.size();
        for (const std::size_t target : commands[i].targets)
            place = std::ranges::copy(place_of(starts.at(target)), place).out;
    }
    return starts.front();
}

std::span<const std::uint8_t> film_code() {
    static constexpr std::uint8_t code[] = {
#include "film_code.inc"
    };
    return code;
}

const Symbols& film_symbols() {
    static constexpr std::uint8_t listing[] = {
#include "film_symbols.inc"
    };
    static const Symbols symbols = parse_symbols("firmware", listing);
    return symbols;
}

}  // namespace tribeam
