#include "scene/background/screen_dump.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/colours.hpp"
#include "scene/background/dither.hpp"

namespace tribeam {
namespace {

constexpr Screen firmwares_screen{.row_bytes = 80, .lines = 200};

// The bytes that differ across the joins between rows of characters, if rows are that long.
// Two lines above each join are compared, since a dither repeats on every other line.
int breaks_between_rows(const ScenePage& page, int row_bytes) {
    int breaks = 0;
    for (int place = 0; place < Screen::line_block_bytes - 2 * Screen::most_row_bytes; ++place) {
        for (const int line : {6, 7})
            breaks += page.at(line * Screen::line_block_bytes + place) != page.at(place + row_bytes) ? 1 : 0;
    }
    return breaks;
}

// No file records its rows' length, but a picture joins up only at the right one.
bool joins_up_better(const ScenePage& page, const Screen& one, const Screen& other) {
    const int breaks = breaks_between_rows(page, other.row_bytes);
    const double by_chance = 3 * std::sqrt(breaks);
    return breaks_between_rows(page, one.row_bytes) < breaks - by_chance;
}

Screen screen_made_for(const ScenePage& page, int mode, const Screen& wanted) {
    const bool is_standard = mode == wanted.mode ? joins_up_better(page, firmwares_screen, wanted)
                                                 : !joins_up_better(page, wanted, firmwares_screen);
    Screen screen = is_standard ? firmwares_screen : wanted;
    screen.mode = mode;
    return screen;
}

// With the two screens' middles together, as on the monitor. Beyond the picture is pen 0.
int pen_under(const ScenePage& page, const Screen& own, const Screen& wanted, Point pixel, double across) {
    const double from_middle = (pixel.x + across - wanted.width() / 2.0) * wanted.pixel_width();
    const Point source{static_cast<int>(std::floor(own.width() / 2.0 + from_middle / own.pixel_width())),
                       pixel.y + (own.lines - wanted.lines) / 2};
    const bool is_inside = source.x >= 0 && source.x < own.width() && source.y >= 0 && source.y < own.lines;
    return is_inside ? own.pen_at(page, source) : 0;
}

ScenePage reshaped(const ScenePage& page, const Screen& own, const Screen& wanted) {
    ScenePage moved{};
    for (int y = 0; y < wanted.lines; ++y) {
        for (int x = 0; x < wanted.width(); ++x)
            wanted.plot(moved, {x, y}, pen_under(page, own, wanted, {x, y}, 0.5));
    }
    return moved;
}

Canvas in_another_mode(const ScenePage& page, const Inks& inks, const Screen& own, const Screen& wanted) {
    const int samples = std::max(1, own.pixels_a_byte() / wanted.pixels_a_byte());
    Canvas canvas;
    canvas.own_inks = inks;
    for (int y = 0; y < wanted.lines; ++y) {
        for (int x = 0; x < wanted.width(); ++x) {
            glm::vec3 sum{0};
            for (int i = 0; i < samples; ++i)
                sum += colour_of_ink(inks.at(pen_under(page, own, wanted, {x, y}, (i + 0.5) / samples)));
            canvas.pixels.push_back(sum / static_cast<float>(samples));
        }
    }
    return canvas;
}

int pens_in_use(const ScenePage& page, const Screen& screen) {
    int highest = 0;
    for (int y = 0; y < screen.lines; ++y) {
        for (int x = 0; x < screen.width(); ++x) highest = std::max(highest, screen.pen_at(page, {x, y}));
    }
    return highest + 1;
}

Inks inks_of_dump(const ScreenFile& dump, const Screen& own) {
    Inks inks = default_inks(own.mode);
    for (std::size_t pen = 0; dump.palette && pen < inks.size(); ++pen)
        inks[pen] = firmware_colour_of.at(dump.palette->inks.at(pen));
    return inks;
}

}  // namespace

Background background_of_dump(const std::string& name, const ScreenFile& dump,
                              const BackgroundRequest& request, const Warn& warn) {
    if (dump.palette && dump.palette->mode > 2)
        throw InputError{dump.palette->path.string(), "its mode is 3, and a scene's is 0, 1 or 2"};
    const Screen& wanted = request.screen;
    ScenePage page{};
    std::ranges::copy(dump.page, page.begin());
    const Screen own = screen_made_for(page, dump.palette ? dump.palette->mode : wanted.mode, wanted);
    const Inks own_inks = inks_of_dump(dump, own);

    if (own != wanted) {
        const std::string flags = fmt::format("--mode {} --screen {}x{}", own.mode, own.width(), own.lines);
        if (dump.palette) {
            warn(fmt::format("{}: converted from {} to {}; {} shows it as it is", name, own.name(),
                             wanted.name(), flags));
            if (own.mode != wanted.mode)
                return in_pens(in_another_mode(page, own_inks, own, wanted), request);
            page = reshaped(page, own, wanted);
        } else {
            warn(fmt::format("{}: its rows seem to be {} bytes long, not {}; if it looks scrambled, give {}",
                             name, own.row_bytes, wanted.row_bytes, flags));
        }
    }
    Background background{page, request.inks.value_or(own_inks)};
    if (request.leaves_pens && !request.inks) background.inks.resize(pens_in_use(page, wanted));
    return background;
}

}  // namespace tribeam
