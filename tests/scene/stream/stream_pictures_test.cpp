// A polygon stream's right pictures.

#include "scene/stream/stream_pictures.hpp"

#include <catch2/catch.hpp>
#include <random>

#include "scene/stream/streams.hpp"

using namespace tribeam;
using namespace tribeam::test;

namespace {

constexpr Screen cpc_screen = PolygonStream::screen;

// Counts the edges that a ray to the right crosses. A quotient that is exactly on the point is computed
// exactly.
bool holds(const StreamPolygon& polygon, double x, double y) {
    bool is_inside = false;
    for (Point from = polygon.corners.back(); const Point to : polygon.corners) {
        if ((from.y > y) != (to.y > y) && x < from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y))
            is_inside = !is_inside;
        from = to;
    }
    return is_inside;
}

int pen_by_the_rule(const PolygonStream& stream, std::size_t frame, Point pixel) {
    const std::vector<StreamPolygon>& polygons = stream.frames[frame].polygons;
    const auto last = std::find_if(polygons.rbegin(), polygons.rend(), [&](const StreamPolygon& polygon) {
        return holds(polygon, 2 * pixel.x + 1, pixel.y + 0.5);
    });
    if (last != polygons.rend()) return last->pen;
    return stream.frames[frame].clears || frame == 0 ? 0 : pen_by_the_rule(stream, frame - 1, pixel);
}

int wrong_pixels(const PolygonStream& stream, std::size_t frame_step) {
    const std::vector<ScenePage> pictures = right_pictures(stream);
    int wrong = 0;
    for (std::size_t frame = 0; frame < stream.frames.size(); frame += frame_step) {
        for (int y = 0; y < cpc_screen.lines; ++y) {
            for (int x = 0; x < cpc_screen.width(); ++x)
                wrong +=
                    cpc_screen.pen_at(pictures.at(frame), {x, y}) == pen_by_the_rule(stream, frame, {x, y})
                        ? 0
                        : 1;
        }
    }
    return wrong;
}

}  // namespace

TEST_CASE("A pixel whose point is on an upright edge belongs to what is on the right") {
    const ScenePage page = right_pictures({{StreamFrame{.polygons{box_of(5, {3, 1}, {7, 2})}}}}).at(0);
    ScenePage expected{};
    cpc_screen.plot(expected, {1, 1}, 5);
    cpc_screen.plot(expected, {2, 1}, 5);
    CHECK((page == expected));
}

TEST_CASE("Tangled polygons, over the frame before or over pen 0, follow the even-odd rule") {
    std::mt19937 random{Catch::rngSeed()};
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    PolygonStream stream;
    for (int number = 0; number < 24; ++number) {
        StreamFrame frame{.clears = number % 4 == 3};
        // Small ones have many points on their edges, and corners that coincide.
        for (const Point size : {Point{256, 200}, Point{256, 200}, Point{24, 24}, Point{6, 6}}) {
            StreamPolygon polygon{below(16), std::vector<Point>(3 + below(13))};
            for (Point& corner : polygon.corners) corner = {below(size.x), below(size.y)};
            frame.polygons.push_back(polygon);
        }
        stream.frames.push_back(frame);
    }
    CHECK(wrong_pixels(stream, 1) == 0);
}

TEST_CASE("The example stream's pictures follow the rule") {
    CHECK(wrong_pixels(read_stream(tunnel), 9) == 0);
}

TEST_CASE("The ST-NICCC film's pictures follow the rule, and have about their published number of runs") {
    const std::optional<PolygonStream> film = st_niccc_film();
    if (!film) return;
    CHECK(wrong_pixels(*film, 97) == 0);
    double runs = 0;
    for (const ScenePage& page : right_pictures(*film)) {
        for (int y = 0; y < cpc_screen.lines; ++y) {
            for (int x = 0, before = -1; x < cpc_screen.width(); ++x) {
                const int pen = cpc_screen.pen_at(page, {x, y});
                if (std::exchange(before, pen) != pen) ++runs;
            }
        }
    }
    CHECK(runs / 1800 == Approx(1547).epsilon(0.005));
}

TEST_CASE("Mirrored or backwards, each picture keeps its pens and its inks") {
    const Scene scene = stream_scene("a", read_stream(tunnel));
    const Scene mirror = mirrored(scene);
    const Scene backwards = reversed(scene);
    const std::size_t last = scene.frames.size() - 1;
    for (const std::size_t frame : {std::size_t{0}, std::size_t{47}, last}) {
        const ScenePage& page = scene.pictures->at(frame);
        ScenePage swapped{};
        for (int y = 0; y < cpc_screen.lines; ++y) {
            for (int x = 0; x < cpc_screen.width(); ++x)
                cpc_screen.plot(swapped, {127 - x, y}, cpc_screen.pen_at(page, {x, y}));
        }
        CHECK((mirror.pictures->at(frame) == swapped));
        CHECK(mirror.inks_of(frame) == scene.inks_of(frame));
        CHECK((backwards.pictures->at(last - frame) == page));
        CHECK(backwards.inks_of(last - frame) == scene.inks_of(frame));
    }
    CHECK(backwards.inks == scene.inks_of(last));
}
