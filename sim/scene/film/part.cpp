#include "scene/film/part.hpp"

#include <fmt/core.h>

#include <numeric>

#include "base/colours.hpp"
#include "base/input_error.hpp"
#include "scene/baker/forms.hpp"
#include "scene/encoding/page.hpp"
#include "scene/encoding/record_kinds.hpp"
#include "scene/film/painter.hpp"
#include "scene/music/packed_tune.hpp"
#include "scene/polygons/polygon_frames.hpp"

namespace tribeam {
namespace {

// As in firmware/film/film.inc.
enum Request : std::uint8_t { flip = 1, new_inks = 2, new_part = 4 };
constexpr int fade_fields = 24;
constexpr int hidden_page = 0x40;
constexpr int mode_0_roms_off = 0x8c;

// What the clock takes of each field, with a little to spare.
constexpr int clock_us = 650;

bool is_held(const PlayerOptions& options) {
    return options.holds_evenly || options.hold > 1;
}

int free_us(const PlayerOptions& options) {
    return field_us - clock_us - (options.music ? static_cast<int>(options.music->mean_step_us) : 0);
}

int fields_for(std::span<const FilmCommand> commands, const PlayerOptions& options) {
    int us = 0;
    for (const FilmCommand& one : commands) us += one.piece.time;
    return us / free_us(options) + 1;
}

// Each page's first showing is drawn on a cleared page. So in a loop, it comes again after the last showing.
//
// That makes the second showing slow, which would upset a held pace. So where both pages are free at the
// start, one gets the last showing, unseen, and the second showing is like any other.
class PartEncoder {
public:
    PartEncoder(const Part& part, const Neighbours& neighbours)
        : part_{part},
          scene_{part.scene},
          options_{part.options},
          neighbours_{neighbours},
          filler_{scene_.screen},
          showings_{showings_of(scene_, options_)},
          count_{static_cast<int>(showings_.size())},
          // A lone picture need not be drawn again while its time runs.
          loops_{part.loops == 0 && part.fields > 0 && scene_.frames.size() == 1 ? 1 : part.loops},
          unseen_{is_held(options_) && options_.buffers == 2 && !options_.is_part && !options_.builds_up ? 1
                                                                                                         : 0},
          written_{loops_ == 1 ? count_ : count_ + options_.buffers} {
        if (std::int64_t{loops_} * count_ > Part::most_frames) {
            throw InputError{part.place,
                             fmt::format("{} loops of {} frames are more than the limit of {} frames", loops_,
                                         count_, Part::most_frames)};
        }
        if (part.loops == 0 && loops_ == 1) showings_.back().hold = options_.hold;
    }

    [[nodiscard]] EncodedPart as_triangles() const {
        Painter painter{scene_, options_, filler_, true};
        return {write([&](int i, FilmCommands& commands) {
                    painter.erase(held_before(i), showing(i), commands);
                    begin_drawing(i, commands);
                    painter.draw(held_before(i), showing(i), commands);
                }),
                showings_.size()};
    }

    [[nodiscard]] std::optional<EncodedPart> baked(std::size_t room, const auto& size_of) const {
        RunTokens tokens;
        const FrameForms frames = forms_of(recipe(), tokens, room);
        // What is not the frames' own, and the ends of the banks, show only when it is laid out.
        for (auto allowed = static_cast<std::int64_t>(room); allowed > 0;) {
            const std::vector<const Form*> chosen =
                is_held(options_) ? evenest_within(frames, allowed, options_.holds_evenly ? 1 : options_.hold)
                                  : quickest_within(frames, allowed);
            FilmCommands commands =
                write([&](int i, FilmCommands& so_far) { write_form(*chosen[i], i, so_far); },
                      tokens.tables(film_symbols()));
            const std::size_t size = size_of(commands);
            if (size <= room) return EncodedPart{std::move(commands), showings_.size(), {PlayerKind::baked}};
            allowed -= static_cast<std::int64_t>(size - room + room / 256);
        }
        return std::nullopt;
    }

