#include "scene/load_scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <catch2/catch.hpp>

#include "refusal.hpp"
#include "scene/mesh_animator.hpp"
#include "scene/mesh_reader.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matches;

const PlayerOptions small_machine{.ram_kb = 64};

void no_warning(const std::string& warning) {
    FAIL(warning);
}

std::string refusal_of(const fs::path& file, const SceneOptions& options) {
    return refusal([&](const fs::path& path) { load_scene(path, options, no_warning); }, file);
}

// A level floor of side x side square tiles, all in view at every step.
std::string floor_obj(int side) {
    std::string text;
    for (int i = 0; i < side * side; ++i) {
        text += fmt::format("v {0} 0 {1}\nv {2} 0 {1}\nv {2} 0 {3}\nv {0} 0 {3}\nf -4 -3 -2 -1\n", i % side,
                            i / side, i % side + 1, i / side + 1);
    }
    return text;
}

TEST_CASE("The extension, in any case, tells a triangle list from a mesh") {
    const ScratchFolder folder;
    const fs::path list = folder.write("a.CSV", "frame,x1,y1,x2,y2,x3,y3,pen\n0,1,2,3,4,5,6,1\n");
    CHECK(load_scene(list, {}, no_warning).frames.size() == 1);
    CHECK(load_scene(folder.write("a.Obj", floor_obj(1)), {}, no_warning).frames.size() == 64);

    const std::string name = GENERATE("a.xlsx", "a", "a.");
    CHECK_THAT(refusal_of(folder.write(name, "text"), {}), Matches(".*unknown kind of file.*csv.*obj.*"));
}

TEST_CASE("Steps asked of a triangle list are ignored with a warning") {
    std::string warnings;
    const Scene scene = load_scene(project_file("examples/sailing_boat.csv"), {.steps = 9, .player{}},
                                   [&](const std::string& line) { warnings += line; });
    CHECK(scene.frames.size() == 4);
    CHECK_THAT(warnings, Matches(".*sailing_boat.csv: --steps is ignored.*"));
}

TEST_CASE("A mesh gets the steps asked for") {
    const int steps = GENERATE(1, 2, 3, 100);
    const Scene scene =
        load_scene(project_file("examples/firs.obj"), {.steps = steps, .player{}}, no_warning);
    CHECK(std::ssize(scene.frames) == steps);
}

TEST_CASE("Steps that are out of range or do not fit are refused") {
    const fs::path firs = project_file("examples/firs.obj");
    CHECK(refusal_of(firs, {.steps = 0, .player{}}) == "--steps: 0 is outside 1 to 1024");
    CHECK(refusal_of(firs, {.steps = 1025, .player{}}) == "--steps: 1025 is outside 1 to 1024");
    CHECK_THAT(refusal_of(firs, {.steps = 1024, .player = small_machine}),
               Matches("firs.obj: 1024 steps do not fit in 64 KB of RAM; the most is [0-9]+"));
}

TEST_CASE("A heavy mesh gets as many steps as fit, and a warning if they are few") {
    const ScratchFolder folder;
    const fs::path file = folder.write("a.obj", floor_obj(10));
    std::string warnings;
    const Scene scene = load_scene(file, {.steps{}, .player = small_machine},
                                   [&](const std::string& line) { warnings += line; });
    const int steps = scene.frames.size();
    CHECK(fits_triangles_player(scene, small_machine));
    CHECK_FALSE(fits_triangles_player(MeshAnimator{read_mesh(file)}.animate(steps + 1), small_machine));
    CHECK_THAT(warnings,
               Catch::Contains(fmt::format("a.obj: 64 KB of RAM holds only {} of 64 steps", steps)));
}

TEST_CASE("A mesh of which not one step fits is refused") {
    CHECK_THAT(refusal_of(ScratchFolder{}.write("a.obj", floor_obj(50)), {.steps{}, .player = small_machine}),
               Matches("a.obj: one step shows [0-9]+ triangles, too many for 64 KB of RAM.*"));
}

TEST_CASE("The built-in scene is the great dodecahedron, light enough for any machine") {
    const Scene scene = built_in_scene({});
    CHECK(scene.frames == load_scene(project_file("examples/great_dodecahedron.obj"), {}, no_warning).frames);
    CHECK(scene.frames.size() == 64);
    CHECK(std::ranges::max(scene.frames, {}, &Frame::size).size() <= 30);
    CHECK(built_in_scene({.steps{}, .player = small_machine}).frames.size() >= 32);
}

TEST_CASE("The hexagonal tile turns in 64 steps, in green") {
    const auto file = shared_file("meshes/hex_forest.gltf.glb");
    if (!file) return;
    const Scene scene = load_scene(*file, {}, no_warning);
    CHECK(scene.frames.size() == 64);
    CHECK(scene.inks == std::array<std::uint8_t, 4>{0, 9, 19, 26});
}

}  // namespace
}  // namespace tribeam::test
