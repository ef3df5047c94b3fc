#include "scene/load_scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "scene/mesh_animator.hpp"
#include "scene/mesh_reader.hpp"
#include "scene/triangle_list.hpp"

namespace tribeam {
namespace {

constexpr int default_steps = 64;
constexpr int fewest_steps_to_seem_turning = 12;

constexpr std::uint8_t built_in_obj[] = {
#include "built_in_obj.inc"
};

// The longest turn that fits, up to `wanted` steps. Doubling before bisecting keeps every try within twice
// what fits, however heavy the mesh.
Scene longest_turn(const MeshAnimator& animator, int wanted, const PlayerOptions& player) {
    Scene best = animator.animate(1);
    if (!fits_triangles_player(best, player)) {
        throw InputError{best.source,
                         fmt::format("one step shows {} triangles, too many for {} KB of RAM; simplify the "
                                     "model or raise --ram",
                                     best.frames.front().size(), player.ram_kb)};
    }
    std::optional<int> too_many;
    for (int fitting = 1; fitting + 1 < too_many.value_or(wanted + 1);) {
        const int steps = too_many ? (fitting + *too_many) / 2 : std::min(2 * fitting, wanted);
        if (Scene scene = animator.animate(steps); fits_triangles_player(scene, player)) {
            best = std::move(scene);
            fitting = steps;
        } else {
            too_many = steps;
        }
    }
    return best;
}

Scene animate_to_fit(Mesh mesh, const SceneOptions& options) {
    const int wanted = options.steps.value_or(default_steps);
    if (wanted < 1 || wanted > max_steps) {
        throw InputError{"--steps", fmt::format("{} is outside 1 to {}", wanted, max_steps)};
    }
    Scene scene = longest_turn(MeshAnimator{std::move(mesh)}, wanted, options.player);
    if (options.steps && std::ssize(scene.frames) < wanted) {
        throw InputError{scene.source, fmt::format("{} steps do not fit in {} KB of RAM; the most is {}",
                                                   wanted, options.player.ram_kb, scene.frames.size())};
    }
    return scene;
}

}  // namespace

Scene load_scene(const std::filesystem::path& path, const SceneOptions& options, const Warn& warn) {
    if (const std::string extension = lower_case_extension(path);
        extension == ".csv" || extension == ".tsv") {
        Scene scene = read_triangle_list(path);
        if (options.steps) warn(scene.source + ": --steps is ignored, as a triangle list has its own frames");
        return scene;
    }
    if (!is_mesh_file(path)) {
        throw InputError{
            path.string(),
            "unknown kind of file; a scene is a triangle list (.csv, .tsv) or a mesh (.obj, .stl, "
            ".ply, .gltf, .glb and others that assimp reads)"};
    }
    Scene scene = animate_to_fit(read_mesh(path), options);
    if (!options.steps && std::ssize(scene.frames) < fewest_steps_to_seem_turning) {
        warn(fmt::format(
            "{}: {} KB of RAM holds only {} of {} steps, too few to show it turning; simplify the "
            "model or raise --ram",
            scene.source, options.player.ram_kb, scene.frames.size(), default_steps));
    }
    return scene;
}

Scene built_in_scene(const SceneOptions& options) {
    return animate_to_fit(
        read_mesh("great_dodecahedron.obj", {std::begin(built_in_obj), std::end(built_in_obj)}), options);
}

}  // namespace tribeam