    [[nodiscard]] EncodedPart as_polygons(std::size_t room, const auto& size_of) const {
        if (scene_.background)
            throw InputError{part_.place, "the polygons player cannot restore a --background"};
        // The commands round the lists take room too, and so do the ends of the banks.
        const std::size_t beside_lists =
            size_of(with_polygons(PolygonFrames(written_), false).commands) + room / 48;
        std::size_t allowed = room - std::min(room, beside_lists);
        // A stream's exact edges would cost more than they show, unless no page ever changes.
        const bool may_be_exact = !scene_.pictures || options_.buffers % count_ == 0;
        if (const auto exact =
                may_be_exact ? exact_polygon_frames(polygon_source(written_), allowed) : std::nullopt) {
            EncodedPart encoded = with_polygons(*exact, false);
            if (size_of(encoded.commands) <= room) return encoded;
        }
        // A page that is only nearly right is not the same in the next loop. So each loop starts on cleared
        // pages.
        constexpr int most_tries = 3;
        const int own_frames = std::min(std::max(count_, options_.buffers), written_);
        allowed -= allowed * (written_ - own_frames) / written_;
        for (int tries = 1;; ++tries) {
            PolygonFrames frames = near_polygon_frames(polygon_source(own_frames), allowed);
            if (std::ssize(frames) < own_frames) {
                throw InputError{
                    part_.place,
                    fmt::format(
                        "even with a rough likeness, the {} KB that there "
                        "is for it hold only about {} of its {} frames. Give it more RAM or fewer frames",
                        room / kilobyte, frames.size() * 8 / 9, count_)};
            }
            for (int i = own_frames; i < written_; ++i) frames.push_back(frames[i - count_]);
            EncodedPart encoded = with_polygons(frames, true);
            const std::size_t size = size_of(encoded.commands);
            if (size <= room || tries == most_tries) return encoded;
            allowed -= std::min(allowed, size - room + room / 200);
        }
    }

private:
    [[nodiscard]] const Showing& showing(int i) const { return showings_[(i + count_ - unseen_) % count_]; }
    [[nodiscard]] std::optional<Showing> held_before(int i) const {
        return i < options_.buffers ? std::nullopt : std::optional{showing(i - options_.buffers)};
    }

    [[nodiscard]] Recipe recipe() const {
        const auto page = [this](int i) {
            if (i < 0) return page_of(scene_, {}, options_.edges);
            return page_of(scene_, std::span{scene_.frames[showing(i).frame]}.first(showing(i).triangles),
                           options_.edges);
        };
        const auto triangles = [this](int i) {
            FilmCommands commands;
            Painter painter{scene_, options_, filler_, false};
            painter.erase(held_before(i), showing(i), commands);
            painter.draw(held_before(i), showing(i), commands);
            std::vector<Piece> pieces;
            for (FilmCommand& one : commands) pieces.push_back(std::move(one.piece));
            return pieces;
        };
        return {.frames = written_,
                .buffers = options_.buffers,
                .page = page,
                .as_triangles = triangles,
                .code_command = static_cast<std::uint8_t>(Order::run_code),
                .runs_command = static_cast<std::uint8_t>(Order::store_runs),
                .stack = film_symbols().at("film_stack_top"),
                .free_us = free_us(options_)};
    }

    [[nodiscard]] PolygonSource polygon_source(int frames) const {
        const auto map = [this](int i) {
            const auto [frame, triangles, hold] = showing(i);
            if (scene_.pictures) return paint_map_of(scene_.pictures->at(frame), scene_.screen);
            return paint_map_of(std::span{scene_.frames[frame]}.first(triangles), scene_.screen,
                                options_.edges);
        };
        return {scene_.screen, frames, options_.buffers, map};
    }

    [[nodiscard]] EncodedPart with_polygons(const PolygonFrames& frames, bool clears_each_loop) const {
        const auto paint = [&](int i, FilmCommands& commands) {
            if (clears_each_loop && i >= std::max(count_, options_.buffers)) clear(commands);
            begin_drawing(i, commands);
            for (const Piece& list : frames[i].lists)
                commands.push_back(
                    {.piece = list.after({static_cast<int>(Order::fill)}), .source{showing(i).frame}});
        };
        double sum = 0;
        for (const PolygonFrame& frame : frames) sum += frame.share_right;
        return {write(paint), showings_.size(), {PlayerKind::polygons, sum / written_}};
    }

    void clear(FilmCommands& commands) const { Painter{scene_, options_, filler_, false}.clear(commands); }

    void begin_frame(int i, FilmCommands& commands) const {
        const bool is_hidden = i == 0 || options_.buffers == 2;
        commands.push_back(i < unseen_ ? command(Order::prepare_shown_page)
                                       : command(Order::begin_frame, {is_hidden ? hidden_page : 0}));
        if (i < options_.buffers) clear(commands);
    }

    void begin_drawing(int i, FilmCommands& commands) const {
        if (i >= unseen_) commands.push_back(command(Order::begin_drawing));
    }

    void write_form(const Form& form, int i, FilmCommands& commands) const {
        auto piece = form.pieces.begin();
        for (; piece != form.pieces.end() && piece->erases; ++piece) commands.push_back({*piece});
        begin_drawing(i, commands);
        for (; piece != form.pieces.end(); ++piece)
            commands.push_back({.piece = *piece, .source{showing(i).frame}});
    }

