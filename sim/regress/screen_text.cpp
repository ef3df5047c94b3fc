#include "regress/screen_text.hpp"

#include <map>

namespace tribeam {
namespace {

constexpr std::size_t text_rows = 25;
constexpr std::size_t text_columns = 80;
constexpr std::size_t glyph_lines = 8;
constexpr std::size_t screen_line_step = 0x800;

std::uint64_t glyph_at(std::span<const std::uint8_t> bytes, std::size_t first, std::size_t step) {
    std::uint64_t glyph = 0;
    for (std::size_t line = 0; line < glyph_lines; ++line) glyph = glyph << 8 | bytes[first + line * step];
    return glyph;
}

}  // namespace

std::string screen_text(std::span<const std::uint8_t> screen, std::span<const std::uint8_t> font) {
    std::map<std::uint64_t, char> characters;
    for (std::size_t i = 0; i < font.size() / glyph_lines; ++i)
        characters.emplace(glyph_at(font, i * glyph_lines, 1), static_cast<char>(' ' + i));

    std::string text;
    for (std::size_t row = 0; row < text_rows; ++row) {
        std::string line;
        for (std::size_t column = 0; column < text_columns; ++column) {
            const auto found =
                characters.find(glyph_at(screen, row * text_columns + column, screen_line_step));
            line += found == characters.end() ? ' ' : found->second;
        }
        line.erase(line.find_last_not_of(' ') + 1);
        if (!line.empty()) text += line + '\n';
    }
    return text;
}

}  // namespace tribeam
