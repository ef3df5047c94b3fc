#include "debug/pixel_story.hpp"

#include <fmt/core.h>

#include "chips/pixels.hpp"
#include "debug/disassembler.hpp"

namespace tribeam {
namespace {

std::optional<ShownPixel> find_pixel(const FieldTrace::Field& field, const auto& is_wanted) {
    int y = 0;
    for (const FieldTrace::Line& line : field) {
        int x = 0;
        for (const FieldTrace::Cell& cell : line) {
            const int ticks = ticks_per_pixel[cell.mode];
            const int delay = ticks_per_character - (cell.mode == 2 ? 1 : 0);
            for (int tick = 0; tick < ticks_per_character; tick += ticks) {
                const int which = tick / 8;
                if ((cell.fetch.de >> which & 1) == 0) continue;
                const int n = tick % 8 / ticks;
                const std::uint8_t byte = cell.fetch.bytes[which];
                const ShownPixel pixel{x++,
                                       y,
                                       cell.raster_x + delay + tick,
                                       ticks,
                                       cell.time,
                                       cell.beam,
                                       static_cast<std::uint16_t>(cell.address + which),
                                       byte,
                                       pixel_mask(cell.mode, n),
                                       first_pen(cell.mode, byte << n)};
                if (is_wanted(pixel)) return pixel;
            }
        }
        if (x > 0) ++y;
    }
    return std::nullopt;
}

}  // namespace

std::optional<ShownPixel> pixel_in_display(const FieldTrace::Field& field, int x, int y) {
    return find_pixel(field, [&](const ShownPixel& pixel) { return pixel.x == x && pixel.y == y; });
}

std::optional<ShownPixel> pixel_in_raster(const FieldTrace::Field& field, int raster_x, int line) {
    return find_pixel(field, [&](const ShownPixel& pixel) {
        return pixel.beam.line == line && raster_x >= pixel.raster_x &&
               raster_x < pixel.raster_x + pixel.ticks;
    });
}

PixelStory story_of(const ShownPixel& pixel, const WriteLog& writes, Memory& memory,
                    const SymbolTable& symbols) {
    // The video sees a write made in the microsecond of its fetch.
    const auto write = writes.last_write(pixel.address, pixel.bits, pixel.fetched + Microseconds{1});
    // If the bits differ, the host has loaded a file over that write.
    if (!write || ((write->value ^ pixel.byte) & pixel.bits) != 0) return {pixel};
    return {pixel,
            {{write->pc, symbols.routine_name(write->pc),
              disassemble(instruction_bytes(memory, write->pc), write->pc, symbols).text, write->time,
              writes.stroke_of(*write, pixel.address, pixel.bits)}}};
}

std::string describe(const PixelStory& story) {
    const ShownPixel& pixel = story.pixel;
    std::string text = fmt::format("pixel {},{} is pen {}, from byte &{:04X}\nfetched at {}\n", pixel.x,
                                   pixel.y, pixel.pen, pixel.address, describe(pixel.beam));
    if (!story.writer) return text + "the Z80 has not written it\n";
    const auto& [pc, symbol, instruction, time, stroke] = *story.writer;
    text +=
        fmt::format("written {} us earlier, at {} us\nby {} at &{:04X}{}\n", (pixel.fetched - time).count(),
                    time.count(), instruction, pc, symbol.empty() ? "" : " in " + symbol);
    if (stroke.triangle)
        text += fmt::format("for triangle {} of frame {}\n", *stroke.triangle, *stroke.frame);
    return text;
}

}  // namespace tribeam
