#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "scene/stream/polygon_stream.hpp"

namespace tribeam {

// An ST colour from when it comes into view until it has left. It may move from pen to pen meanwhile, since
// a stream can use its pens as a cache of colours.
struct ColourSpell {
    // With another spell, in pixels.
    struct Contact {
        double boundary = 0;  // summed over the frames
        double fade = 0;      // that go from one colour to the other because the palette changes
    };

    std::uint16_t colour = 0;
    double area = 0;  // in pixels, summed over the frames
    std::map<std::size_t, Contact> contacts{};
};

// Frames in a row that have one palette.
struct PaletteStretch {
    StPalette palette{};
    std::size_t frames = 0;
    std::array<std::optional<std::size_t>, 16> spell_of_pen{};  // none for a pen that is not in view
};

struct ColourUse {
    std::vector<ColourSpell> spells;
    std::vector<PaletteStretch> stretches;
};

// Takes each frame's right picture. Pen 0 is always in view, as the border.
ColourUse colour_use_of(const PolygonStream& stream, std::span<const ScenePage> pictures);

}  // namespace tribeam
