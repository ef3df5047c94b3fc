#pragma once

#include <vector>

#include "base/symbols.hpp"
#include "scene/film/commands.hpp"
#include "scene/polygons/chain.hpp"
#include "scene/shapes/screen.hpp"

namespace tribeam {

// The filler's x and y are bytes. A larger screen is reached through windows, each 256 pixels square.
struct FillWindow {
    static constexpr int size = 256;

    Point corner;
    std::uint8_t column_page = 0;  // that selects it
};

// The build of firmware/lib/fill.s that suits a screen, and its tables for that screen. The polygons player
// has a build of firmware/lib/edges.s in its place.
class Filler {
public:
    explicit Filler(const Screen& screen, PlayerKind kind = PlayerKind::triangles);

    // From left to right, and then the same again for a screen of over 256 lines.
    [[nodiscard]] const std::vector<FillWindow>& windows() const { return windows_; }
    [[nodiscard]] const Symbols& symbols() const { return build_.symbols; }

    // All that puts it into the film player.
    [[nodiscard]] std::vector<Poke> pokes() const;

    bool operator==(const Filler& other) const {
        return screen_ == other.screen_ && &build_ == &other.build_;
    }

private:
    struct Build {
        Bytes code;
        Symbols symbols;
    };
    static const Build& build_for(const Screen& screen, bool paints_edges);

    [[nodiscard]] int column_page(int table) const;
    [[nodiscard]] Poke row_table(int page) const;
    [[nodiscard]] Poke column_table(int page, int first_byte) const;
    [[nodiscard]] Bytes masks(PaintSide side) const;
    [[nodiscard]] std::vector<Poke> code() const;
    [[nodiscard]] Poke entries() const;

    Screen screen_;
    bool paints_edges_;
    const Build& build_;
    int origin_;
    std::vector<FillWindow> windows_;
};

}  // namespace tribeam
