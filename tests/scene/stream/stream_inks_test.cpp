// The inks that stand in for a polygon stream's palettes.

#include <catch2/catch.hpp>
#include <set>

#include "base/colours.hpp"
#include "scene/compiler/shade.hpp"
#include "scene/stream/streams.hpp"

using namespace tribeam;
using namespace tribeam::test;

namespace {

// Upright stripes in pens 1 to `count`, below a band of pen 0.
StreamFrame stripes_in(const StPalette& palette, int count) {
    StreamFrame frame{.palette = palette};
    for (int pen = 1; pen <= count; ++pen)
        frame.polygons.push_back(box_of(pen, {16 * (pen - 1), 20}, {16 * pen, 199}));
    return frame;
}

std::uint8_t nearest_ink(int colour) {
    return nearest_firmware_colour((colour >> 8) / 7.0, (colour >> 4 & 7) / 7.0, (colour & 7) / 7.0);
}

double lightness_of(std::uint8_t ink) {
    return colour_of(ink).x;
}

// Of the pairs of pixels side by side or one above the other, those whose ST colours differ.
struct Boundaries {
    double all = 0;
    double lost = 0;
    double lost_by_nearest = 0;

    void add(const ScenePage& page, const StPalette& palette, const Inks& inks) {
        constexpr Screen screen = PolygonStream::screen;
        const auto add_pair = [&](int one, int other) {
            if (palette[one] == palette[other]) return;
            ++all;
            if (inks[one] == inks[other]) ++lost;
            if (nearest_ink(palette[one]) == nearest_ink(palette[other])) ++lost_by_nearest;
        };
        std::array<int, screen.width()> pens{};
        for (int y = 0; y < screen.lines; ++y) {
            for (int x = 0; x < screen.width(); ++x) {
                const int above = std::exchange(pens[x], screen.pen_at(page, {x, y}));
                if (y > 0) add_pair(pens[x], above);
                if (x > 0) add_pair(pens[x], pens[x - 1]);
            }
        }
    }
};

std::map<int, int> inks_of_colours_in_view(const ScenePage& page, const StPalette& palette,
                                           const Inks& inks) {
    std::map<int, int> seen;
    for (const std::uint8_t byte : std::set(page.begin(), page.end())) {
        for (const int x : {0, 1}) {
            const int pen = PolygonStream::screen.pen_at({byte}, {x, 0});
            seen[palette[pen]] = inks[pen];
        }
    }
    return seen;
}

}  // namespace

TEST_CASE("The colours that both machines have are kept") {
    const StPalette palette{0x000, 0x007, 0x700, 0x707, 0x070, 0x077, 0x770, 0x777, 0x666};
    const Inks inks = stream_scene("a", {{stripes_in(palette, 9)}}).inks;
    CHECK(Inks{inks.begin(), inks.begin() + 8} == Inks{0, 2, 6, 8, 18, 20, 24, 26});
    CHECK(inks[8] != inks[7]);
}

TEST_CASE("Shades that touch get different inks in their order of lightness, where the nearest would merge") {
    const StPalette palette =
        GENERATE(StPalette{0, 0x232, 0x343, 0x454, 0x565}, StPalette{0, 0x520, 0x630, 0x740, 0x750},
                 StPalette{0, 0x123, 0x234, 0x345, 0x456});
    REQUIRE(nearest_ink(palette[2]) == nearest_ink(palette[3]));
    const Inks inks = stream_scene("a", {{stripes_in(palette, 4)}}).inks;
    for (int pen = 0; pen < 4; ++pen) CHECK(lightness_of(inks[pen]) < lightness_of(inks[pen + 1]));
}

TEST_CASE("A colour keeps its ink when it moves to another pen and gets other neighbours") {
    const Scene scene = stream_scene(
        "a", {{stripes_in({0, 0x333, 0x444, 0x555}, 3), stripes_in({0, 0x444, 0x700, 0x333, 0x444}, 4)}});
    CHECK(scene.inks_of(1)[1] == scene.inks_of(0)[2]);
    CHECK(scene.inks_of(1)[4] == scene.inks_of(0)[2]);
    CHECK(scene.inks_of(1)[3] == scene.inks_of(0)[1]);
}

TEST_CASE("In a fade to black no pen gets lighter, and the picture dims by steps") {
    const StPalette full{0, 0x247, 0x467, 0x730, 0x752, 0x776, 0x363};
    PolygonStream stream{std::vector(20, stripes_in(full, 6))};
    for (int step = 1; step <= 7; ++step) {
        StPalette palette{};
        for (std::size_t pen = 0; pen < palette.size(); ++pen) {
            for (const int gun : {0, 4, 8}) palette[pen] |= std::max(0, (full[pen] >> gun & 7) - step) << gun;
        }
        stream.frames.push_back(stripes_in(palette, 6));
    }
    const Scene scene = stream_scene("a", stream);
    int dimmer_frames = 0;
    for (std::size_t frame = 1; frame < scene.frames.size(); ++frame) {
        if (scene.inks_of(frame) != scene.inks_of(frame - 1)) ++dimmer_frames;
        for (int pen = 0; pen <= 6; ++pen)
            CHECK(lightness_of(scene.inks_of(frame)[pen]) <= lightness_of(scene.inks_of(frame - 1)[pen]));
    }
    CHECK(dimmer_frames >= 5);
    CHECK(scene.styles.back().inks == Inks(16, 0));
}

TEST_CASE("The ST-NICCC film keeps nearly all its boundaries, and no colour in view changes its ink") {
    const std::optional<PolygonStream> film = st_niccc_film();
    if (!film) return;
    const Scene scene = stream_scene("a", *film);
    Boundaries boundaries;
    int flickers = 0;
    const auto in_view = [&](std::size_t frame) {
        return inks_of_colours_in_view(scene.pictures->at(frame), film->frames[frame].palette,
                                       scene.inks_of(frame));
    };
    for (std::size_t frame = 0; frame < scene.frames.size(); ++frame) {
        boundaries.add(scene.pictures->at(frame), film->frames[frame].palette, scene.inks_of(frame));
        if (frame == 0 || scene.inks_of(frame) == scene.inks_of(frame - 1)) continue;
        const std::map<int, int> before = in_view(frame - 1);
        for (const auto& [colour, ink] : in_view(frame))
            flickers += before.contains(colour) && before.at(colour) != ink ? 1 : 0;
    }
    CHECK(boundaries.lost_by_nearest / boundaries.all == Approx(0.266).margin(0.001));
    CHECK(boundaries.lost / boundaries.all < 0.04);
    CHECK(flickers == 0);
}
