#pragma once

#include <optional>

#include "base/input_error.hpp"
#include "scene/shapes/scene.hpp"
#include "scene/shapes/screen_request.hpp"

namespace tribeam {

// Gathers a scene from what Demoniak's tools store: pictures with their own palettes, which may be mirrored
// and may leave the screen. Each call that takes a place in the file can throw InputError.
class Sketch {
public:
    static constexpr int longest_triangle_ms = 850;

    Sketch(std::string name, Warn warn);

    // For a file that records them.
    void set_mode(int mode) { mode_ = mode; }
    void set_shape(int row_bytes, int lines) { shape_ = Screen{.row_bytes = row_bytes, .lines = lines}; }

    // Mirroring is 0 for none, 1 for left and right, 2 for top and bottom.
    // Pens beyond the style's inks get those that the editor starts with.
    void start_picture(const std::string& place, int mirroring, std::optional<PictureStyle> style);
    void add(const std::string& place, const std::array<Point, 3>& corners, int pen);
    // Guns from 0 to 15.
    std::uint8_t ink_for_plus_colour(int red, int green, int blue);

    // Throws InputError.
    Scene finish(const ScreenRequest& request) &&;

private:
    struct StoredPicture {
        Frame triangles;
        int mirroring = 0;
        std::optional<PictureStyle> style;
    };

    [[nodiscard]] Screen screen_for(const ScreenRequest& request) const;
    [[nodiscard]] std::vector<PictureStyle> styles_on(const Screen& screen) const;

    std::string name_;
    Warn warn_;
    std::optional<int> mode_;
    std::optional<Screen> shape_;
    std::vector<StoredPicture> pictures_;
    int triangles_ = 0;
    int highest_pen_ = 0;
    std::string highest_pen_place_;
    bool has_plus_colours_ = false;
};

// The earliest editor stored its pause as the turns of a Z80 loop.
int ms_of_delay_loop(int turns);

}  // namespace tribeam
