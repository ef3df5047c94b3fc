#include "resident/sketch_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "media/disc/amsdos.hpp"
#include "scene/import/profile.hpp"
#include "scene/lists/csv_table.hpp"

namespace tribeam {
namespace {

using ProfilePoints = std::vector<glm::dvec2>;

// As in firmware/volumes/.
constexpr std::string_view sketch_header = "radius,height\r\n";
constexpr std::size_t most_sketch_points = 40;
const glm::dvec2 editor_reach{159, 99};

// A profile that has to be scaled reaches this far from the centre, which leaves room to tilt the solid.
constexpr double fitted_reach = 80;
// Rounding to whole units would spoil a profile that reaches less far than this.
constexpr double least_reach_to_round = 25;

bool is_on_screen(const glm::dvec2& reach) {
    return std::round(reach.x) <= editor_reach.x && std::round(reach.y) <= editor_reach.y;
}

// Changes no more than it must, so that a profile that Volumes saved comes back as it was.
void fit_to_screen(ProfilePoints& points, const Warn& note) {
    glm::dvec2 low = points.front();
    glm::dvec2 high = low;
    for (const glm::dvec2& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    const glm::dvec2 reach = glm::max(-low, high);
    const glm::dvec2 centred_reach{reach.x, (high.y - low.y) / 2};
    const double size = std::max(centred_reach.x, centred_reach.y);
    const bool is_whole = std::ranges::all_of(points, [](const glm::dvec2& p) { return p == glm::round(p); });
    const bool keeps_size =
        is_on_screen(centred_reach) && (is_whole || size >= least_reach_to_round || size == 0);

    double middle = (low.y + high.y) / 2;
    double scale = 1;
    if (!keeps_size) {
        scale = fitted_reach / size;
        note(fmt::format("centred and scaled by {:.3g}, to suit the screen", scale));
    } else if (!is_on_screen(reach)) {
        if (is_whole) middle = std::round(middle);
        note(fmt::format("moved {} by {:.6g}, to fit the screen", middle > 0 ? "down" : "up",
                         std::abs(middle)));
    } else {
        middle = 0;
        if (!is_whole) note("rounded to whole units");
    }
    for (glm::dvec2& point : points) point = glm::round(glm::dvec2{point.x, point.y - middle} * scale);
}

std::size_t axis_crossings(const ProfilePoints& points) {
    std::size_t count = 0;
    for (std::size_t i = 1; i < points.size(); ++i) count += points[i - 1].x * points[i].x < 0 ? 1 : 0;
    return count;
}

}  // namespace

bool is_sketch_text(ByteView text) {
    return starts_with(text, sketch_header);
}

Bytes read_sketch(const std::filesystem::path& path, const Warn& note) {
    const std::string name = path.string();
    const Bytes file = read_file(path, CsvTable::max_file_bytes);
    // One that was copied off a disc has a header.
    const ByteView csv = amsdos_data(name, file).rest();
    const PointLimit limit{most_sketch_points,
                           fmt::format("Volumes takes a profile of up to {} points", most_sketch_points)};
    ProfilePoints points = read_profile_points(name, {csv.begin(), csv.end()}, limit);
    fit_to_screen(points, [&](const std::string& change) { note(name + ": " + change); });
    if (points.size() + axis_crossings(points) > limit.most)
        throw InputError{name, limit.cause + ", and each line across the axis counts as one"};

    std::string text{sketch_header};
    for (const glm::dvec2& point : points)
        text += fmt::format("{},{}\r\n", std::lround(point.x), std::lround(point.y));
    return {text.begin(), text.end()};
}

DiscFile sketch_for_disc(const std::filesystem::path& path, const std::string& name, const Warn& note) {
    const std::string csv_name = std::filesystem::path{name}.replace_extension(".CSV").string();
    return {csv_name, with_amsdos_header(csv_name, {}, read_sketch(path, note))};
}

}  // namespace tribeam
