#pragma once

#include <array>
#include <vector>

#include "base/symbols.hpp"
#include "scene/baker/piece.hpp"

namespace tribeam {

// The encoder for firmware/baked/runs.s. Show it a scene's differences, let it choose, and then encode them.
class RunTokens {
public:
    RunTokens();

    void learn(const PageChange& difference);
    // Keeps the shapes that came up most.
    void choose();

    [[nodiscard]] Piece encode(const PageChange& difference) const;
    // What goes at run_tokens.
    [[nodiscard]] Bytes tables(const Symbols& symbols) const;

private:
    static constexpr int longest = 12;

    struct Shape {
        int lead = 0;  // bytes from the data, 0 or 1
        int count = 0;
        int value = 0;
        int trail = 0;

        [[nodiscard]] int length() const { return lead + count + trail; }
        [[nodiscard]] int number() const { return ((value * (longest + 1) + count) * 2 + lead) * 2 + trail; }
        static Shape numbered(int n) {
            return {n >> 1 & 1, n / 4 % (longest + 1), n / 4 / (longest + 1), n & 1};
        }
    };
    struct Run {
        int place = 0;
        Shape shape;
    };

    [[nodiscard]] std::vector<Run> shortest_cover(const PageChange& difference) const;

    // By a shape's number. Token 0 means that it has none.
    std::vector<int> uses_;
    std::vector<std::uint8_t> tokens_;
};

}  // namespace tribeam
