#include "scene/baker/bake.hpp"

#include <algorithm>
#include <utility>

#include "scene/baker/forms.hpp"
#include "scene/encoding/fill_record.hpp"
#include "scene/encoding/page.hpp"
#include "scene/encoding/triangles_data.hpp"

namespace tribeam {
namespace {

// As in firmware/baked/player.s.
enum Command : std::uint8_t { end_of_frame, end_of_loop, code, runs, triangles, erase };

// A piece cannot cross from one bank to the next, so short lists waste less at the end of a bank.
constexpr std::size_t longest_triangle_list = 256;
// A layout that is too large is tried again, smaller by its excess and by this fraction of the room.
constexpr std::size_t retry_margin_divisor = 256;

// Estimates of the Z80's time, from the prices in firmware/lib/erase.s.
int erase_us(int rows, int words_in_row) {
    constexpr int start_us = 500;
    constexpr int row_us = 9;
    constexpr int word_us = 4;
    return start_us + rows * (row_us + word_us * words_in_row);
}

// Likewise, from firmware/lib/fill.s.
int fill_us(const Triangle& triangle, EdgeRule rule) {
    constexpr int start_us = 100;
    constexpr int tight_row_us = 50;
    constexpr int article_row_us = 64;
    constexpr int byte_us = 3;
    constexpr int pixels_in_byte = 4;
    const auto [a, b, c] = triangle.top_to_bottom();
    const int area = std::abs((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
    const int row_us = rule == EdgeRule::tight ? tight_row_us : article_row_us;
    return start_us + (c.y - a.y) * row_us + area * byte_us / pixels_in_byte;
}

std::vector<Piece> as_triangles(const Frame& before, const Frame& frame, EdgeRule rule) {
    std::vector<Piece> pieces;
    const auto [last_column, words, further_rows, top] = rectangle_round(before);
    if (words > 0)
        pieces.emplace_back().add({erase, last_column, words, further_rows, top},
                                  erase_us(further_rows + 1, words));
    Piece list;
    for (const Triangle& triangle : frame) {
        const Bytes record = fill_record(triangle, rule);
        list.bytes.insert(list.bytes.end(), record.begin(), record.end());
        list.time += fill_us(triangle, rule);
        if (list.bytes.size() < longest_triangle_list && &triangle != &frame.back()) continue;
        list.bytes.push_back(fill_end);
        pieces.push_back(std::exchange(list, {}).after({triangles}));
    }
    return pieces;
}

}  // namespace

std::optional<Baked> bake(const Scene& scene, const PlayerOptions& options, std::size_t room,
                          const Symbols& symbols) {
    // Each page's first frame is drawn on a blank page. So it is baked a second time at the loop's end, as a
    // change from the frame that the page then holds.
    const int count = static_cast<int>(scene.frames.size());
    if (count == 0) return std::nullopt;
    const Frame blank;
    const auto frame = [&](int i) -> const Frame& { return i < 0 ? blank : scene.frames[i % count]; };
    const Recipe recipe{
        .frames = count + options.buffers,
        .buffers = options.buffers,
        .page = [&](int i) { return page_of(scene, frame(i), options.edges); },
        .as_triangles =
            [&](int i) { return as_triangles(frame(i - options.buffers), frame(i), options.edges); },
        .code_command = code,
        .runs_command = runs};
    RunTokens tokens;
    const FrameForms frames = forms_of(recipe, tokens, room);

    // The ends of the banks waste a few bytes. Only laying the data out shows how many.
    for (auto allowed = static_cast<std::int64_t>(room); allowed > 0;) {
        Baked baked{.run_tokens = tokens.tables(symbols)};
        const std::vector<const Form*> chosen = quickest_within(frames, allowed);
        for (int i = 0; i < std::ssize(chosen); ++i) {
            if (i == options.buffers) baked.loop_start = baked.data.bytes.size();
            for (const Piece& piece : chosen[i]->pieces)
                baked.data.append(piece.bytes,
                                  {piece.bytes[0] == erase ? std::nullopt : std::optional{i % count}});
            baked.data.append({i + 1 == std::ssize(chosen) ? end_of_loop : end_of_frame}, {});
        }
        if (baked.data.bytes.size() <= room) return baked;
        allowed -= static_cast<std::int64_t>(baked.data.bytes.size() - room + room / retry_margin_divisor);
    }
    return std::nullopt;
}

}  // namespace tribeam
