#include "cli/export_code.hpp"

#include <fmt/core.h>

#include "base/console.hpp"
#include "base/text.hpp"
#include "scene/exported/exported.hpp"
#include "session/scene_input.hpp"

namespace tribeam {
namespace {

bool names_library(const ExportOptions& options) {
    return options.input.path == "library";
}

void check_suit_code(const ExportOptions& options) {
    const auto refuse_if = [](bool is_given, const std::string& place, const char* cause) {
        if (is_given) throw InputError{place, cause};
    };
    const SceneOptions& scene = options.input.scene;
    const PlayerOptions& player = scene.compile.player;
    refuse_if(!options.org, names_library(options) ? "library" : "--back-page",
              "it needs --org, the address that the code is for");
    const Words of_one_file{".dsk", ".sna", ".csv", ".asm", ".gif", ".mp4", ".webm", ".bin", ".inc", ".h"};
    refuse_if(std::ranges::count(of_one_file, lower_case_extension(options.output)) > 0,
              options.output.string(), "--org writes several files, so -o names their folder");
    options.refuse_fields();
    options.refuse_further_files();
    refuse_addresses(options.input.program);
    refuse_if(scene.music.has_value(), "--music", "with --org, the tune is your own program's to play");
    refuse_if(player.hold > 1 || player.holds_evenly, "--hold", "with --org, your own program sets the pace");
    refuse_if(player.builds_up, "--build-up", "with --org, your own program sets the pace");
    refuse_if(scene.background.has_value(), "--background", "with --org, the code only erases to pen 0");
    refuse_if(player.kind != PlayerKind::triangles, "--player", "with --org, it can only be triangles");
    refuse_if(player.erase != EraseMethod::rect, "--erase", "with --org, it can only be rect");
    refuse_if(options.back_page && player.buffers == 1, "--back-page", "with --buffers 1 there is none");
}

ExportPlace place_for_code(const ExportOptions& options) {
    constexpr int lower_page = 0x4000;
    constexpr int upper_page = 0x8000;
    constexpr int first_free_byte = 0x40;
    const int org = *options.org;
    const int back_page = options.back_page.value_or(org < upper_page ? upper_page : lower_page);
    if (back_page != lower_page && back_page != upper_page)
        throw InputError{"--back-page", fmt::format("it can be &4000 or &8000, not &{:04X}", back_page)};
    if (org < first_free_byte) warn("--org: the code covers &0038, so your program must keep interrupts off");
    return {
        .org = org,
        .back_page = options.input.scene.compile.player.buffers == 2 ? back_page : ExportPlace::front_page,
        .ram_kb = options.input.program.ram_kb.value_or(ExportPlace{}.ram_kb)};
}

ExportedFiles library_files(const SceneOptions& options, const ExportPlace& place) {
    const Screen screen = options.screen.screen();
    check_inks(options, screen);
    if (options.compile.player.edges != EdgeRule::tight)
        throw InputError{"--edges", "the library only has the tight rule"};
    return export_library(screen, options.compile.inks.value_or(default_inks(screen.mode)), place);
}

// A model that was given no --steps loses some until it fits.
Scene scene_for_part(const InputOptions& input, const ExportPlace& place) {
    if (!input.is_scene() || input.is_stream() || input.is_film()) {
        throw InputError{input.path.value_or("INPUT").string(),
                         "--org takes the library, or one scene of triangles, such as a mesh or a list"};
    }
    SceneOptions options = input.scene;
    options.compile.player = input.player();
    Words lines;
    options.tell = [&](const std::string& line) { lines.push_back(line); };
    Scene scene = load_fitted_scene(input.path, options, false, warn);

    const bool has_free_steps = !options.compile.steps && (!input.path || is_model_file(*input.path));
    const std::size_t wanted = scene.frames.size();
    while (has_free_steps && scene.frames.size() > 1) {
        const double share = share_that_fits(scene, options.compile.player.edges, place);
        if (share >= 1) break;
        options.compile.steps =
            std::max(1, static_cast<int>(share * static_cast<double>(scene.frames.size())));
        lines.clear();
        scene = load_fitted_scene(input.path, options, false, [](const std::string&) {});
    }
    std::ranges::for_each(lines, complain);
    if (scene.frames.size() < wanted) {
        complain(fmt::format("{}: kept {} of {} steps, to fit the room after --org", scene.source,
                             scene.frames.size(), wanted));
    }
    return scene;
}

}  // namespace

bool asks_for_code(const ExportOptions& options) {
    return names_library(options) || options.org || options.back_page;
}

std::vector<std::filesystem::path> write_code(const ExportOptions& options) {
    check_suit_code(options);
    const InputOptions& input = options.input;
    const ExportPlace place = place_for_code(options);
    ExportedFiles files;
    std::vector<std::filesystem::path> sources;
    if (names_library(options)) {
        files = library_files(input.scene, place);
    } else {
        const Scene scene = scene_for_part(input, place);
        const std::string name = label_from(input.path.value_or("scene").stem().string());
        files = export_part(scene, input.player().edges, name, place);
        sources = scene.files;
    }

    // A binary and its EQUs belong together, so none is written unless all can be.
    make_folder(options.output);
    for (const ExportedFile& file : files) {
        check_spares(options.output / file.name, sources);
        check_writable(options.output / file.name);
    }
    for (const ExportedFile& file : files) write_file(options.output / file.name, file.bytes);
    return sources;
}

}  // namespace tribeam
