#include "session/film_input.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "base/console.hpp"
#include "scene/import/read_model.hpp"
#include "session/film_file.hpp"
#include "session/measure.hpp"

namespace tribeam {
namespace {

constexpr double usual_still_seconds = 3;

int fields_in(double seconds) {
    return static_cast<int>(std::lround(std::chrono::duration<double>{seconds} / field_time));
}

// Puts the place before whatever goes wrong.
auto at_place(const std::string& place, const auto& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError{place, error.what()};
    }
}

// The most that each of these may have, if together they are to take no more than the room.
std::size_t fair_share(std::vector<std::size_t> wants, std::size_t room) {
    std::ranges::sort(wants);
    for (std::size_t left = wants.size(); const std::size_t want : wants) {
        if (want * left > room) return room / left;
        room -= want;
        --left;
    }
    return SIZE_MAX;
}

class FilmLoader {
public:
    explicit FilmLoader(const InputOptions& options)
        : options_{options}, file_{read_film_file(*options.path)} {}

    Show load() && {
        Show show{.name = options_.path->string(), .files{*options_.path}};
        PlayerOptions player = options_.player();
        if (const auto music = options_.scene.music ? options_.scene.music : file_.music) {
            const auto read = [&] { return load_music(*music, player); };
            player.music = options_.scene.music ? read() : at_place(file_.music_place, read);
            show.files.push_back(*music);
        }
        // What is quick to find wrong comes before any model is compiled.
        for (const FilmFile::PartEntry& entry : file_.parts)
            drafts_.push_back(at_place(entry.place, [&] { return draft_of(entry, player); }));
        for (Draft& draft : drafts_) make(draft);
        share_room(film_room(player, drafts_.size()));

        for (Draft& draft : drafts_) {
            for (const auto& [say, line] : draft.remarks) say(line);
            time(draft);
            std::ranges::copy(draft.part.scene.files, std::back_inserter(show.files));
            show.parts.push_back(std::move(draft.part));
        }
        show.image = build_film(show.parts);
        return show;
    }

private:
    struct Draft {
        const FilmFile::PartEntry& entry;
        SceneOptions options;
        Part part{};
        std::size_t bytes = 0;
        std::vector<std::pair<Warn, std::string>> remarks{};  // kept back, since a part may be made twice

        [[nodiscard]] bool can_shrink() const {
            return options.compile.player.kind != PlayerKind::triangles || is_model_file(entry.input);
        }
    };

    [[nodiscard]] Draft draft_of(const FilmFile::PartEntry& entry, const PlayerOptions& player) const {
        SceneOptions options = options_.scene;
        options.compile.player = player;
        options.background.reset();
        for (const std::string& flags : entry.options) options_.parse_scene_flags(flags, options);
        if (!is_stream_file(entry.input, options) &&
            (is_film_file(entry.input) || is_media_file(entry.input)))
            throw InputError{entry.input.string(),
                             "a part is a mesh, a profile, a triangle list or a polygon stream"};
        if (std::error_code ignored; !exists(entry.input, ignored))
            throw InputError{entry.input.string(), "there is no such file"};
        options.compile.player = player_for(entry.input, options);
        options.background =
            options.background ? beside_film(*options_.path, *options.background) : options_.scene.background;
        // One part that only loops is a plain scene, which loops with no pause.
        options.compile.player.is_part = file_.parts.size() > 1 || entry.seconds || entry.fades;
        return {entry, options};
    }

    void make(Draft& draft) const {
        draft.remarks.clear();
        const auto kept_for = [&draft](const Warn& say) {
            return [&draft, say](const std::string& line) { draft.remarks.emplace_back(say, line); };
        };
        draft.options.tell = kept_for(complain);
        Part& part = draft.part;
        part.place = draft.entry.place + ": " + draft.entry.input.string();
        part.options = draft.options.compile.player;
        part.scene = at_place(draft.entry.place, [&] {
            return load_fitted_scene(draft.entry.input, draft.options, options_.tells_rate, kept_for(warn));
        });
        if (part.options.is_part) {
            const bool is_still =
                part.scene.frames.size() == 1 && !part.options.builds_up && !draft.entry.loops;
            part.fields = fields_in(draft.entry.seconds.value_or(is_still ? usual_still_seconds : 0));
            part.loops = part.fields > 0 ? 0 : draft.entry.loops.value_or(1);
            part.fades_out = draft.entry.fades;
        }
        draft.bytes = part_bytes(part);
    }

    void share_room(std::size_t room) {
        std::vector<std::size_t> wants;
        for (const Draft& draft : drafts_) {
            if (draft.bytes > part_room(draft.part.options)) throw too_large(draft.part, draft.bytes);
            if (draft.can_shrink()) wants.push_back(draft.bytes);
            // The others cannot give way, so then the film is refused when it is laid out.
            if (!draft.can_shrink() && draft.bytes >= room) return;
            if (!draft.can_shrink()) room -= draft.bytes;
        }
        const std::size_t share = fair_share(wants, room);
        for (Draft& draft : drafts_) {
            if (!draft.can_shrink() || draft.bytes <= share) continue;
            draft.options.compile.player.share = share;
            make(draft);
            if (draft.part.options.kind != PlayerKind::baked) continue;
            draft.remarks.emplace_back(
                complain, fmt::format("{}: its share of the film is {} KB, so less of it is baked",
                                      draft.part.place, share / kilobyte));
        }
    }

    // What only the Z80 can tell: an even hold, and when a fade must start to end with the last loop.
    static void time(Draft& draft) {
        Part& part = draft.part;
        const bool times_a_fade = part.fades_out && part.loops > 0;
        if (part.options.holds_evenly) part.options.hold = even_hold(part.scene, part.options);
        if (!times_a_fade) return;
        const std::int64_t fields = measure_loop(part.scene, part.options).fields * part.loops;
        if (fields > Part::most_fields)
            throw InputError{part.place, "a part that fades lasts 21 minutes at most; give it fewer loops"};
        part.fields = static_cast<int>(fields);
    }

    const InputOptions& options_;
    FilmFile file_;
    std::vector<Draft> drafts_;
};

}  // namespace

Show load_film(const InputOptions& options) {
    return FilmLoader{options}.load();
}

}  // namespace tribeam
