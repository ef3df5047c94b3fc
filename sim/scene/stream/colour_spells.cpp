#include "scene/stream/colour_spells.hpp"

namespace tribeam {
namespace {

constexpr Screen stream_screen = PolygonStream::screen;
constexpr int stream_pens = stream_screen.pens();
// A colour that is back in view within this many frames is remembered, so its spell goes on.
constexpr std::size_t remembered_frames = 50;

using PenCounts = std::array<std::int64_t, stream_pens>;

// The left and the right pixel of each byte.
const auto pens_of_byte = [] {
    std::array<std::array<std::uint8_t, 2>, 256> pens{};
    ScenePage page{};
    for (std::size_t byte = 0; byte < pens.size(); ++byte) {
        page[0] = byte;
        for (const int x : {0, 1}) pens[byte][x] = stream_screen.pen_at(page, {x, 0});
    }
    return pens;
}();

struct PenTally {
    PenCounts area{};
    // A pair's boundary is split between its two orders. The diagonal means nothing.
    std::array<PenCounts, stream_pens> boundary{};

    void add(const ScenePage& page) {
        for (int y = 0; y < stream_screen.lines; ++y) {
            const std::uint8_t* const row = &page[stream_screen.row_start(y)];
            const std::uint8_t* const above = &page[stream_screen.row_start(std::max(y - 1, 0))];
            // Most of a picture is flat, so bytes are taken in runs.
            for (int x = 0, end = 0; x < stream_screen.row_bytes; x = end) {
                while (end < stream_screen.row_bytes && row[end] == row[x] && above[end] == above[x]) ++end;
                const auto [left, right] = pens_of_byte[row[x]];
                const int bytes = end - x;
                area[left] += bytes;
                area[right] += bytes;
                boundary[left][right] += 2 * bytes - 1;
                boundary[left][pens_of_byte[above[x]][0]] += bytes;
                boundary[right][pens_of_byte[above[x]][1]] += bytes;
                if (x > 0) ++boundary[left][pens_of_byte[row[x - 1]][1]];
            }
        }
    }
};

PenCounts pixels_that_keep_their_pen(const ScenePage& before, const ScenePage& after) {
    PenCounts kept{};
    for (int y = 0; y < stream_screen.lines; ++y) {
        for (int x = 0; x < stream_screen.width(); ++x) {
            const int place = stream_screen.byte_of({x, y});
            const int pen = pens_of_byte[before[place]][x % 2];
            if (pen == pens_of_byte[after[place]][x % 2]) ++kept[pen];
        }
    }
    return kept;
}

class SpellFinder {
public:
    explicit SpellFinder(std::span<const ScenePage> pictures) : pictures_{pictures} {}

    void add_stretch(const StPalette& palette, std::size_t first, std::size_t end) {
        PenTally tally;
        for (const ScenePage& page : pictures_.subspan(first, end - first)) tally.add(page);
        PaletteStretch stretch{palette, end - first};
        for (int pen = 0; pen < stream_pens; ++pen) {
            if (tally.area[pen] == 0 && pen != 0) continue;
            const std::size_t spell = spell_of(palette[pen], first, end);
            stretch.spell_of_pen[pen] = spell;
            use_.spells[spell].area += static_cast<double>(tally.area[pen]);
            for (int other = 0; other < pen; ++other) {
                add_contact(spell, stretch.spell_of_pen[other], &ColourSpell::Contact::boundary,
                            tally.boundary[pen][other] + tally.boundary[other][pen]);
            }
        }
        if (first > 0) {
            const PenCounts kept = pixels_that_keep_their_pen(pictures_[first - 1], pictures_[first]);
            for (int pen = 0; pen < stream_pens; ++pen) {
                add_contact(stretch.spell_of_pen[pen], use_.stretches.back().spell_of_pen[pen],
                            &ColourSpell::Contact::fade, kept[pen]);
            }
        }
        use_.stretches.push_back(stretch);
    }

    ColourUse result() && { return std::move(use_); }

private:
    struct Sighting {
        std::size_t spell = 0;
        std::size_t end = 0;  // of the last stretch that showed it
    };

    std::size_t spell_of(std::uint16_t colour, std::size_t first, std::size_t end) {
        const auto [found, is_new] = latest_.try_emplace(colour);
        Sighting& sighting = found->second;
        if (is_new || sighting.end + remembered_frames < first) {
            sighting.spell = use_.spells.size();
            use_.spells.push_back({colour});
        }
        sighting.end = end;
        return sighting.spell;
    }

    void add_contact(std::optional<std::size_t> one, std::optional<std::size_t> other,
                     double ColourSpell::Contact::*kind, std::int64_t pixels) {
        if (!one || !other || one == other || pixels == 0) return;
        use_.spells[*one].contacts[*other].*kind += static_cast<double>(pixels);
        use_.spells[*other].contacts[*one].*kind += static_cast<double>(pixels);
    }

    std::span<const ScenePage> pictures_;
    std::map<std::uint16_t, Sighting> latest_;  // by colour
    ColourUse use_;
};

}  // namespace

ColourUse colour_use_of(const PolygonStream& stream, std::span<const ScenePage> pictures) {
    const std::vector<StreamFrame>& frames = stream.frames;
    SpellFinder finder{pictures};
    for (std::size_t first = 0, end = 0; first < frames.size(); first = end) {
        while (end < frames.size() && frames[end].palette == frames[first].palette) ++end;
        finder.add_stretch(frames[first].palette, first, end);
    }
    return std::move(finder).result();
}

}  // namespace tribeam
