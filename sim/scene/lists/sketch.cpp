#include "scene/lists/sketch.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "base/colours.hpp"
#include "scene/lists/triangle_list.hpp"
#include "scene/shapes/convex.hpp"

namespace tribeam {
namespace {

constexpr int last_pixel = 255;
constexpr int farthest = Triangle::farthest;

Point point_of(const glm::dvec3& place) {
    return {static_cast<std::uint8_t>(std::lround(place.x)), static_cast<std::uint8_t>(std::lround(place.y))};
}

}  // namespace

InputError unsupported_screen(const std::string& place, const std::string& screen) {
    return {place, screen + ", and the player has only mode 1 at 256x256"};
}

Sketch::Sketch(std::string name, Warn warn)
    : scene_{.source = std::move(name), .frames{}}, warn_{std::move(warn)} {}

void Sketch::start_picture(const std::string& place, int mirroring) {
    if (mirroring < 0 || mirroring > 2)
        throw InputError{place, fmt::format("modeRendu is {}, outside 0 to 2", mirroring)};
    if (scene_.frames.size() > max_frame_number) {
        throw InputError{place, fmt::format("more than the limit of {} frames", max_frame_number + 1)};
    }
    mirroring_ = mirroring;
    scene_.frames.emplace_back();
}

void Sketch::add(const std::string& place, const Corners& corners, int pen) {
    if (pen < 0 || pen > 15) throw InputError{place, fmt::format("pen {} is outside 0 to 3", pen)};
    if (pen > 3) throw unsupported_screen(place, fmt::format("pen {} is for mode 0", pen));
    if (++triangles_ > max_listed_triangles) {
        throw InputError{place, fmt::format("more than the limit of {} triangles", max_listed_triangles)};
    }
    for (const glm::ivec2& corner : corners) {
        if (std::min(corner.x, corner.y) < -farthest || std::max(corner.x, corner.y) > farthest) {
            throw InputError{place, fmt::format("a corner is more than {} pixels off the screen", farthest)};
        }
    }
    add_clipped(corners, pen);
    if (mirroring_ == 0) return;

    Corners copy = corners;
    for (glm::ivec2& corner : copy) corner[mirroring_ - 1] = last_pixel - corner[mirroring_ - 1];
    if (mirroring_ == 2) std::swap(copy[0], copy[2]);
    add_clipped(copy, pen);
}

void Sketch::add_clipped(const Corners& corners, std::uint8_t pen) {
    ConvexPolygon polygon;
    for (const glm::ivec2& corner : corners) polygon.emplace_back(corner, 0);
    for (const glm::dvec3& axis : {glm::dvec3{1, 0, 0}, glm::dvec3{0, 1, 0}}) {
        polygon = clipped(clipped(polygon, {}, axis), glm::dvec3{last_pixel}, -axis);
    }
    for (const auto& [a, b, c] : fan_of(polygon)) {
        scene_.frames.back().push_back({{point_of(a), point_of(b), point_of(c)}, pen, pen});
    }
}

void Sketch::set_inks(const Inks& inks) {
    if (!inks_) inks_ = inks;
    inks_differ_ = inks_differ_ || inks != inks_;
}

std::uint8_t Sketch::ink_for_plus_colour(int red, int green, int blue) {
    has_plus_colours_ = true;
    return nearest_firmware_colour(red / 15.0, green / 15.0, blue / 15.0);
}

Scene Sketch::finish() && {
    if (triangles_ == 0) throw InputError{scene_.source, "found no triangles"};
    if (inks_differ_)
        warn_(scene_.source + ": its pictures have different palettes; all get the first one's");
    if (has_plus_colours_)
        warn_(scene_.source + ": its colours are for the CPC Plus; each gets the nearest of the 27");
    scene_.inks = inks_.value_or(default_inks(1));
    return std::move(scene_);
}

}  // namespace tribeam
