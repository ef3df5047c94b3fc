#include "scene/film/filler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "scene/encoding/record_kinds.hpp"
#include "scene/polygons/chain_bytes.hpp"

namespace tribeam {
namespace {

// As in firmware/lib/fill.s.
constexpr int table_bytes = 512;
constexpr int row_tables = 2;
constexpr int column_tables = 4;
constexpr int quick_row_bytes = 64;

constexpr std::uint8_t jump = 0xc3;

}  // namespace

const Filler::Build& Filler::build_for(const Screen& screen, bool paints_edges) {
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
    static const std::array edges{
        build({
#include "any_width_edges_code.inc"
        }, {
#include "any_width_edges_symbols.inc"
        }),
        build({
#include "edges_code.inc"
        }, {
#include "edges_symbols.inc"
        })};
    // clang-format on
    if (paints_edges) return edges.at(screen.has_quick_rows() ? 1 : 0);
    return screen.has_quick_rows() ? quick.at(screen.mode) : any_width.at(screen.mode);
}

Filler::Filler(const Screen& screen, PlayerKind kind)
    : screen_{screen},
      paints_edges_{kind == PlayerKind::polygons},
      build_{build_for(screen, paints_edges_)},
      origin_{build_.symbols.at("fill_row_tables")} {
    const auto add_window = [&](Point corner) {
        windows_.push_back(
            {corner, static_cast<std::uint8_t>(column_page(static_cast<int>(windows_.size())))});
    };
    if (paints_edges_) {
        std::ranges::for_each(tile_corners(screen), add_window);
        return;
    }
    // The windows overlap as much as their number allows, so that few triangles have to be cut.
    const int bands = screen.lines > FillWindow::size ? 2 : 1;
    const int spare_pixels = std::max(screen.width() - FillWindow::size, 0);
    const int across = spare_pixels == 0                      ? 1
                       : spare_pixels <= FillWindow::size / 2 ? 2
                                                              : column_tables / bands;
    const int spare_bytes = spare_pixels / screen.pixels_a_byte();
    for (int band = 0; band < bands; ++band) {
        for (int i = 0; i < across; ++i) {
            add_window({spare_bytes * i / std::max(across - 1, 1) * screen.pixels_a_byte(),
                        band * (Screen::most_lines - FillWindow::size)});
        }
    }
}

std::vector<Poke> Filler::pokes() const {
    std::vector<Poke> all = code();
    all.push_back(entries());
    for (int page = 0; page < row_tables; ++page) all.push_back(row_table(page));
    if (!screen_.has_quick_rows()) {
        for (const FillWindow& window : windows_)
            all.push_back(column_table(window.column_page, screen_.byte_of(window.corner)));
    } else {
        for (int i = 0; i < column_tables; ++i)
            all.push_back(column_table(column_page(i), i * quick_row_bytes));
    }
    if (paints_edges_) {
        all.push_back({symbols().at("edges_pens"), pen_table(screen_)});
        all.push_back({symbols().at("edges_lengths"), length_table()});
        all.push_back({symbols().at("edges_slopes"), slope_table()});
    }
    return all;
}

int Filler::column_page(int table) const {
    const int first = (origin_ + row_tables * table_bytes) >> 8;
    return paints_edges_ ? first + 3 * table + 1 : first + 2 * table;
}

// Each row's address. Where rows are 64 bytes, the low byte gives way to the column table that has it added.
Poke Filler::row_table(int page) const {
    Poke table{origin_ + page * table_bytes};
    for (int y = 0; y < std::min(screen_.lines, FillWindow::size); ++y) {
        const int address = 0x8000 + page * 0x4000 + screen_.row_start(y);
        const int low = address & 0xff;
        put_bytes(table.bytes,
                  {screen_.has_quick_rows() ? column_page(low / quick_row_bytes) : low, address >> 8});
    }
    return table;
}

// For each x, its byte. The next page says which page has the widths of a span that starts there.
// For edges, the pages on either side have the masks for painting that way.
Poke Filler::column_table(int page, int first_byte) const {
    Poke table{page << 8};
    const int pixels = screen_.pixels_a_byte();
    for (int x = 0; x < FillWindow::size; ++x) put_bytes(table.bytes, {first_byte + x / pixels});
    if (paints_edges_) {
        Poke three{(page - 1) << 8, masks(PaintSide::left)};
        for (const Bytes& more : {table.bytes, masks(PaintSide::right)})
            std::ranges::copy(more, std::back_inserter(three.bytes));
        return three;
    }
    for (int x = 0; x < FillWindow::size; ++x) {
        put_bytes(table.bytes, {x < pixels ? symbols().at(fmt::format("fill_widths_{}", x)) >> 8
                                           : table.bytes[table.bytes.size() - pixels]});
    }
    return table;
}

// For each x, the bits of its byte that are left as they are.
Bytes Filler::masks(PaintSide side) const {
    const int pixels = screen_.pixels_a_byte();
    Bytes kept(FillWindow::size);
    for (int x = 0; x < FillWindow::size; ++x) {
        for (int other = 0; other < pixels; ++other) {
            if (side == PaintSide::right ? other < x % pixels : other > x % pixels)
                kept[x] |= screen_.mask_of(other);
        }
    }
    return kept;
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
    using Names = std::vector<const char*>;
    for (const char* routine : paints_edges_
                                   ? Names{"fill_select_page", "paint_chains"}
                                   : Names{"fill_select_page", "fill_triangles", "unfill_triangles"}) {
        jumps.bytes.push_back(jump);
        put_word(jumps.bytes, symbols().at(routine));
    }
    return jumps;
}

}  // namespace tribeam
