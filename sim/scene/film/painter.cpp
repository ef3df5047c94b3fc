#include "scene/film/painter.hpp"

#include <climits>

#include "scene/encoding/page.hpp"
#include "scene/encoding/record_kinds.hpp"
#include "scene/film/records.hpp"

namespace tribeam {
namespace {

// Longer lists would waste the ends of the banks.
constexpr std::size_t longest_list = 768;
constexpr int most_rows_at_once = 256;

// From the headers of erase.s and restore.s.
constexpr int rectangle_us = 700;
constexpr int erase_us_a_row = 13;
constexpr int erase_us_a_word = 4;
constexpr int restore_us_a_row = 15;
constexpr int restore_us_a_word = 10;
constexpr int erase_slowly_us = 98'310;

FilmCommand erasing(FilmCommand command) {
    command.piece.erases = true;
    return command;
}

FilmCommand rectangle(Order order, int row_bytes, int words, int rows, int place) {
    const int row_us = order == Order::erase ? erase_us_a_row + erase_us_a_word * words
                                             : restore_us_a_row + restore_us_a_word * words;
    return erasing(
        command(order, {row_bytes, words, rows - 1, place, place >> 8}, rectangle_us + rows * row_us));
}

}  // namespace

Painter::Painter(const Scene& scene, const PlayerOptions& options, const Filler& filler, bool shares_lists)
    : scene_{scene}, options_{options}, filler_{filler}, shares_lists_{shares_lists} {}

void Painter::clear(FilmCommands& commands) const {
    // The rows of the standard screen cover the whole page.
    constexpr Screen page;
    commands.push_back(
        rectangle(Order::erase, page.row_bytes, page.row_bytes / 2, page.lines, page.row_bytes - 1));
    if (scene_.background) blank(whole_screen(), commands);
}

void Painter::erase(const std::optional<Showing>& old, const Showing& showing, FilmCommands& commands) const {
    if (!old || adds_to(old, showing)) return;
    const EraseMethod method = shares_lists_ ? options_.erase : EraseMethod::rect;
    // The filler cannot paint a background, so there the triangles give way to their rectangle.
    if (method == EraseMethod::rect || scene_.background) {
        blank(method == EraseMethod::screen ? whole_screen() : box_to_erase(*old, showing), commands);
    } else if (method == EraseMethod::screen) {
        commands.push_back(erasing(command(Order::erase_slowly, {}, erase_slowly_us)));
    } else {
        for (int next = 0; next < old->triangles;) {
            const auto& [end, index] = stored_.at({old->frame, next});
            if (index) commands.push_back(erasing(command_for(Order::unfill, *index)));
            if (index) commands.back().piece.time = commands[*index].piece.time;
            next = end;
        }
    }
}

void Painter::draw(const std::optional<Showing>& old, const Showing& showing, FilmCommands& commands) {
    for (int next = adds_to(old, showing) ? old->triangles : 0; next < showing.triangles;) {
        const auto found = stored_.find({showing.frame, next});
        if (found == stored_.end()) {
            next = store_list(showing.frame, next, showing.triangles, commands);
            continue;
        }
        const auto& [end, index] = found->second;
        if (index) commands.push_back(command_for(Order::fill_again, *index));
        if (index) commands.back().piece.time = commands[*index].piece.time;
        next = end;
    }
}

bool Painter::adds_to(const std::optional<Showing>& old, const Showing& showing) const {
    return options_.builds_up && old && old->frame == showing.frame && old->triangles <= showing.triangles;
}

int Painter::store_list(int frame, int first, int end, FilmCommands& commands) {
    RecordList list{scene_.screen, filler_};
    FilmCommand fill{.source{frame}};
    int next = first;
    for (; next < end && list.records().bytes.size() < longest_list; ++next) {
        const Triangle& triangle = scene_.frames[frame][next];
        fill.triangles.emplace_back(1 + list.records().bytes.size(), next);
        list.add(triangle, spans_of(triangle, scene_.screen, options_.edges));
    }
    const bool paints = !list.records().bytes.empty();
    if (shares_lists_)
        stored_[{frame, first}] = {next, paints ? std::optional{commands.size()} : std::nullopt};
    fill.piece = list.records().after({static_cast<int>(Order::fill)});
    fill.piece.bytes.push_back(fill_end);
    if (paints) commands.push_back(std::move(fill));
    return next;
}

// Of the old pixels, those that the new triangles paint over need no erasing. A flight often paints them all.
Painter::Box Painter::box_to_erase(const Showing& old, const Showing& showing) const {
    const Screen& screen = scene_.screen;
    const auto painted_by = [&](const Showing& one) {
        return pixels_painted(std::span{scene_.frames[one.frame]}.first(one.triangles), screen,
                              options_.edges);
    };
    const ScenePage before = painted_by(old);
    const ScenePage after = painted_by(showing);
    Box box{INT_MAX, 0, INT_MAX, 0};
    for (int y = 0; y < screen.lines; ++y) {
        const int start = screen.row_start(y);
        for (int x = 0; x < screen.row_bytes; ++x) {
            if ((before[start + x] & ~after[start + x]) == 0) continue;
            box = {std::min(box.left, x), std::max(box.end, x + 1), std::min(box.top, y), y + 1};
        }
    }
    return box;
}

Painter::Box Painter::whole_screen() const {
    return {0, scene_.screen.row_bytes, 0, scene_.screen.lines};
}

void Painter::blank(Box box, FilmCommands& commands) const {
    const Screen& screen = scene_.screen;
    if (box.top >= box.bottom) return;
    const int words = (box.end - box.left + 1) / 2;
    const int left = std::min(box.left, screen.row_bytes - 2 * words);
    for (int top = box.top; top < box.bottom; top += most_rows_at_once) {
        const int rows = std::min(box.bottom - top, most_rows_at_once);
        const int first = screen.row_start(top) + left;
        commands.push_back(scene_.background ? rectangle(Order::restore, screen.row_bytes, words, rows, first)
                                             : rectangle(Order::erase, screen.row_bytes, words, rows,
                                                         first + 2 * words - 1));
    }
}

}  // namespace tribeam
