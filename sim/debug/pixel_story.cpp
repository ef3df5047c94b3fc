#include "debug/pixel_story.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/colours.hpp"
#include "chips/pixels.hpp"
#include "debug/disassembler.hpp"

namespace tribeam {
namespace {

// Where the firmware's display area starts in the raster. It is the origin in a field that has none.
constexpr int usual_display_x = Monitor::window_left + 64;
constexpr int usual_display_line = Monitor::window_top + 39;

// Those that show: every pixel of the display area, and the border unless it is blanked.
// They have no x and y yet.
std::vector<ShownPixel> pixels_of(const FieldTrace::Line& line) {
    std::vector<ShownPixel> pixels;
    for (std::size_t us = 0; us < line.size(); ++us) {
        const FieldTrace::Cell& cell = line[us];
        const bool is_blanked = us + 1 == line.size() || (line[us + 1].marks & FieldTrace::blanking) != 0;
        const int ticks = ticks_per_pixel[cell.mode];
        const int delay = ticks_per_character - (cell.mode == 2 ? 1 : 0);
        for (int tick = 0; tick < ticks_per_character; tick += ticks) {
            const int which = tick / 8;
            const bool is_displayed = (cell.fetch.de >> which & 1) != 0;
            if (!is_displayed && is_blanked) continue;
            const int n = tick % 8 / ticks;
            const std::uint8_t byte = cell.fetch.bytes[which];
            pixels.push_back({.raster_x = cell.raster_x + delay + tick,
                              .ticks = ticks,
                              .fetched = cell.time,
                              .beam = cell.beam,
                              .address = static_cast<std::uint16_t>(cell.address + which),
                              .byte = byte,
                              .bits = pixel_mask(cell.mode, n),
                              .pen = is_displayed ? first_pen(cell.mode, byte << n) : GateArrayState::border,
                              .shown = cell.time + Ticks{delay + tick}});
        }
    }
    return pixels;
}

// Gives x and y to a field's pixels. Those of the display area are counted, leaving out any gaps in it.
// The border goes on from there, as if the area were larger.
class PixelGrid {
public:
    explicit PixelGrid(const FieldTrace::Field& field) : field_{field} {
        const auto is_displayed = [](const FieldTrace::Cell& cell) { return cell.fetch.de != 0; };
        for (int line = 0; line < std::ssize(field); ++line) {
            if (std::ranges::any_of(field[line], is_displayed)) rows_.push_back(line);
        }
        if (rows_.empty()) rows_.push_back(usual_display_line);
    }

    [[nodiscard]] int line_of(int y) const {
        const int row = std::clamp<int>(y, 0, std::ssize(rows_) - 1);
        return rows_[row] + y - row;
    }

    // From left to right.
    [[nodiscard]] std::vector<ShownPixel> pixels_on(int line) const {
        const auto below = std::ranges::upper_bound(rows_, line);
        const int row = std::max<int>(below - rows_.begin() - 1, 0);
        const int left = left_edge(rows_[row]);
        std::vector<ShownPixel> pixels = unnumbered(line);
        int displayed = 0;
        for (ShownPixel& pixel : pixels) {
            if (!pixel.is_border()) pixel.x = displayed++;
            pixel.y = row + line - rows_[row];
        }
        int beyond = 0;
        for (ShownPixel& pixel : pixels) {
            const int from_edge = pixel.raster_x - left;
            if (!pixel.is_border()) continue;
            // Rounded down, also to the left of the edge.
            const int by_distance = (from_edge - (from_edge < 0 ? pixel.ticks - 1 : 0)) / pixel.ticks;
            pixel.x = displayed > 0 && from_edge >= 0 ? displayed + beyond++ : by_distance;
        }
        return pixels;
    }

private:
    [[nodiscard]] std::vector<ShownPixel> unnumbered(int line) const {
        return line >= 0 && line < std::ssize(field_) ? pixels_of(field_[line]) : std::vector<ShownPixel>{};
    }

    [[nodiscard]] int left_edge(int line) const {
        const std::vector<ShownPixel> pixels = unnumbered(line);
        const auto first = std::ranges::find_if_not(pixels, &ShownPixel::is_border);
        return first == pixels.end() ? usual_display_x : first->raster_x;
    }

