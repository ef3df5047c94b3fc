#include "viewer/monitor_image.hpp"

namespace tribeam {
namespace {

constexpr HostColour blanking_colour = 0x202028;
constexpr HostColour sync_colour = 0x505068;
constexpr HostColour beam_colour = 0xffffff;

constexpr HostColour halved(HostColour colour) {
    return colour >> 1 & 0x7f7f7f;
}

// The green monitor weighs the guns as the firmware numbers the colours.
constexpr HostColour green_colour(Rgb rgb) {
    const int brightness = std::min(9 * (rgb >> 2 & 3) + 3 * (rgb >> 4 & 3) + (rgb & 3), colour_count - 1);
    return (20 + brightness * 235 / (colour_count - 1)) << 8 | brightness * 2 << 16 | brightness * 2;
}

class LinePainter {
public:
    LinePainter(const Look& look, const SymbolTable& symbols) : look_{look}, symbols_{symbols} {
        for (std::size_t rgb = 0; rgb < colours_.size(); ++rgb)
            colours_[rgb] = look.green ? green_colour(rgb) : host_colour(rgb);
    }

    // The first `ticks` of a line.
    void paint(const std::vector<Rgb>& raster, const FieldTrace::Field& field, int line, int ticks) {
        std::transform(&raster[line * Monitor::raster_width], &raster[line * Monitor::raster_width] + ticks,
                       pixels.begin(), [&](Rgb rgb) { return colours_[rgb]; });
        if (line >= std::ssize(field)) return;
        for (const FieldTrace::Cell& cell : field[line]) {
            if (look_.whole_raster && (cell.marks & FieldTrace::blanking) != 0)
                tint(cell, [](HostColour) { return blanking_colour; });
            if (look_.whole_raster && (cell.marks & FieldTrace::sync) != 0)
                tint(cell, [](HostColour) { return sync_colour; });
            if (look_.routines) {
                const HostColour colour = routine_colour(routine_shown(symbols_, cell.pc));
                tint(cell, [&](HostColour under) { return halved(under) + halved(colour); });
            }
            for (const MarkColour& event : event_colours) {
                if (look_.events && (cell.marks & event.mark) != 0)
                    tint(
                        cell, [&](HostColour) { return event.colour; }, 8);
            }
        }
    }

    std::array<HostColour, Monitor::raster_width> pixels{};

private:
    void tint(const FieldTrace::Cell& cell, const auto& change, int ticks = ticks_per_character) {
        for (HostColour& pixel : std::span{pixels}.subspan(cell.raster_x, ticks)) pixel = change(pixel);
    }

    const Look& look_;
    const SymbolTable& symbols_;
    std::array<HostColour, 256> colours_{};
};

}  // namespace

HostColour routine_colour(std::uint16_t routine) {
    constexpr std::uint32_t scatter = 0x9e3779b1;
    return ((routine + 1) * scatter >> 8) | 0x202020;
}

Box raster_shown(const Look& look) {
    if (look.whole_raster) return {0, 0, {MonitorState::natural_period, field_time / line_time}};
    return {Monitor::window_left, Monitor::window_top, {Picture::width, Picture::height}};
}

HostImage monitor_image(Debugger& debugger, const Look& look) {
    const Monitor& monitor = debugger.machine().monitor();
    const int beam_line = monitor.state().line;
    const int beam_x = monitor.state().x;
    const Box shown = raster_shown(look);
    const int width = shown.size.width;
    HostImage image{{width, 2 * shown.size.height}};
    LinePainter painter{look, debugger.symbols()};
    auto out = image.pixels.begin();
    for (int line = shown.y; line < shown.y + shown.size.height; ++line) {
        if (line >= beam_line) {
            painter.paint(monitor.finished_raster(), debugger.trace().finished(), line,
                          Monitor::raster_width);
            if (beam_line > 0) std::ranges::transform(painter.pixels, painter.pixels.begin(), halved);
        }
        if (beam_line > 0 && line <= beam_line) {
            painter.paint(monitor.scanning_raster(), debugger.trace().scanning(), line,
                          line < beam_line ? Monitor::raster_width : beam_x);
            if (line == beam_line) {
                for (int x = 0; x < Monitor::raster_width; ++x)
                    painter.pixels[x] = x > beam_x - 32 && x <= beam_x
                                            ? beam_colour
                                            : halved(painter.pixels[x]) + halved(sync_colour);
            }
        }
        const auto first = painter.pixels.begin() + shown.x;
        out = std::copy_n(first, width, out);
        out = look.scan_lines ? std::transform(first, first + width, out, halved)
                              : std::copy_n(first, width, out);
    }
    return image;
}

}  // namespace tribeam
