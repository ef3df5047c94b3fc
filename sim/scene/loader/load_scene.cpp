#include "scene/loader/load_scene.hpp"

#include <fmt/core.h>

#include <iterator>

#include "scene/background/read_background.hpp"
#include "scene/import/read_mesh.hpp"
#include "scene/lists/read_list.hpp"
#include "scene/stream/stream_file.hpp"
#include "scene/stream/stream_scene.hpp"

namespace tribeam {
namespace {

constexpr int fewest_steps_to_seem_turning = 12;

constexpr std::uint8_t built_in_obj[] = {
#include "built_in_obj.inc"
};

void tell_loss(const Compiled& compiled, const SceneOptions& options, const Warn& warn) {
    const Scene& scene = compiled.scene;
    const std::string loss = scene.source + ": " + compiled.given_up;
    if (!options.compile.steps && std::ssize(scene.frames) < fewest_steps_to_seem_turning)
        return warn(loss + ", too few to show it turning; raise --fps to simplify it, or --ram");
    const bool has_rate = options.played_fps && options.compile.fps > 0;
    options.tell(has_rate ? fmt::format("{}; it runs at {:.1f} frames/s", loss, options.played_fps(scene))
                          : loss);
}

Scene scene_of(const Model& model, const SceneOptions& options, const Warn& warn) {
    CompileOptions settled = options.compile;
    settled.screen = options.screen.screen();
    check_inks(options, settled.screen);
    std::vector<std::filesystem::path> background_files;
    if (options.background) {
        const BackgroundRequest request{.screen = settled.screen, .inks = settled.inks, .leaves_pens = true};
        BackgroundFile read = read_background(*options.background, request, warn);
        settled.background = std::move(read.background);
        background_files = std::move(read.files);
    }
    Compiled compiled = compile(model, settled);
    std::ranges::copy(background_files, std::back_inserter(compiled.scene.files));
    if (!compiled.given_up.empty()) tell_loss(compiled, options, warn);
    for (const std::string& remark : compiled.remarks) options.tell(model.source + ": " + remark);
    return std::move(compiled.scene);
}

// Each further pen keeps its usual ink, unless the picture has that one: a triangle in it would be hidden.
Inks with_usual_inks(Inks inks, const Screen& screen) {
    const Inks usual = default_inks(screen.mode);
    const auto is_free = [&](std::uint8_t ink) { return std::ranges::count(inks, ink) == 0; };
    while (inks.size() < usual.size()) {
        const std::uint8_t own = usual[inks.size()];
        inks.push_back(is_free(own) ? own : *std::ranges::find_if(usual, is_free));
    }
    return inks;
}

void put_behind_list(Scene& scene, const std::filesystem::path& picture, bool keeps_inks, const Warn& warn) {
    BackgroundRequest request{.screen = scene.screen};
    if (keeps_inks) request.inks = scene.inks;
    const auto [background, files] = read_background(picture, request, warn);
    scene.background = background.page;
    scene.inks = with_usual_inks(background.inks, scene.screen);
    std::ranges::copy(files, std::back_inserter(scene.files));
    if (std::ranges::any_of(scene.styles,
                            [&](const PictureStyle& style) { return style.inks != scene.inks; }))
        warn(picture.string() + ": its colours change with each picture's inks; --inks gives all the same");
}

void use_given_inks(Scene& scene, const SceneOptions& options) {
    check_inks(options, scene.screen);
    if (!options.compile.inks) return;
    scene.inks = *options.compile.inks;
    for (PictureStyle& style : scene.styles) style.inks = scene.inks;
}

Scene scene_of_list(const std::filesystem::path& path, const SceneOptions& options, const Warn& warn) {
    Scene scene = read_list(path, warn, options.screen);
    use_given_inks(scene, options);
    if (options.background)
        put_behind_list(scene, *options.background, options.compile.inks || !scene.styles.empty(), warn);
    return scene;
}

void check_suit_a_stream(const std::filesystem::path& path, const SceneOptions& options) {
    const auto refuse = [&](const std::string& cause) {
        throw InputError{path.string(), "a polygon stream " + cause};
    };
    constexpr Screen screen = PolygonStream::screen;
    if (player_for(path, options).kind != PlayerKind::polygons)
        refuse("has no triangles, so --player can only be polygons");
    if (options.screen.mode.value_or(screen.mode) != screen.mode)
        refuse("has 16 pens, so --mode can only be 0");
    if (const Point size{screen.width(), screen.lines}; options.screen.size.value_or(size) != size)
        refuse(fmt::format("has its own size, so --screen can only be {}x{}", size.x, size.y));
    if (options.background) refuse("fills the screen, so it takes no --background");
    if (options.compile.player.builds_up) refuse("has no triangles for --build-up to draw one by one");
}

Scene scene_of_stream(const std::filesystem::path& path, const SceneOptions& options, const Warn& warn) {
    check_suit_a_stream(path, options);
    Scene scene = stream_scene(path.string(), read_stream(path));
    scene.files = {path};
    use_given_inks(scene, options);
    const Inks black(scene.inks.size(), 0);
    if (std::ranges::all_of(scene.styles, [&](const PictureStyle& style) { return style.inks == black; }))
        warn(scene.source + ": all its inks are black; --inks gives it others");
    return scene;
}

bool shapes_a_model(const SceneOptions& options) {
    const CompileOptions& compile = options.compile;
    return compile.steps || compile.fps != CompileOptions{}.fps || compile.view != View{} ||
           options.model != ModelOptions{};
}

}  // namespace

void check_inks(const SceneOptions& options, const Screen& screen) {
    const std::optional<Inks>& inks = options.compile.inks;
    if (!inks || std::ssize(*inks) == screen.pens()) return;
    throw InputError{
        "--inks", fmt::format("mode {} takes {} colours, not {}", screen.mode, screen.pens(), inks->size())};
}

bool has_scene_options(const SceneOptions& options) {
    return shapes_a_model(options) || options.compile.inks || options.compile.player != PlayerOptions{} ||
           options.screen != ScreenRequest{} || options.background || options.music;
}

bool is_stream_file(const std::filesystem::path& path, const SceneOptions& options) {
    return options.format == SceneFormat::niccc || lower_case_extension(path) == ".niccc";
}

PlayerOptions player_for(const std::filesystem::path& path, const SceneOptions& options) {
    PlayerOptions player = options.compile.player;
    if (is_stream_file(path, options) && !options.names_player) player.kind = PlayerKind::polygons;
    player.keeps_to_ram = is_model_file(path) && !options.compile.steps;
    return player;
}

Scene load_scene(const std::filesystem::path& path, const SceneOptions& options, const Warn& warn) {
    const bool is_stream = is_stream_file(path, options);
    if (!is_stream && is_model_file(path)) {
        options.compile.progress("reading " + path.filename().string());
        return scene_of(read_model(path, options.model, warn), options, warn);
    }
    if (!is_stream && !is_list_file(path)) {
        throw InputError{
            path.string(),
            "unknown kind of file; a scene is a triangle list (.csv, .xml, .asm), a profile (.csv), "
            "a polygon stream (.niccc) or a mesh (.obj, .stl, .ply, .gltf, .glb and others that assimp "
            "reads)"};
    }
    Scene scene = is_stream ? scene_of_stream(path, options, warn) : scene_of_list(path, options, warn);
    if (shapes_a_model(options)) {
        warn(fmt::format("{}: a {} has its own frames, so --steps, --fps and the like are ignored",
                         scene.source, is_stream ? "polygon stream" : "triangle list"));
    }
    return scene;
}

Scene built_in_scene(const SceneOptions& options, const Warn& warn) {
    if (options.format != SceneFormat::by_name) throw InputError{"--format", "there is no INPUT to read"};
    const Bytes file{std::begin(built_in_obj), std::end(built_in_obj)};
    return scene_of(parse_mesh("great_dodecahedron.obj", file, options.model.up, warn), options, warn);
}

}  // namespace tribeam
