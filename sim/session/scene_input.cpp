#include "session/scene_input.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/console.hpp"
#include "base/stop_signal.hpp"
#include "media/disc/amsdos.hpp"
#include "media/disc/stream_tracks.hpp"
#include "scene/encoding/page.hpp"
#include "scene/music/packed_tune.hpp"
#include "scene/music/read_tune.hpp"
#include "scene/player/player_disc.hpp"
#include "session/film_input.hpp"
#include "session/measure.hpp"

namespace tribeam {
namespace {

SceneReader reader_of(std::vector<Part> parts, std::map<std::size_t, SceneSource> sources) {
    return [parts = std::move(parts), sources = std::move(sources)](std::uint32_t source,
                                                                    std::uint16_t target, std::uint8_t bits) {
        const auto [frame, triangle, number] = std::prev(sources.upper_bound(source))->second;
        if (!frame || target < 0x8000) return Stroke{};
        // A baked frame has no triangles of its own, so it is the last one that covers those bits.
        const Part& part = parts[number];
        const Frame& triangles = part.scene.frames[*frame];
        for (int i = triangle.value_or(std::ssize(triangles) - 1); i >= triangle.value_or(0); --i) {
            const std::uint8_t covered =
                covered_bits(triangles[i], part.scene.screen, part.options.edges, target % block_size);
            if ((covered & bits) != 0) return Stroke{frame, i, covered};
        }
        return Stroke{frame};
    };
}

// The film player's triangles are larger. A project that fits only without it is still shown.
void give_up_own_inks_to_fit(Scene& scene, const PlayerOptions& options) {
    if (scene.styles.empty() || scene.pictures || options.builds_up || fits_player(scene, options)) return;
    std::vector<PictureStyle> styles = std::exchange(scene.styles, {});
    if (fits_player(scene, options)) {
        warn(fmt::format("{}: {} has no room to give each picture its own inks; all get the first one's",
                         scene.source, room_name(options)));
    } else {
        scene.styles = std::move(styles);
    }
}

Show load_lone_scene(const InputOptions& options) {
    PlayerOptions player = player_with_music(options);
    Scene scene = load_input_scene(options, player);
    give_up_own_inks_to_fit(scene, player);
    if (player.holds_evenly) player.hold = even_hold(scene, player);
    return show_of(std::move(scene), player);
}

}  // namespace

Scene load_fitted_scene(const std::optional<std::filesystem::path>& path, SceneOptions options,
                        bool tells_rate, const Warn& warn) {
    // A model's budget is how fast it can be drawn, whatever pace it is then given.
    PlayerOptions timed = options.compile.player;
    timed.is_compact = true;
    timed.hold = 1;
    timed.builds_up = false;
    // Unless a frame rate is asked for, both players get the same scene.
    if (options.compile.fps == CompileOptions{}.fps) timed.kind = PlayerKind::triangles;
    options.compile.measure_fps = [&](const Scene& trial) {
        return measure_loop(trial, timed).frames_per_second;
    };
    if (tells_rate) {
        options.played_fps = [player = options.compile.player](const Scene& scene) mutable {
            if (player.holds_evenly) player.hold = even_hold(scene, player);
            return measure_loop(scene, player).frames_per_second;
        };
    }
    options.compile.progress = [](const std::string& message) {
        stop_if_asked();
        show_progress(message);
    };
    Scene loaded = path ? load_scene(*path, options, warn) : built_in_scene(options, warn);
    show_progress({});
    return loaded;
}

std::shared_ptr<const PackedTune> load_music(const std::filesystem::path& path,
                                             const PlayerOptions& options) {
    auto tune = std::make_shared<const PackedTune>(pack_tune(read_tune(path, warn)));
    PlayerOptions silent = options;
    silent.music.reset();
    silent.keeps_to_ram = true;
    if (tune->data.size() >= part_room(silent)) {
        throw InputError{
            path.string(),
            fmt::format("packed, the tune takes {} KB, and {} leaves {} KB for it and the pictures",
                        (tune->data.size() + kilobyte - 1) / kilobyte, room_name(silent),
                        part_room(silent) / kilobyte)};
    }
    return tune;
}

PlayerOptions player_with_music(const InputOptions& options) {
    PlayerOptions player = options.player();
    if (options.scene.music) player.music = load_music(*options.scene.music, player);
    return player;
}

Scene load_input_scene(const InputOptions& options, const PlayerOptions& player) {
    refuse_addresses(options.program);
    if (options.path && options.is_film())
        throw InputError{options.path->string(),
                         "a film is not one list of triangles; export one of its parts"};
    SceneOptions scene = options.scene;
    scene.compile.player = player;
    scene.tell = complain;
    Scene loaded = load_fitted_scene(options.path, scene, options.tells_rate, warn);
    if (scene.music) loaded.files.push_back(*scene.music);
    return loaded;
}

Show show_of(Scene scene, const PlayerOptions& options) {
    Show show{.name = scene.source, .files = scene.files};
    show.image = build_player(scene, options);
    show.parts.push_back({show.name, std::move(scene), options});
    return show;
}

Show load_show(const InputOptions& options) {
    refuse_addresses(options.program);
    Show show = options.is_film() ? load_film(options) : load_lone_scene(options);
    for (std::size_t i = 0; i < show.parts.size(); ++i) {
        const Part& part = show.parts[i];
        tell_outcome(part.place, part.scene, part.options, show.image.parts.at(i));
    }
    return show;
}

void tell_outcome(const std::string& place, const Scene& scene, const PlayerOptions& options,
                  const PartOutcome& outcome) {
    if (outcome.player != options.kind) {
        complain(fmt::format("{}: {} has no room to bake it, so the triangles player draws it", place,
                             room_name(options)));
    }
    // A stream is never shown exactly, so there only a poor likeness is worth a word.
    constexpr double fair_likeness = 0.97;
    if (outcome.share_right < (scene.pictures ? fair_likeness : 1)) {
        complain(fmt::format("{}: to fit its room, the polygons player leaves {:.2f}% of the pixels wrong",
                             place, 100 * (1 - outcome.share_right)));
    }
}

Input play(Show show, CrtcType crtc) {
    PlayerImage& image = show.image;
    const PlayerOptions player = show.parts.front().options;
    Input input{.name = show.name, .machine = usual_machine(crtc, player.ram_kb)};
    MachineState& machine = input.machine;
    input.reads_own_disc = image.needs_disc();
    if (image.needs_disc()) machine.discs.drives[0].disc = disc_of(show.name, image, disc_files_of(image));
    machine.memory.ram = std::move(image.ram);
    machine.cpu.pc = image.entry;
    // The player sets these itself. Starting with them spares the monitor a field of another length.
    machine.video.crtc.r = image.crtc;
    wind_to_field_start(machine);
    input.symbols = std::move(image.symbols);
    input.loop_frames = image.loop_frames;
    input.film_parts = player.is_part ? show.parts.size() : 0;
    input.has_music = player.music != nullptr;
    input.scene_bytes = image.scene_bytes + (image.stream ? image.stream->bytes.size() : 0);
    input.scene = reader_of(std::move(show.parts), std::move(image.sources));
    input.files = std::move(show.files);
    return input;
}

std::vector<DiscFile> disc_files_of(const PlayerImage& image) {
    std::vector<DiscFile> files;
    for (const auto& [name, data, load, entry] : player_disc_files(image))
        files.push_back({name, with_amsdos_header(name, {.load = load, .entry = entry}, data)});
    return files;
}

Disc disc_of(const std::string& name, const PlayerImage& image, const std::vector<DiscFile>& files) {
    if (!image.stream) return disc_with(name, files);
    const DiscStream& stream = *image.stream;
    const Disc with_files = disc_with(name, files, stream.first_cylinder);
    Disc disc{stream.cylinders(), stream.sides};
    for (int cylinder = 0; cylinder < stream.first_cylinder; ++cylinder)
        disc.track_to_change(cylinder) = with_files.track(cylinder);
    const auto cylinder = static_cast<std::uint8_t>(stream.first_cylinder);
    write_stream_tracks(disc, {cylinder, stream.first_head, stream.first_id, Track{}.size_code},
                        stream.bytes);
    return disc;
}

}  // namespace tribeam