    // `paint` erases and draws one showing.
    [[nodiscard]] FilmCommands write(const auto& paint, const Bytes& run_tokens = {}) const {
        // The first two need to know where the rest ends.
        enum Late : std::size_t { ending, background, late_count };
        FilmCommands commands(late_count);
        if (!run_tokens.empty()) commands.push_back(set_bytes({film_symbols().at("run_tokens"), run_tokens}));
        commands.push_back(set_bytes(opening()));

        std::size_t loop_start = 0;
        int slowest = 0;
        for (int i = 0; i < written_; ++i) {
            const std::size_t first = commands.size();
            if (i == options_.buffers) loop_start = first;
            begin_frame(i, commands);
            paint(i, commands);
            if (i >= unseen_) show(i, commands);
            if (i >= options_.buffers)
                slowest = std::max(slowest, fields_for(std::span{commands}.subspan(first), options_));
        }
        if (loops_ != 1) commands.push_back(command_for(Order::go_to, loop_start));
        if (scene_.background) commands[background] = store_background(commands);

        const bool is_timed = part_.loops == 0 && part_.fields > 0;
        Poke limits{film_symbols().at("film_frames_left")};
        put_word(limits.bytes, loops_ * count_);
        put_word(limits.bytes, is_timed ? (loops_ == 1 ? 1 : slowest + neighbours_.next_opening_fields) : 0);
        commands[ending] = set_bytes(limits, {commands.size()});
        return commands;
    }

    [[nodiscard]] Poke opening() const {
        const std::array<std::uint8_t, 16> crtc = scene_.screen.crtc();
        Poke poke{film_symbols().at("film_next_part"), {crtc.begin(), crtc.begin() + 8}};
        put_bytes(poke.bytes, {mode_0_roms_off + scene_.screen.mode});
        put_word(poke.bytes, part_.fields);
        put_bytes(poke.bytes, {neighbours_.fades_in ? fade_fields : 0, part_.fades_out ? fade_fields : 0});
        return poke;
    }

    void show(int i, FilmCommands& commands) const {
        const Inks& inks = scene_.inks_of(showing(i).frame);
        const bool changes_inks = i == unseen_ || inks != scene_.inks_of(showing(i - 1).frame);
        if (changes_inks) {
            Poke poke{film_symbols().at("film_next_inks")};
            std::ranges::transform(inks, std::back_inserter(poke.bytes), hardware_colour_of);
            commands.push_back(set_bytes(poke));
        }
        const int request = flip | (changes_inks ? new_inks : 0) | (i == unseen_ ? new_part : 0);
        commands.push_back(command(Order::show_frame, {request, showing(i).hold, showing(i).hold >> 8}));
        // An even pace counts from flip to flip, so a lone page is then on show for only the first field of
        // it.
        const int left = options_.holds_evenly ? options_.hold - 1 : 0;
        if (options_.buffers == 1) commands.push_back(command(Order::pause, {left, left >> 8}));
    }

    // Appends its blocks, and returns the command that says where they are.
    FilmCommand store_background(FilmCommands& commands) const {
        const Screen& screen = scene_.screen;
        std::vector<std::size_t> blocks;
        for (int line = 0; line < Screen::character_lines; ++line) {
            const auto* const first = scene_.background->begin() + screen.row_start(line);
            blocks.push_back(commands.size());
            commands.push_back({{{first, first + screen.character_rows() * screen.row_bytes}}});
        }
        return set_bytes({film_symbols().at("film_background")}, blocks);
    }

    const Part& part_;
    const Scene& scene_;
    const PlayerOptions& options_;
    Neighbours neighbours_;
    Filler filler_;
    std::vector<Showing> showings_;
    int count_;
    int loops_;  // or 0 if only time ends it
    int unseen_;
    int written_;
};

}  // namespace

EncodedPart encode_part(const Part& part, const Neighbours& neighbours, std::size_t room,
                        const std::function<std::size_t(const FilmCommands&)>& size_of) {
    const PartEncoder encoder{part, neighbours};
    if (part.options.kind == PlayerKind::polygons) return encoder.as_polygons(room, size_of);
    if (auto baked = part.options.kind == PlayerKind::baked ? encoder.baked(room, size_of) : std::nullopt)
        return std::move(*baked);
    return encoder.as_triangles();
}

int opening_fields(const Part& part) {
    constexpr int fields_to_change_filler = 2;
    const Filler filler{part.scene.screen};
    Painter painter{part.scene, part.options, filler, false};
    FilmCommands commands;
    painter.clear(commands);
    painter.draw(std::nullopt, showings_of(part.scene, part.options).front(), commands);
    return fields_to_change_filler + fields_for(commands, part.options);
}

}  // namespace tribeam
