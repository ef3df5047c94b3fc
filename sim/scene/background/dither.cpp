#include "scene/background/dither.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <map>
#include <span>

#include "scene/background/ink_choice.hpp"

namespace tribeam {
namespace {

constexpr int most_inks_behind_a_model = 10;

constexpr std::array<std::array<int, 4>, 4> bayer{
    {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}};
// Below 1, a colour very near an ink stays plain, and far-off inks leave fewer specks.
constexpr float error_carried = 0.6F;

float brightness_of(std::uint8_t ink) {
    return glm::dot(colour_of_ink(ink), {0.299F, 0.587F, 0.114F});
}

// Knoll's pattern dither: sixteen inks that average to the colour, of which the pixel's place picks one.
// `palette` goes from dark to bright.
std::size_t dithered(const glm::vec3& colour, std::span<const glm::vec3> palette, Point place) {
    std::array<std::size_t, 16> mix{};
    glm::vec3 error{0};
    for (std::size_t& chosen : mix) {
        const glm::vec3 wanted = colour + error_carried * error;
        const auto distance = [&](const glm::vec3& ink) { return glm::dot(ink - wanted, ink - wanted); };
        chosen = std::ranges::min_element(palette, {}, distance) - palette.begin();
        error += colour - palette[chosen];
    }
    std::ranges::sort(mix);
    return mix.at(bayer.at(place.y % 4).at(place.x % 4));
}

// Row by row.
Inks ink_of_each_pixel(const Canvas& canvas, Inks inks, int width) {
    std::ranges::sort(inks, {}, brightness_of);
    std::vector<glm::vec3> palette;
    for (const std::uint8_t ink : inks) palette.push_back(as_seen(colour_of_ink(ink)));
    Inks pixels;
    for (int i = 0; i < std::ssize(canvas.pixels); ++i)
        pixels.push_back(inks[dithered(as_seen(canvas.pixels[i]), palette, {i % width, i / width})]);
    return pixels;
}

Inks inks_in_pen_order(const Inks& pixels, const Screen& screen) {
    std::map<std::uint8_t, int> on_the_edge;
    for (int i = 0; i < std::ssize(pixels); ++i) {
        const int x = i % screen.width();
        const int y = i / screen.width();
        on_the_edge[pixels[i]] +=
            x == 0 || x == screen.width() - 1 || y == 0 || y == screen.lines - 1 ? 1 : 0;
    }
    Inks inks;
    for (const auto& [ink, count] : on_the_edge) inks.push_back(ink);
    std::ranges::sort(inks, {}, brightness_of);
    const auto border =
        std::ranges::max_element(inks, {}, [&](std::uint8_t ink) { return on_the_edge[ink]; });
    std::rotate(inks.begin(), border, border + 1);
    return inks;
}

Inks inks_for(const Canvas& canvas, const BackgroundRequest& request) {
    if (request.inks) return *request.inks;
    const int pens = request.screen.pens();
    if (!canvas.own_inks.empty() && std::ssize(canvas.own_inks) <= pens) return canvas.own_inks;
    return choose_inks(canvas, request.leaves_pens ? std::min(pens, most_inks_behind_a_model) : pens);
}

}  // namespace

Background in_pens(const Canvas& canvas, const BackgroundRequest& request) {
    const Screen& screen = request.screen;
    const Inks pixels = ink_of_each_pixel(canvas, inks_for(canvas, request), screen.width());
    Background background;
    background.inks = request.inks ? *request.inks : inks_in_pen_order(pixels, screen);
    for (int i = 0; i < std::ssize(pixels); ++i) {
        const auto pen = std::ranges::find(background.inks, pixels[i]) - background.inks.begin();
        screen.plot(background.page, {i % screen.width(), i / screen.width()}, static_cast<int>(pen));
    }
    return background;
}

}  // namespace tribeam
