#pragma once

#include <span>

#include "base/files.hpp"

namespace tribeam {

// The bytes of a page that hold one line of every character row, before and after a frame.
struct PageChange {
    static constexpr int size = 2048;

    std::span<const std::uint8_t> before;
    std::span<const std::uint8_t> after;

    [[nodiscard]] bool changes(int place) const { return before[place] != after[place]; }
    // The first change at or after a place, or `size`.
    [[nodiscard]] int next_change(int place) const {
        while (place < size && !changes(place)) ++place;
        return place;
    }
    // How many bytes from there on become the same, short of `end`.
    [[nodiscard]] int equal_from(int place, int end) const {
        int count = 0;
        while (place + count < end && after[place + count] == after[place]) ++count;
        return count;
    }
};

// Scene data, and the microseconds that the Z80 takes over it.
struct Piece {
    Bytes bytes{};
    int time = 0;
    bool erases = false;

    // With a command's first bytes before it.
    [[nodiscard]] Piece after(std::initializer_list<int> head) const {
        Piece piece = *this;
        piece.bytes.insert(piece.bytes.begin(), head.begin(), head.end());
        return piece;
    }

    void add(std::initializer_list<int> more, int us) {
        for (const int byte : more) bytes.push_back(byte);
        time += us;
    }
};

}  // namespace tribeam
