#include <fmt/core.h>

#include "scene/encoding/record_kinds.hpp"
#include "scene/exported/bindings.hpp"
#include "scene/exported/moved_program.hpp"

namespace tribeam {
namespace {

// In the order of the jumps in firmware/exported/library.s.
constexpr ExportedCall library_calls[] = {
    {"start", "Set the screen up, clear both pages, show the front one and draw on the back one"},
    {"fill", "Fill the triangle at HL, which is x1, y1, x2, y2, x3, y3 as words, then pen, pen2 as bytes",
     "const tribeam_triangle *"},
    {"erase", "Clear the box at HL, which is left, top, right, bottom as words", "const tribeam_box *"},
    {"clear", "Clear the whole screen"},
    {"flip", "Wait for VSYNC, show what was drawn, and draw on the other page"},
    {"draw_on", "Draw on the page that starts at HL", "unsigned int"},
    {"set_inks", "Take a hardware colour for each pen from HL", "const unsigned char *"},
    {"leave", "Show and draw on the front page, in the usual shape of 80 bytes by 200 lines"},
    {"basic_fill", "For BASIC, as in CALL address, x1, y1, x2, y2, x3, y3, pen and if you like pen2", "",
     ""}};

constexpr std::string_view library_c_types = R"(
typedef struct { int x, y; } tribeam_corner;
/* pen2 goes where x + y is odd. Make it pen for a plain fill. */
typedef struct { tribeam_corner corners[3]; unsigned char pen, pen2; } tribeam_triangle;
/* right and bottom are just outside it. */
typedef struct { int left, top, right, bottom; } tribeam_box;
)";

void set_pixels(MovedProgram& program, const Screen& screen) {
    program.set_word("pixel_width", screen.width());
    program.set_word("pixel_lines", screen.lines);
    program.set_word("pixel_next_character", screen.row_bytes - static_cast<int>(sizeof(ScenePage)));
    Bytes row_starts;
    for (int y = 0; y < screen.lines; y += Screen::character_lines) put_word(row_starts, screen.row_start(y));
    program.set("pixel_row_starts", row_starts);

    constexpr int most_pens = 16;
    Bytes pens;
    for (int pen = 0; pen < most_pens; ++pen) pens.push_back(screen.byte_in(pen % screen.pens()));
    program.set("triangle_pen_bytes", pens);
}

}  // namespace

ExportedFiles export_library(const Screen& screen, const Inks& inks, const ExportPlace& place) {
    MovedProgram program{fmt::format("library_{}", screen.mode), std::size(library_calls), place};
    program.set_display(screen, inks);
    set_pixels(program, screen);
    const Bindings bindings{
        .name = "tribeam",
        .header = {fmt::format("The tribeam library, for {}.", screen.name()),
                   "Each call changes AF, BC, DE and HL, and no other register. Interrupts may be on.",
                   fmt::format("It writes to #{:04X}-#{:04X}, to the pages, and to 22 bytes of the stack.",
                               place.org, program.end() - 1)},
        .calls = library_calls,
        .c_types = library_c_types};
    return files_of(bindings, program.bytes(), screen, place);
}

}  // namespace tribeam
