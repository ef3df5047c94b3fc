// The bytes of a polygon stream.

#include <catch2/catch.hpp>
#include <set>

#include "base/input_error.hpp"
#include "scene/stream/streams.hpp"

using namespace tribeam;
using namespace tribeam::test;

namespace {

std::string refusal_of(const Bytes& bytes) {
    try {
        parse_stream("a", bytes);
    } catch (const InputError& error) {
        return error.what();
    }
    return "(accepted)";
}

// clang-format off
const Bytes two_frames{
    0x03, 0x40, 0x01, 0x07, 0x21, 0xf8, 0x8b, 0x13, 1, 2, 3, 4, 255, 199, 0xff,
    0x04, 3, 10, 20, 30, 40, 50, 60, 0xf4, 2, 0, 1, 0, 0xfd};
// clang-format on

}  // namespace

TEST_CASE("A stream's frames have flags, palette changes, and corners in place or by index") {
    StPalette palette{};
    palette[1] = 0x721;
    palette[15] = 0x003;
    const PolygonStream expected{{{true, false, palette, {{1, {{1, 2}, {3, 4}, {255, 199}}}}},
                                  {false, true, palette, {{15, {{50, 60}, {10, 20}, {30, 40}, {10, 20}}}}}}};
    CHECK(parse_stream("a", two_frames) == expected);

    Bytes padded = two_frames;
    padded.resize(100, 0x77);
    CHECK(parse_stream("a", padded) == expected);
}

TEST_CASE("After the block marker, the next frame starts at a multiple of 64 KB") {
    Bytes bytes(0x10000, 0x77);
    bytes[0] = 1;
    bytes[1] = 0xfe;
    CHECK(refusal_of(bytes) ==
          "a, frame 1, byte 65536: cut short: the file ends before this frame, and none was marked as the "
          "last");
    bytes.insert(bytes.end(), two_frames.begin(), two_frames.end());
    CHECK(parse_stream("a", bytes).frames.size() == 3);
}

TEST_CASE("A block marker in a block's last byte skips nothing") {
    // Each frame takes 16 bytes.
    const StreamFrame frame{.polygons{{1, {{0, 0}, {9, 0}, {0, 9}}}, {2, {{9, 9}, {9, 0}, {0, 9}}}}};
    const PolygonStream stream{std::vector(4097, frame)};
    Bytes bytes = write_stream(stream);
    REQUIRE(bytes.size() == 0x10010);
    bytes[0xffff] = 0xfe;
    CHECK(parse_stream("a", bytes) == stream);
}

TEST_CASE("A written stream reads back the same, and no frame crosses a block's end") {
    const PolygonStream once = read_stream(tunnel);
    CHECK(write_stream(once) == read_file(tunnel, most_stream_bytes));

    PolygonStream twice = once;
    twice.frames.insert(twice.frames.end(), once.frames.begin(), once.frames.end());
    const Bytes bytes = write_stream(twice);
    CHECK(parse_stream("a", bytes) == twice);
    CHECK_THAT(refusal_of({bytes.begin(), bytes.begin() + 0x10000}), Catch::Contains("before this frame"));
}

TEST_CASE("What the format cannot hold is not written") {
    const auto polygon =
        GENERATE(box_of(1, {0, 0}, {256, 9}), box_of(1, {0, 0}, {9, 200}), box_of(16, {0, 0}, {9, 9}),
                 StreamPolygon{1, std::vector<Point>(2)}, StreamPolygon{15, std::vector<Point>(13)});
    const PolygonStream stream{{StreamFrame{.polygons{polygon}}}};
    CHECK_THROWS_AS(write_stream(stream), std::invalid_argument);
}

TEST_CASE("A broken stream is refused with the frame and the byte") {
    const auto with = [](std::size_t place, std::uint8_t byte) {
        Bytes bytes = two_frames;
        bytes.at(place) = byte;
        return refusal_of(bytes);
    };
    CHECK(refusal_of({}) == "a, frame 0, byte 0: the file is empty");
    CHECK(with(13, 200) ==
          "a, frame 0, byte 13: the corner 255,200 is off the screen, whose last row is 199");
    CHECK(with(18, 255) == "a, frame 1, byte 18: the corner 10,255 is off the screen, whose last row is 199");
    CHECK(with(24, 3) == "a, frame 1, byte 24: index 3 is past the frame's list of 3 corners");
    CHECK(with(7, 0x12) == "a, frame 0, byte 7: a polygon has 3 to 15 corners, not 2");
    CHECK(with(15, 8) == "a, frame 1, byte 15: a frame starts with flags from 0 to 7, not 8");
}

TEST_CASE("A stream that is cut short anywhere is refused at its end") {
    const int size = GENERATE(range(1, static_cast<int>(two_frames.size())));
    CHECK_THAT(refusal_of({two_frames.begin(), two_frames.begin() + size}),
               Catch::StartsWith("a, frame " + std::to_string(size / 15) + ", byte " + std::to_string(size) +
                                 ": cut short"));
}

TEST_CASE("A stream has at most 10,000 frames and 4 MB") {
    PolygonStream stream{std::vector<StreamFrame>(10'000)};
    CHECK(refusal_of(write_stream(stream)) == "(accepted)");
    stream.frames.emplace_back();
    CHECK(refusal_of(write_stream(stream)) ==
          "a, frame 10000, byte 20000: a stream has at most 10000 frames");

    const ScratchFolder folder;
    CHECK_THROWS_WITH(read_stream(folder.write("a.niccc", std::string(most_stream_bytes + 1, '\0'))),
                      Catch::Contains("the limit of 4096 KB"));
}

TEST_CASE("The example stream has frames with and without each flag") {
    std::set<bool> clears;
    std::set<bool> is_indexed;
    std::set<StPalette> palettes;
    for (const StreamFrame& frame : read_stream(tunnel).frames) {
        clears.insert(frame.clears);
        is_indexed.insert(frame.is_indexed);
        palettes.insert(frame.palette);
    }
    CHECK(clears.size() == 2);
    CHECK(is_indexed.size() == 2);
    CHECK(palettes.size() > 10);
}

TEST_CASE("The ST-NICCC film has its published numbers of frames, polygons and palettes") {
    const std::optional<PolygonStream> film = st_niccc_film();
    if (!film) return;
    std::size_t most_polygons = 0;
    std::size_t most_corners = 0;
    int changes = 0;
    for (StPalette before{}; const StreamFrame& frame : film->frames) {
        most_polygons = std::max(most_polygons, frame.polygons.size());
        for (const StreamPolygon& polygon : frame.polygons)
            most_corners = std::max(most_corners, polygon.corners.size());
        if (std::exchange(before, frame.palette) != frame.palette) ++changes;
    }
    CHECK(film->frames.size() == 1800);
    CHECK(film->polygons() == 75'340);
    CHECK(most_polygons == 164);
    CHECK(most_corners == 7);
    CHECK(std::ranges::count(film->frames, true, &StreamFrame::clears) == 995);
    CHECK(changes == 108);
}
