#pragma once

#include "scene/lists/csv_table.hpp"
#include "scene/shapes/scene.hpp"
#include "scene/shapes/screen_request.hpp"

namespace tribeam {

inline constexpr int max_frame_number = 9999;
inline constexpr int max_listed_triangles = 250'000;
inline constexpr std::array<CsvColumn, 9> triangle_list_columns{
    {{"frame"}, {"x1"}, {"y1"}, {"x2"}, {"y2"}, {"x3"}, {"y3"}, {"pen"}, {"pen2", false}}};

// The animation starts at the lowest frame number, and a number left out after that is an empty frame.
// Triangles and their corners keep the file's order. Throws InputError.
Scene parse_triangle_list(const std::string& name, const Bytes& csv, const ScreenRequest& request = {});

// With corners from top to bottom, and pen2 only if some triangle is dithered.
std::string write_triangle_list(const Scene& scene);

// Whether any corner is off the screen.
bool leaves_its_screen(const Scene& scene);

// Ends a message about a pen that the screen lacks. Empty in mode 0.
std::string_view hint_of_more_pens(const Screen& screen);

}  // namespace tribeam