    const FieldTrace::Field& field_;
    std::vector<int> rows_;  // the lines of the display area
};

std::optional<ShownPixel> first_pixel(const std::vector<ShownPixel>& pixels, const auto& is_wanted) {
    const auto found = std::ranges::find_if(pixels, is_wanted);
    return found == pixels.end() ? std::nullopt : std::optional{*found};
}

// "OUT (C),A at &8012 in bar (demo.asm:12)"
std::string describe_writer(const PixelStory::Writer& writer) {
    return fmt::format("{} at &{:04X}{}{}", writer.instruction, writer.pc,
                       writer.symbol.empty() ? "" : " in " + writer.symbol,
                       writer.source.empty() ? "" : " (" + writer.source + ")");
}

std::string describe_setting(const std::string& what, const PixelStory::Setting& setting) {
    if (!setting.writer) return what + ", not set by the Z80\n";
    return fmt::format("{}, set at {}\n  by {}\n", what, describe(setting.beam),
                       describe_writer(*setting.writer));
}

std::string describe_byte(const PixelStory& story) {
    const ShownPixel& pixel = story.pixel;
    std::string text = fmt::format("pixel {},{} is pen {}, from byte &{:04X}\nfetched at {}\n", pixel.x,
                                   pixel.y, pixel.pen, pixel.address, describe(pixel.beam));
    if (!story.writer) return text + "the Z80 has not written it\n";
    const PixelStory::Writer& writer = *story.writer;
    text += fmt::format("written {} us earlier, at {} us\nby {}\n", (pixel.fetched - writer.time).count(),
                        writer.time.count(), describe_writer(writer));
    if (writer.stroke.triangle)
        text += fmt::format("for triangle {} of frame {}\n", *writer.stroke.triangle, *writer.stroke.frame);
    return text;
}

}  // namespace

std::optional<ShownPixel> pixel_in_display(const FieldTrace::Field& field, int x, int y) {
    const PixelGrid grid{field};
    return first_pixel(grid.pixels_on(grid.line_of(y)),
                       [&](const ShownPixel& pixel) { return pixel.x == x; });
}

std::optional<ShownPixel> pixel_in_raster(const FieldTrace::Field& field, int raster_x, int line) {
    return first_pixel(PixelGrid{field}.pixels_on(line), [&](const ShownPixel& pixel) {
        return raster_x >= pixel.raster_x && raster_x < pixel.raster_x + pixel.ticks;
    });
}

PixelStory story_of(const ShownPixel& pixel, const FieldTrace& trace, const WriteLog& writes, Memory& memory,
                    const SymbolTable& symbols) {
    const auto writer_at = [&](std::uint16_t pc, const InstructionBytes& bytes, Microseconds time) {
        PixelStory::Writer writer{pc, "", disassemble(bytes, pc, symbols).text, time};
        // The symbols and the source describe what is at that address now.
        if (memory.peek(pc) != bytes[0]) return writer;
        writer.symbol = symbols.routine_name(pc);
        if (const auto place = symbols.source().place_of(pc, memory))
            writer.source = symbols.source().name_of(*place);
        return writer;
    };
    const auto setting_of = [&](const VideoWrite& write) {
        PixelStory::Setting setting{.value = write.value, .beam = write.beam};
        if (write.pc) setting.writer = writer_at(*write.pc, write.instruction, write.time);
        return setting;
    };
    const VideoWriteLog& log = trace.video_writes();
    PixelStory story{pixel};
    story.ink = setting_of(log.ink(pixel.pen, pixel.shown));
    story.mode = setting_of(log.mode(pixel.fetched));
    story.r12 = setting_of(log.r12(pixel.fetched));
    story.r13 = setting_of(log.r13(pixel.fetched));
    if (pixel.is_border()) return story;

    // The video sees a write made in the microsecond of its fetch.
    const auto write = writes.last_write(pixel.address, pixel.bits, pixel.fetched + Microseconds{1});
    // If the bits differ, the host has loaded a file over that write.
    if (!write || ((write->value ^ pixel.byte) & pixel.bits) != 0) return story;
    story.writer = writer_at(write->pc, instruction_bytes(memory, write->pc), write->time);
    story.writer->stroke = writes.stroke_of(*write, pixel.address, pixel.bits);
    return story;
}

std::string describe(const PixelStory& story) {
    const ShownPixel& pixel = story.pixel;
    // An ink is written with bit 6 set.
    const std::string ink = describe_setting(fmt::format("ink &{:02X} (colour {})", 0x40 | story.ink.value,
                                                         firmware_colour_of.at(story.ink.value)),
                                             story.ink);
    if (pixel.is_border()) {
        const Beam shown{pixel.beam.field, pixel.beam.line, pixel.raster_x / ticks_per_character};
        return fmt::format("pixel {},{} is the border\nshown at {}\n", pixel.x, pixel.y, describe(shown)) +
               ink;
    }
    return describe_byte(story) + ink +
           describe_setting(fmt::format("mode {}", story.mode.value), story.mode) +
           describe_setting(fmt::format("R12 &{:02X}", story.r12.value), story.r12) +
           describe_setting(fmt::format("R13 &{:02X}", story.r13.value), story.r13);
}

}  // namespace tribeam
