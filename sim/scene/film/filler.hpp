#pragma once

#include <vector>

#include "base/symbols.hpp"
#include "scene/film/commands.hpp"
#include "scene/shapes/screen.hpp"

namespace tribeam {

// The filler's x and y are bytes. A larger screen is reached through windows, each 256 pixels square.
struct FillWindow {
    static constexpr int size = 256;

    Point corner;
    std::uint8_t column_page = 0;  // that selects it
};

// The build of firmware/lib/fill.s that suits a screen, and its tables for that screen.
class Filler {
public:
    explicit Filler(const Screen& screen);

    // From left to right, and then the same again for a screen of over 256 lines.
    [[nodiscard]] const std::vector<FillWindow>& windows() const { return windows_; }
    // If so, every row costs more.
    [[nodiscard]] bool is_any_width() const { return is_any_width_; }
    [[nodiscard]] const Symbols& symbols() const { return build_.symbols; }

    // All that puts it into the film player.
    [[nodiscard]] std::vector<Poke> pokes() const;

private:
    struct Build {
        Bytes code;
        Symbols symbols;
    };
    static const Build& build_for(int mode, bool is_any_width);

    [[nodiscard]] int first_column_page() const;
    [[nodiscard]] Poke row_table(int page) const;
    [[nodiscard]] Poke column_table(int page, int first_byte) const;
    [[nodiscard]] std::vector<Poke> code() const;
    [[nodiscard]] Poke entries() const;

    Screen screen_;
    bool is_any_width_;
    const Build& build_;
    int origin_;
    std::vector<FillWindow> windows_;
};

}  // namespace tribeam
