#include "scene/lists/triangle_list.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tribeam {
namespace {

enum Column : std::size_t { frame, x1, y1, x2, y2, x3, y3, pen, pen2 };

Triangle read_triangle(CsvTable& table, const Screen& screen, bool clips) {
    const auto coordinate = [&](Column c) {
        if (clips) return table.signed_whole_number(c, Triangle::farthest);
        const bool is_x = c == x1 || c == x2 || c == x3;
        return table.whole_number(
            c, (is_x ? screen.width() : screen.lines) - 1,
            "; choose a screen with --mode and --screen, or cut at its edges with --clip");
    };
    const auto pen_in = [&](Column c) {
        return static_cast<std::uint8_t>(table.whole_number(c, screen.pens() - 1, hint_of_more_pens(screen)));
    };
    return {.corners{{{coordinate(x1), coordinate(y1)},
                      {coordinate(x2), coordinate(y2)},
                      {coordinate(x3), coordinate(y3)}}},
            .pen = pen_in(pen),
            .pen2 = pen_in(table.has_value(pen2) ? pen2 : pen)};
}

}  // namespace

Scene parse_triangle_list(const std::string& name, const Bytes& csv, const ScreenRequest& request) {
    const Screen screen = request.screen();
    CsvTable table{name, csv, triangle_list_columns, ", or a profile's radius,height"};
    std::vector<Frame> frames;
    for (int count = 1; table.next_row(); ++count) {
        if (count > max_listed_triangles) {
            throw table.error(fmt::format("more than the limit of {} triangles", max_listed_triangles));
        }
        const std::size_t number = table.whole_number(frame, max_frame_number);
        if (number >= frames.size()) frames.resize(number + 1);
        frames[number].push_back(read_triangle(table, screen, request.clips));
    }
    if (frames.empty()) throw InputError{name, "no triangles below the header"};

    frames.erase(frames.begin(), std::ranges::find_if_not(frames, &Frame::empty));
    return {.source = name, .frames = std::move(frames), .screen = screen};
}

std::string write_triangle_list(const Scene& scene) {
    const bool has_pen2 = scene.has_dithers();
    const Frame paints_nothing{Triangle{}};
    std::string text = has_pen2 ? "frame,x1,y1,x2,y2,x3,y3,pen,pen2\n" : "frame,x1,y1,x2,y2,x3,y3,pen\n";
    for (std::size_t number = 0; number < scene.frames.size(); ++number) {
        // Only between others does a frame without rows keep its place.
        const bool needs_row =
            scene.frames[number].empty() && (number == 0 || number + 1 == scene.frames.size());
        for (const Triangle& triangle : needs_row ? paints_nothing : scene.frames[number]) {
            const auto [a, b, c] = triangle.top_to_bottom();
            text +=
                fmt::format("{},{},{},{},{},{},{},{}", number, a.x, a.y, b.x, b.y, c.x, c.y, triangle.pen);
            text += has_pen2 ? fmt::format(",{}\n", triangle.pen2) : "\n";
        }
    }
    return text;
}

bool leaves_its_screen(const Scene& scene) {
    const auto is_off = [&](Point at) {
        return at.x < 0 || at.x >= scene.screen.width() || at.y < 0 || at.y >= scene.screen.lines;
    };
    return std::ranges::any_of(scene.frames, [&](const Frame& triangles) {
        return std::ranges::any_of(
            triangles, [&](const Triangle& one) { return std::ranges::any_of(one.corners, is_off); });
    });
}

std::string_view hint_of_more_pens(const Screen& screen) {
    return screen.mode == 0   ? ""
           : screen.mode == 1 ? "; --mode 0 has 16 pens"
                              : "; --mode 1 has 4 pens, and --mode 0 has 16";
}

}  // namespace tribeam
