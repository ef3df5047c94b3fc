#include "scene/background/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "base/colours.hpp"

namespace tribeam {
namespace {

// Paint programs and emulators put a gun's half anywhere from &60 to &80, and some soften off and full.
bool is_gun_level(std::uint8_t gun) {
    return gun <= 0x0f || (gun >= 0x60 && gun <= 0x88) || gun >= 0xef;
}

std::uint8_t ink_near(RgbBytes rgb) {
    return nearest_firmware_colour(rgb[0] / 255.0, rgb[1] / 255.0, rgb[2] / 255.0);
}

// None if any pixel has a colour that the CPC lacks.
Inks inks_drawn_in(const RgbImage& image) {
    std::array<bool, colour_count> is_used{};
    for (const RgbBytes& pixel : image.pixels) {
        if (!std::ranges::all_of(pixel, is_gun_level)) return {};
        is_used.at(ink_near(pixel)) = true;
    }
    Inks inks;
    for (int ink = 0; ink < colour_count; ++ink) {
        if (is_used.at(ink)) inks.push_back(ink);
    }
    return inks;
}

struct Share {
    int source = 0;
    float weight = 0;
};

// For each pixel along one side of the screen, the image's pixels that it covers. The two middles meet.
std::vector<std::vector<Share>> shares_along(int screen_pixels, int image_pixels, double step) {
    std::vector<std::vector<Share>> shares(screen_pixels);
    for (int pixel = 0; pixel < screen_pixels; ++pixel) {
        const double from = image_pixels / 2.0 + (pixel - screen_pixels / 2.0) * step;
        const double to = from + step;
        // An enlarged picture keeps its hard edges.
        if (step <= 1) {
            shares[pixel] = {{static_cast<int>((from + to) / 2), 1}};
            continue;
        }
        for (int source = static_cast<int>(from); source < to && source < image_pixels; ++source) {
            const double covered = std::min(to, source + 1.0) - std::max<double>(from, source);
            shares[pixel].push_back({source, static_cast<float>(covered / step)});
        }
    }
    return shares;
}

}  // namespace

RgbBytes rgb_of_ink(std::uint8_t ink) {
    const auto [red, green, blue] = guns_of(ink);
    return display_colour(red << 4 | green << 2 | blue);
}

glm::vec3 colour_of_ink(std::uint8_t ink) {
    const auto [red, green, blue] = rgb_of_ink(ink);
    return {red, green, blue};
}

Canvas canvas_of(RgbImage image, const Screen& screen) {
    Canvas canvas;
    canvas.own_inks = inks_drawn_in(image);
    if (!canvas.own_inks.empty()) {
        for (RgbBytes& pixel : image.pixels) pixel = rgb_of_ink(ink_near(pixel));
    }

    const bool fits = image.width == screen.width() && image.height == screen.lines;
    const double pixel_width = fits ? 1 : screen.pixel_width();
    const double step =
        std::min(image.width / (screen.width() * pixel_width), 1.0 * image.height / screen.lines);
    const auto columns = shares_along(screen.width(), image.width, step * pixel_width);
    for (const std::vector<Share>& row : shares_along(screen.lines, image.height, step)) {
        for (const std::vector<Share>& column : columns) {
            glm::vec3& colour = canvas.pixels.emplace_back(0);
            for (const Share& y : row) {
                for (const Share& x : column) {
                    const auto [red, green, blue] = image.pixels.at(y.source * image.width + x.source);
                    colour += y.weight * x.weight * glm::vec3{red, green, blue};
                }
            }
        }
    }
    return canvas;
}

}  // namespace tribeam
