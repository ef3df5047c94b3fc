#include "scene/lists/sketch.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "base/colours.hpp"
#include "scene/lists/triangle_list.hpp"
#include "scene/shapes/convex.hpp"

namespace tribeam {
namespace {

constexpr int last_byte_coordinate = 255;
constexpr int farthest = Triangle::farthest;
constexpr std::array<std::uint8_t, 16> editors_inks{1, 24, 20, 6, 26, 0, 2, 7, 10, 12, 14, 16, 18, 22, 1, 14};

// The editor turns a picture upside down about line 127.5, however many lines the screen has.
Triangle mirror_image(Triangle triangle, int mirroring, const Screen& screen) {
    for (Point& corner : triangle.corners) {
        if (mirroring == 1) corner.x = screen.width() - 1 - corner.x;
        if (mirroring == 2) corner.y = last_byte_coordinate - corner.y;
    }
    if (mirroring == 2) std::swap(triangle.corners[0], triangle.corners[2]);
    return triangle;
}

Point point_of(const glm::dvec3& place) {
    return {static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))};
}

// In triangles whose coordinates are bytes, as Demoniak's own player needs them.
Frame cut_to_bytes(const Frame& frame) {
    Frame parts;
    for (const Triangle& triangle : frame) {
        ConvexPolygon polygon;
        for (const Point& corner : triangle.corners) polygon.emplace_back(corner.x, corner.y, 0);
        for (const glm::dvec3& axis : {glm::dvec3{1, 0, 0}, glm::dvec3{0, 1, 0}})
            polygon = clipped(clipped(polygon, {}, axis), glm::dvec3{last_byte_coordinate}, -axis);
        for (const auto& [a, b, c] : fan_of(polygon))
            parts.push_back({{point_of(a), point_of(b), point_of(c)}, triangle.pen, triangle.pen2});
    }
    return parts;
}

}  // namespace

int ms_of_delay_loop(int turns) {
    constexpr double ms_a_turn = 0.007;
    return static_cast<int>(std::lround(turns * ms_a_turn));
}

Sketch::Sketch(std::string name, Warn warn) : name_{std::move(name)}, warn_{std::move(warn)} {}

void Sketch::start_picture(const std::string& place, int mirroring, std::optional<PictureStyle> style) {
    if (mirroring < 0 || mirroring > 2)
        throw InputError{place, fmt::format("modeRendu is {}, outside 0 to 2", mirroring)};
    if (pictures_.size() > max_frame_number) {
        throw InputError{place, fmt::format("more than the limit of {} frames", max_frame_number + 1)};
    }
    pictures_.push_back({{}, mirroring, std::move(style)});
}

void Sketch::add(const std::string& place, const std::array<Point, 3>& corners, int pen) {
    if (pen < 0 || pen > 15) throw InputError{place, fmt::format("pen {} is outside 0 to 15", pen)};
    if (++triangles_ > max_listed_triangles) {
        throw InputError{place, fmt::format("more than the limit of {} triangles", max_listed_triangles)};
    }
    for (const Point& corner : corners) {
        if (std::min(corner.x, corner.y) < -farthest || std::max(corner.x, corner.y) > farthest) {
            throw InputError{place, fmt::format("a corner is more than {} pixels off the screen", farthest)};
        }
    }
    if (pen > highest_pen_) {
        highest_pen_ = pen;
        highest_pen_place_ = place;
    }
    const auto byte = static_cast<std::uint8_t>(pen);
    pictures_.back().triangles.push_back({corners, byte, byte});
}

std::uint8_t Sketch::ink_for_plus_colour(int red, int green, int blue) {
    has_plus_colours_ = true;
    return nearest_firmware_colour(red / 15.0, green / 15.0, blue / 15.0);
}

Screen Sketch::screen_for(const ScreenRequest& request) const {
    Screen own = shape_.value_or(Screen{});
    own.mode = mode_.value_or(highest_pen_ < own.pens() ? own.mode : 0);
    const Screen screen = request.screen(own);
    if (highest_pen_ >= screen.pens()) {
        throw InputError{highest_pen_place_, fmt::format("pen {} is outside 0 to {}{}", highest_pen_,
                                                         screen.pens() - 1, hint_of_more_pens(screen))};
    }
    return screen;
}

std::vector<PictureStyle> Sketch::styles_on(const Screen& screen) const {
    const auto first_styled = std::ranges::find_if(
        pictures_, [](const StoredPicture& picture) { return picture.style.has_value(); });
    if (first_styled == pictures_.end()) return {};
    std::vector<PictureStyle> styles;
    for (const StoredPicture& picture : pictures_) {
        PictureStyle& style = styles.emplace_back(picture.style.value_or(*first_styled->style));
        while (style.inks.size() < editors_inks.size()) style.inks.push_back(editors_inks[style.inks.size()]);
        style.inks.resize(screen.pens());
        style.triangle_ms = std::clamp(style.triangle_ms, 1, longest_triangle_ms);
    }
    return styles;
}

Scene Sketch::finish(const ScreenRequest& request) && {
    if (triangles_ == 0) throw InputError{name_, "found no triangles"};
    Scene scene{.source = name_, .frames{}, .screen = screen_for(request)};
    scene.styles = styles_on(scene.screen);
    scene.inks = scene.inks_of(0);
    for (const StoredPicture& picture : pictures_) {
        Frame& frame = scene.frames.emplace_back();
        for (const Triangle& triangle : picture.triangles) {
            frame.push_back(triangle);
            if (picture.mirroring != 0)
                frame.push_back(mirror_image(triangle, picture.mirroring, scene.screen));
        }
    }

    if (has_plus_colours_)
        warn_(name_ + ": its colours are for the CPC Plus; each gets the nearest of the 27");
    if (request.clips || !leaves_its_screen(scene)) return scene;
    if (!shape_ && !request.size) {
        warn_(fmt::format("{}: it names no screen, and is cut at the edges of {}; --screen gives another",
                          name_, scene.screen.name()));
    }
    if (scene.screen == Screen{}) std::ranges::transform(scene.frames, scene.frames.begin(), cut_to_bytes);
    return scene;
}

}  // namespace tribeam
