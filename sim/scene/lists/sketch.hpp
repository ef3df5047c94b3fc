#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "base/input_error.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// Gathers a scene from what Demoniak's tools store: pictures with their own palettes, which may be mirrored
// and may leave the screen. Each call that takes a place in the file can throw InputError.
class Sketch {
public:
    using Corners = std::array<glm::ivec2, 3>;

    Sketch(std::string name, Warn warn);

    // Mirroring is 0 for none, 1 for left and right, 2 for top and bottom.
    void start_picture(const std::string& place, int mirroring);
    void add(const std::string& place, const Corners& corners, int pen);
    void set_inks(const Inks& inks);
    // Guns from 0 to 15.
    std::uint8_t ink_for_plus_colour(int red, int green, int blue);

    Scene finish() &&;

private:
    void add_clipped(const Corners& corners, std::uint8_t pen);

    Scene scene_;
    Warn warn_;
    int mirroring_ = 0;
    int triangles_ = 0;
    std::optional<Inks> inks_;
    bool inks_differ_ = false;
    bool has_plus_colours_ = false;
};

// What to say of a picture for a screen that the player lacks.
InputError unsupported_screen(const std::string& place, const std::string& screen);

}  // namespace tribeam
