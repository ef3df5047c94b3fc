#include "scene/encoding/triangles_data.hpp"

#include "scene/encoding/record_kinds.hpp"

namespace tribeam {
namespace {

// What follows each list of records, unless it is the RAM configuration in which the frame goes on.
constexpr std::uint8_t link_next_frame = 0;
constexpr std::uint8_t link_first_frame = 1;

Bytes frame_trailer(const Frame& frame, std::uint8_t link) {
    const auto [last_column, words, further_rows, top] = rectangle_round(frame);
    return {fill_end, link, last_column, words, further_rows, top};
}

}  // namespace

Rectangle rectangle_round(const Frame& frame) {
    Point least{255, 255};
    Point most{0, 0};
    for (const Triangle& triangle : frame) {
        for (const Point corner : triangle.corners) {
            least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
            most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
        }
    }
    if (most.y <= least.y) return {};
    const auto words = static_cast<std::uint8_t>((most.x / 4 - least.x / 4) / 2 + 1);
    // The bottom row is never drawn.
    return {static_cast<std::uint8_t>(std::max(most.x / 4, 2 * words - 1)), words,
            static_cast<std::uint8_t>(most.y - least.y - 1), static_cast<std::uint8_t>(least.y)};
}

BankedData triangles_data(const Scene& scene, const std::function<Bytes(const Triangle&)>& records_of) {
    BankedData data{{fill_end}};
    for (int frame = 0; frame < std::ssize(scene.frames); ++frame) {
        const Frame& triangles = scene.frames[frame];
        for (int i = 0; i < std::ssize(triangles); ++i) data.append(records_of(triangles[i]), {frame, i});
        const bool is_last = frame + 1 == std::ssize(scene.frames);
        data.append(frame_trailer(triangles, is_last ? link_first_frame : link_next_frame), {}, is_last);
    }
    if (scene.frames.empty()) data.append(frame_trailer({}, link_first_frame), {}, true);
    return data;
}

}  // namespace tribeam
