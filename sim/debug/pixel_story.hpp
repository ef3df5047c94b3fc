#pragma once

#include "debug/field_trace.hpp"
#include "debug/symbol_table.hpp"
#include "debug/write_log.hpp"

namespace tribeam {

// A pixel of the display area, as the video fetched it.
struct ShownPixel {
    int x = 0;  // in the mode's pixels, from the area's top left
    int y = 0;
    int raster_x = 0;
    int ticks = 0;
    Microseconds fetched{};
    Beam beam;
    std::uint16_t address = 0;
    std::uint8_t byte = 0;
    std::uint8_t bits = 0;
    int pen = 0;
};

std::optional<ShownPixel> pixel_in_display(const FieldTrace::Field& field, int x, int y);
std::optional<ShownPixel> pixel_in_raster(const FieldTrace::Field& field, int raster_x, int line);

// How a pixel came to be.
struct PixelStory {
    struct Writer {
        std::uint16_t pc = 0;
        std::string symbol;
        std::string instruction;
        Microseconds time{};
        Stroke stroke;
    };

    ShownPixel pixel;
    std::optional<Writer> writer{};  // none if it was loaded so
};

PixelStory story_of(const ShownPixel& pixel, const WriteLog& writes, Memory& memory,
                    const SymbolTable& symbols);
// A few lines.
std::string describe(const PixelStory& story);

}  // namespace tribeam
