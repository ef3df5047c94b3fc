#pragma once

#include "debug/field_trace.hpp"
#include "debug/symbol_table.hpp"
#include "debug/write_log.hpp"

namespace tribeam {

// A pixel of the display area or of the border, as the video fetched it.
struct ShownPixel {
    // In the mode's pixels, from the display area's top left. Above it and to its left they are negative.
    int x = 0;
    int y = 0;
    int raster_x = 0;
    int ticks = 0;
    Microseconds fetched{};
    Beam beam;
    std::uint16_t address = 0;
    std::uint8_t byte = 0;
    std::uint8_t bits = 0;
    int pen = 0;
    Ticks shown{};  // about a microsecond after the fetch

    // Then the address, the byte and the bits mean nothing.
    [[nodiscard]] bool is_border() const { return pen == GateArrayState::border; }
};

// These give nothing where the beam is blanked, or has not been.
std::optional<ShownPixel> pixel_in_display(const FieldTrace::Field& field, int x, int y);
std::optional<ShownPixel> pixel_in_raster(const FieldTrace::Field& field, int raster_x, int line);

// How a pixel came to be.
struct PixelStory {
    // An instruction, and when it made its write.
    struct Writer {
        std::uint16_t pc = 0;
        std::string symbol;
        std::string instruction;
        Microseconds time{};
        Stroke stroke{};
        std::string source{};  // "demo.asm:12", with a listing
    };

    // A value in one of the video chips, and the OUT that set it.
    struct Setting {
        int value = 0;
        std::optional<Writer> writer{};  // none if no OUT of this run did
        Beam beam{};                     // as the chip took the write
    };

    ShownPixel pixel;
    std::optional<Writer> writer{};  // of its byte; none if it was loaded so
    Setting ink{};                   // the hardware's number, from 0 to 31
    Setting mode{};
    // The start address that the pixel's address was counted from.
    Setting r12{};
    Setting r13{};
};

PixelStory story_of(const ShownPixel& pixel, const FieldTrace& trace, const WriteLog& writes, Memory& memory,
                    const SymbolTable& symbols);
// A few lines.
std::string describe(const PixelStory& story);

}  // namespace tribeam
