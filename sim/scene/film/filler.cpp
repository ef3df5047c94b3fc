#include "scene/film/filler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "scene/encoding/record_kinds.hpp"

namespace tribeam {
namespace {

// As in firmware/lib/fill.s.
constexpr int table_bytes = 512;
constexpr int row_tables = 2;
constexpr int column_tables = 4;
constexpr int quick_row_bytes = 64;

constexpr std::uint8_t jump = 0xc3;

}  // namespace

const Filler::Build& Filler::build_for(int mode, bool is_any_width) {
    const auto build = [](Bytes code, const Bytes& listing) {
        return Build{std::move(code), parse_symbols("firmware", listing)};
    };
    // clang-format off
    static const std::array any_width{
        build({
#include "any_width_filler_0_code.inc"
        }, {
#include "any_width_filler_0_symbols.inc"
        }),
        build({
#include "any_width_filler_1_code.inc"
        }, {
#include "any_width_filler_1_symbols.inc"
        }),
        build({
#include "any_width_filler_2_code.inc"
        }, {
#include "any_width_filler_2_symbols.inc"
        })};
    static const std::array quick{
        build({
#include "filler_0_code.inc"
        }, {
#include "filler_0_symbols.inc"
        }),
        build({
#include "filler_1_code.inc"
        }, {
#include "filler_1_symbols.inc"
        })};
    // clang-format on
    return is_any_width ? any_width.at(mode) : quick.at(mode);
}

Filler::Filler(const Screen& screen)
    : screen_{screen},
      is_any_width_{screen.row_bytes != quick_row_bytes || screen.width() > FillWindow::size},
      build_{build_for(screen.mode, is_any_width_)},
      origin_{build_.symbols.at("fill_row_tables")} {
    // The windows overlap as much as their number allows, so that few triangles have to be cut.
    const int bands = screen.lines > FillWindow::size ? 2 : 1;
    const int spare_pixels = std::max(screen.width() - FillWindow::size, 0);
    const int across = spare_pixels == 0                      ? 1
                       : spare_pixels <= FillWindow::size / 2 ? 2
                                                              : column_tables / bands;
    const int spare_bytes = spare_pixels / screen.pixels_a_byte();
    for (int band = 0; band < bands; ++band) {
        for (int i = 0; i < across; ++i) {
            const Point corner{spare_bytes * i / std::max(across - 1, 1) * screen.pixels_a_byte(),
                               band * (Screen::most_lines - FillWindow::size)};
            windows_.push_back(
                {corner, static_cast<std::uint8_t>(first_column_page() + 2 * windows_.size())});
        }
    }
}

std::vector<Poke> Filler::pokes() const {
    std::vector<Poke> all = code();
    all.push_back(entries());
    for (int page = 0; page < row_tables; ++page) all.push_back(row_table(page));
    if (is_any_width_) {
        for (const FillWindow& window : windows_)
            all.push_back(column_table(window.column_page, screen_.byte_of(window.corner)));
    } else {
        for (int i = 0; i < column_tables; ++i)
            all.push_back(column_table(first_column_page() + 2 * i, i * quick_row_bytes));
    }
    return all;
}

int Filler::first_column_page() const {
    return (origin_ + row_tables * table_bytes) >> 8;
}

// Each row's address. Where rows are 64 bytes, the low byte gives way to the column table that has it added.
Poke Filler::row_table(int page) const {
    Poke table{origin_ + page * table_bytes};
    for (int y = 0; y < std::min(screen_.lines, FillWindow::size); ++y) {
        const int address = 0x8000 + page * 0x4000 + screen_.row_start(y);
        const int low = address & 0xff;
        put_bytes(table.bytes,
                  {is_any_width_ ? low : first_column_page() + 2 * (low / quick_row_bytes), address >> 8});
    }
    return table;
}

// For each x, its byte. The next page says which page has the widths of a span that starts there.
Poke Filler::column_table(int page, int first_byte) const {
    Poke table{page << 8};
    const int pixels = screen_.pixels_a_byte();
    for (int x = 0; x < FillWindow::size; ++x) put_bytes(table.bytes, {first_byte + x / pixels});
    for (int x = 0; x < FillWindow::size; ++x) {
        put_bytes(table.bytes, {x < pixels ? symbols().at(fmt::format("fill_widths_{}", x)) >> 8
                                           : table.bytes[table.bytes.size() - pixels]});
    }
    return table;
}

// Without the gaps that align its pages.
std::vector<Poke> Filler::code() const {
    constexpr int shortest_gap = 12;
    const Bytes& code = build_.code;
    const auto is_code = [](std::uint8_t byte) { return byte != 0; };
    std::vector<Poke> stretches;
    for (auto first = std::ranges::find_if(code, is_code); first != code.end();) {
        const auto gap = std::search_n(first, code.end(), shortest_gap, 0);
        stretches.push_back({origin_ + static_cast<int>(first - code.begin()), {first, gap}});
        first = std::find_if(gap, code.end(), is_code);
    }
    return stretches;
}

Poke Filler::entries() const {
    Poke jumps{film_symbols().at("film_filler_entries")};
    for (const char* routine : {"fill_select_page", "fill_triangles", "unfill_triangles"}) {
        jumps.bytes.push_back(jump);
        put_word(jumps.bytes, symbols().at(routine));
    }
    return jumps;
}

}  // namespace tribeam
