#include "scene/loader/load_scene.hpp"

#include <fmt/core.h>

#include <iterator>

#include "scene/import/read_mesh.hpp"
#include "scene/lists/read_list.hpp"

namespace tribeam {
namespace {

constexpr int fewest_steps_to_seem_turning = 12;

constexpr std::uint8_t built_in_obj[] = {
#include "built_in_obj.inc"
};

void check_inks(const SceneOptions& options, const Screen& screen) {
    const std::optional<Inks>& inks = options.compile.inks;
    if (!inks || std::ssize(*inks) == screen.pens()) return;
    throw InputError{
        "--inks", fmt::format("mode {} takes {} colours, not {}", screen.mode, screen.pens(), inks->size())};
}

Scene scene_of(const Model& model, const SceneOptions& options, const Warn& warn) {
    CompileOptions settled = options.compile;
    settled.screen = options.screen.screen();
    check_inks(options, settled.screen);
    Compiled compiled = compile(model, settled);
    const std::string loss = model.source + ": " + compiled.given_up;
    if (!options.compile.steps && std::ssize(compiled.scene.frames) < fewest_steps_to_seem_turning) {
        warn(loss + ", too few to show it turning; raise --fps to simplify it, or --ram");
    } else if (!compiled.given_up.empty()) {
        options.tell(loss);
    }
    return std::move(compiled.scene);
}

Scene scene_of_list(const std::filesystem::path& path, const SceneOptions& options, const Warn& warn) {
    Scene scene = read_list(path, warn, options.screen);
    check_inks(options, scene.screen);
    if (options.compile.inks) {
        scene.inks = *options.compile.inks;
        for (PictureStyle& style : scene.styles) style.inks = scene.inks;
    }
    return scene;
}

bool shapes_a_model(const SceneOptions& options) {
    const CompileOptions& compile = options.compile;
    return compile.steps || compile.fps != CompileOptions{}.fps || compile.view != View{} ||
           options.model != ModelOptions{};
}

}  // namespace

bool has_scene_options(const SceneOptions& options) {
    return shapes_a_model(options) || options.compile.inks || options.compile.player != PlayerOptions{} ||
           options.screen != ScreenRequest{} || options.background;
}

Scene load_scene(const std::filesystem::path& path, const SceneOptions& options, const Warn& warn) {
    if (is_model_file(path)) {
        options.compile.progress("reading " + path.filename().string());
        return scene_of(read_model(path, options.model, warn), options, warn);
    }
    if (!is_list_file(path)) {
        throw InputError{
            path.string(),
            "unknown kind of file; a scene is a triangle list (.csv, .xml, .asm), a profile (.csv) or "
            "a mesh (.obj, .stl, .ply, .gltf, .glb and others that assimp reads)"};
    }
    Scene scene = scene_of_list(path, options, warn);
    if (shapes_a_model(options)) {
        warn(scene.source +
             ": a triangle list has its own frames, so --steps, --fps and the like are ignored");
    }
    return scene;
}

Scene built_in_scene(const SceneOptions& options, const Warn& warn) {
    const Bytes file{std::begin(built_in_obj), std::end(built_in_obj)};
    return scene_of(parse_mesh("great_dodecahedron.obj", file, options.model.up, warn), options, warn);
}

}  // namespace tribeam
