#include <fmt/format.h>

#include <map>
#include <thread>

#include "base/console.hpp"
#include "base/stop_signal.hpp"
#include "cli/commands.hpp"
#include "cli/export_code.hpp"
#include "cli/export_disc.hpp"
#include "cli/export_recording.hpp"
#include "cli/file_watch.hpp"
#include "media/disc/amsdos.hpp"
#include "media/disc/disc_files.hpp"
#include "media/snapshot.hpp"
#include "scene/lists/list_notes.hpp"
#include "scene/lists/listing.hpp"
#include "scene/lists/read_list.hpp"
#include "scene/lists/triangle_list.hpp"
#include "session/scene_input.hpp"

namespace tribeam {
namespace {

struct Exported {
    std::optional<Bytes> file;  // none if it is written already
    std::vector<std::filesystem::path> sources;
};

void check_is_scene(const InputOptions& input) {
    if (input.is_scene()) return;
    if (input.path && is_list_file(*input.path))
        throw InputError{input.path->string(), "a triangle list or profile, and --load is for a binary"};
    throw InputError{input.path.value_or("volumes").string(), "not a scene, so it has no triangles to write"};
}

Scene scene_to_export(const InputOptions& input) {
    if (input.path && input.is_stream())
        throw InputError{
            input.path->string(),
            "a polygon stream has no triangles to write; export a .dsk, .sna, .gif, .mp4 or .webm"};
    check_is_scene(input);
    return load_input_scene(input, player_with_music(input));
}

// Version 2 is the newest that MAME opens.
Exported as_snapshot(const ExportOptions& options) {
    const Input input = load_input(options.input);
    if (input.start == Input::Start::power_on || input.start == Input::Start::bare_disc)
        throw InputError{input.name, "it has to load first: use tribeam run with --fields and --save"};
    if (input.reads_own_disc)
        throw InputError{
            input.name,
            "the film reads its disc as it plays, which a snapshot lacks; export a .dsk, or use more RAM"};
    return {encode_snapshot(input.machine, SnapshotVersion::v2), input.files};
}

Exported as_text(const Scene& scene, const std::string& text, const ExportOptions& options) {
    for (const std::string& note :
         notes_on_list(options.output.string(), scene, options.input.player().edges == EdgeRule::article))
        complain(note);
    return {Bytes{text.begin(), text.end()}, scene.files};
}

Exported as_csv(const ExportOptions& options) {
    const Scene scene = scene_to_export(options.input);
    return as_text(scene, write_triangle_list(scene), options);
}

Exported as_listing(const ExportOptions& options) {
    const Scene scene = scene_to_export(options.input);
    const std::string text = write_listing(scene);
    if (scene.has_dithers())
        warn(options.output.string() +
             ": a listing has no room for pen2, so dithered triangles become plain");
    return as_text(scene, text, options);
}

bool is_for_the_cpc(const InputOptions& input) {
    return input.path && !is_list_file(*input.path) &&
           (!input.is_scene() || (!input.is_stream() && lower_case_extension(*input.path) == ".bas"));
}

Exported as_disc(const ExportOptions& options) {
    InputOptions input = options.input;
    std::vector<DiscFile> files;
    PlayerImage image;
    std::vector<std::filesystem::path> sources;
    if (input.resident) {
        files = resident_disc_files();
    } else if (is_for_the_cpc(input)) {
        if (has_scene_options(input.scene))
            warn(input.path->string() + ": not a scene, so the scene and model options are ignored");
        const MediaFile program = read_media_file(*input.path);
        files = {program_file(program, input.program, warn)};
        sources = {program.on_host};
    } else {
        input.scene.compile.player.for_disc = true;
        check_is_scene(input);
        Show show = load_show(input);
        image = std::move(show.image);
        files = disc_files_of(image);
        if (image.stream && !options.further_files.empty())
            throw InputError{options.further_files.front().string(),
                             "a film that plays from its disc leaves no room for further files"};
        sources = show.files;
    }
    add_further_files(files, options.further_files, input.resident.has_value(), warn);
    sources.insert(sources.end(), options.further_files.begin(), options.further_files.end());

    Disc disc = disc_of(options.output.string(), image, files);
    if (disc.sides() == 2) {
        complain(options.output.string() +
                 ": the film is too long for a 3-inch disc, so this one has 80 tracks and two sides");
    }
    disc.creator = exported_disc_creator;
    return {encode_disc(disc), sources};
}

Exported as_recording(const ExportOptions& options) {
    return {std::nullopt, write_recording(options)};
}

Exported as_code(const ExportOptions& options) {
    return {std::nullopt, write_code(options)};
}

using Exporter = Exported (*)(const ExportOptions&);

std::vector<std::filesystem::path> export_once(Exporter exporter, const ExportOptions& options) {
    Exported exported = exporter(options);
    check_spares(options.output, exported.sources);
    if (exported.file) write_file(options.output, *exported.file);
    if (options.watch) complain(fmt::format("wrote {}; watching for changes", options.output.string()));
    return std::move(exported.sources);
}

// A file that is broken for the moment leaves the old output in place.
void export_on_changes(Exporter exporter, const ExportOptions& options) {
    FileWatch watch{options.input.path};
    watch.follow(export_once(exporter, options));
    for (; stop_signal == 0; std::this_thread::sleep_for(FileWatch::interval)) {
        try {
            if (watch.has_changed()) watch.follow(export_once(exporter, options));
        } catch (const InputError& error) {
            complain(error.what());
        }
    }
}

int export_with(Exporter exporter, const ExportOptions& options) {
    if (options.watch) {
        export_on_changes(exporter, options);
    } else {
        export_once(exporter, options);
    }
    return exit_done;
}

}  // namespace

void ExportOptions::refuse_fields() const {
    if (fields) throw InputError{"--fields", "it only applies to a .gif, .mp4 or .webm"};
}

void ExportOptions::refuse_further_files() const {
    if (!further_files.empty())
        throw InputError{further_files.front().string(), "only a .dsk holds further files"};
}

int export_command(ExportOptions options) {
    if (asks_for_code(options)) return export_with(as_code, options);
    const std::map<std::filesystem::path, Resident> residents{{"volumes", Resident::volumes},
                                                              {"slideshow", Resident::slideshow}};
    if (const auto named = residents.find(options.input.path.value_or("")); named != residents.end()) {
        options.input.resident = named->second;
        options.input.path.reset();
    }
    const std::map<std::string, Exporter> formats{
        {".sna", as_snapshot},  {".dsk", as_disc},      {".csv", as_csv},       {".asm", as_listing},
        {".gif", as_recording}, {".mp4", as_recording}, {".webm", as_recording}};
    const std::string name = options.output.string();
    const auto format = formats.find(lower_case_extension(options.output));
    if (format == formats.end())
        throw InputError{name, "export writes .sna, .dsk, .csv, .asm, .gif, .mp4 or .webm"};
    if (format->second != as_recording) options.refuse_fields();
    if (format->second != as_disc) options.refuse_further_files();
    check_writable(options.output);
    return export_with(format->second, options);
}

}  // namespace tribeam
