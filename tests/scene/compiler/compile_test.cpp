#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "scene/compiler/simplify.hpp"
#include "scene/compiler/tight_fill.hpp"
#include "scene/loader/load_scene.hpp"
#include "scene/models.hpp"
#include "scene/refusal.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;
using Catch::Matches;

constexpr int pixels = 256 * 256;
constexpr int no_face = -1;
const PlayerOptions small_machine{.ram_kb = 64};

std::string refusal_of(const fs::path& file, const CompileOptions& options) {
    return refusal([&](const fs::path& path) { load_scene(path, {.compile = options}, no_warning); }, file);
}

// A rough floor of side x side tiles, nearly all in view at every step.
std::string floor_obj(int side) {
    std::string text;
    for (int z = 0; z <= side; ++z) {
        for (int x = 0; x <= side; ++x)
            text += fmt::format("v {} {} {}\n", x, (x * x * 7 + z * z * 3 + x * z) % 5 * 0.05, z);
    }
    for (int i = 0; i < side * side; ++i) {
        const int corner = i + i / side + 1;
        text += fmt::format("f {} {} {} {}\n", corner, corner + 1, corner + side + 2, corner + side + 1);
    }
    return text;
}

// Interpolated down the two edges, and then along the row.
double depth_at(std::array<glm::dvec3, 3> corners, int x, int y) {
    std::ranges::stable_sort(corners, {}, [](const glm::dvec3& corner) { return corner.y; });
    const auto on_edge = [y](glm::dvec3 from, glm::dvec3 to) {
        const glm::dvec3 moved = (to - from) * (y - from.y) / (to.y - from.y);
        return glm::dvec2{from.x + std::trunc(moved.x), from.z + moved.z};
    };
    const auto [top, middle, bottom] = corners;
    const glm::dvec2 a = on_edge(top, bottom);
    const glm::dvec2 b = y < middle.y ? on_edge(top, middle) : on_edge(middle, bottom);
    return glm::mix(a.y, b.y, (x + 0.5 - a.x) / (b.x - a.x));
}

// A plain z-buffer over every face, front or back.
std::vector<int> nearest_faces(const Model& model, const Camera& camera, double phase) {
    const auto pixel_of = [&](const glm::dvec3& place) { return camera.raster().pixel_of(place); };
    const Pose pose = model.pose(phase);
    Vertices at = camera.turned(pose.vertices, phase);
    for (glm::dvec3& vertex : at) vertex = camera.on_screen(vertex);
    std::vector<int> nearest(pixels, no_face);
    std::vector<double> depths(pixels, std::numeric_limits<double>::lowest());
    const std::vector<Face>& faces = model.meshes[pose.mesh].faces;
    for (int i = 0; i < std::ssize(faces); ++i) {
        std::array<glm::dvec3, 3> corners{};
        for (int n = 0; n < 3; ++n) {
            const glm::dvec3 exact = at[faces[i][n]];
            corners[n] = {pixel_of(exact).x, pixel_of(exact).y, exact.z};
        }
        tight_fill({pixel_of(at[faces[i][0]]), pixel_of(at[faces[i][1]]), pixel_of(at[faces[i][2]])},
                   [&](int x, int y) {
                       const double depth = depth_at(corners, x, y);
                       if (depth < depths[256 * y + x]) return;
                       depths[256 * y + x] = depth;
                       nearest[256 * y + x] = i;
                   });
    }
    return nearest;
}

struct Quality {
    double right_faces = 1;  // these two are of the worst step
    double silhouette = 1;
    int span = 0;
};

Quality quality_of(const Model& original, const Compiled& compiled, bool in_reverse = false) {
    const Animator& animator = compiled.animator;
    const auto& camera = std::get<Camera>(animator.viewer());
    const std::vector<Frame>& frames = compiled.scene.frames;
    Quality quality;
    for (std::size_t step = 0; step < frames.size(); ++step) {
        const double phase = static_cast<double>(step) / static_cast<double>(frames.size());
        const std::vector<Animator::LitFacet> shot = animator.shoot(phase);
        REQUIRE(shot.size() == frames[step].size());
        std::vector<int> painted(pixels, no_face);
        glm::ivec2 least{255};
        glm::ivec2 most{0};
        for (std::size_t n = 0; n < shot.size(); ++n) {
            const std::size_t i = in_reverse ? shot.size() - 1 - n : n;
            tight_fill(frames[step][i].corners, [&](int x, int y) {
                painted[256 * y + x] = static_cast<int>(shot[i].facet.face);
                least = glm::min(least, {x, y});
                most = glm::max(most, {x, y});
            });
        }

        const std::vector<int> wanted = nearest_faces(animator.model(), camera, phase);
        const std::vector<int> whole = nearest_faces(original, camera, phase);
        const auto count = [](const auto& holds) {
            int total = 0;
            for (int i = 0; i < pixels; ++i) total += holds(i) ? 1 : 0;
            return static_cast<double>(total);
        };
        const double right = count([&](int i) { return wanted[i] != no_face && painted[i] == wanted[i]; }) /
                             count([&](int i) { return wanted[i] != no_face || painted[i] != no_face; });
        const double overlap = count([&](int i) { return whole[i] != no_face && painted[i] != no_face; }) /
                               count([&](int i) { return whole[i] != no_face || painted[i] != no_face; });
        quality = {std::min(quality.right_faces, right), std::min(quality.silhouette, overlap),
                   std::max({quality.span, most.x - least.x, most.y - least.y})};
    }
    return quality;
}

TEST_CASE("At every step, public meshes show the z-buffer's faces within the original's silhouette") {
    const auto folder = shared_file("meshes");
    if (!folder) return;
    const std::string name = GENERATE(from_range(public_meshes)).name;
    const Model model = read_model(*folder / name, {}, Warnings{}.warn);
    const auto [right_faces, silhouette, span] = quality_of(model, compile(model, {}));
    CAPTURE(name);
    CHECK(right_faces >= 0.98);
    CHECK(silhouette >= 0.9);
    CHECK(span >= 200);
}

TEST_CASE("Solids that pass in front of one another show the z-buffer's faces, and would not in reverse") {
    const View view = GENERATE(View{}, View{.perspective = 70, .spin{1, 1, 0}});
    const Model firs = read_model(project_file("examples/firs.obj"), {}, no_warning);
    const Compiled compiled = compile(firs, {.steps = 12, .view = view});
    CHECK(quality_of(firs, compiled).right_faces >= 0.98);
    CHECK(quality_of(firs, compiled, true).right_faces < 0.9);
}

TEST_CASE("Simplifying keeps the border between two colours on a flat surface") {
    Mesh mesh = mesh_from("a.obj", floor_obj(20));
    for (glm::dvec3& vertex : mesh.vertices) vertex.y = 0;
    for (std::size_t i = 0; i < mesh.faces.size(); ++i)
        mesh.colours[i] = i < 200 ? glm::dvec3{1, 0, 0} : glm::dvec3{0, 0, 1};
    const Mesh simple = simplified(mesh, 30);
    CHECK(simple.faces.size() <= 33);
    double red_area = 0;
    for (std::size_t i = 0; i < simple.faces.size(); ++i) {
        if (simple.colours[i].r > 0.95)
            red_area += glm::length(area_vector(simple.faces[i], simple.vertices));
    }
    CHECK(red_area == Approx(100).margin(2));
}

TEST_CASE("Mixed winding and faces stored for both sides do not hold up the simplifier") {
    const Mesh clean = mesh_from("a.obj", floor_obj(20));
    Mesh messy = clean;
    for (std::size_t i = 0; i < clean.faces.size(); ++i) {
        std::ranges::reverse(messy.faces.emplace_back(clean.faces[i]));
        if (i % 3 == 1) std::ranges::reverse(messy.faces[i]);
    }
    messy.colours.resize(messy.faces.size(), clean.colours[0]);
    CHECK(simplified(messy, 50).faces == simplified(clean, 50).faces);
}

TEST_CASE("The extension, in any case, tells a triangle list from a mesh") {
    const ScratchFolder folder;
    const fs::path list = folder.write("a.CSV", "frame,x1,y1,x2,y2,x3,y3,pen,height\n0,1,2,3,4,5,6,1,9\n");
    CHECK(load_scene(list, {}, no_warning).frames.size() == 1);
    CHECK(load_scene(folder.write("a.Obj", floor_obj(1)), {}, no_warning).frames.size() == 64);

    const std::string name = GENERATE("a.xlsx", "a", "a.");
    CHECK_THAT(refusal_of(folder.write(name, "text"), {}), Matches(".*unknown kind of file.*csv.*obj.*"));
}

TEST_CASE("A triangle list takes the user's inks, and ignores a model's options with a warning") {
    Warnings warnings;
    const Scene scene = load_scene(project_file("examples/sailing_boat.csv"),
                                   {.compile{.steps = 9, .inks = Inks{1, 2, 3, 4}}}, warnings.warn);
    CHECK(scene.frames.size() == 4);
    CHECK(scene.inks == Inks{1, 2, 3, 4});
    CHECK_THAT(warnings.text, Matches(".*sailing_boat.csv: .*--steps.* ignored\n"));
}

TEST_CASE("A mesh gets the steps asked for, simplified if that is what it takes") {
    const int steps = GENERATE(1, 2, 3, 100, 300);
    const Compiled compiled =
        compile(read_model(project_file("examples/firs.obj"), {}, no_warning), {.steps = steps});
    CHECK(std::ssize(compiled.scene.frames) == steps);
    CHECK(fits_player(compiled.scene, {}));
    CHECK(compiled.given_up.empty() == (steps <= 100));
}

TEST_CASE("Steps that are out of range or do not fit are refused") {
    const fs::path firs = project_file("examples/firs.obj");
    CHECK(refusal_of(firs, {.steps = 0}) == "--steps: 0 is outside 1 to 1024");
    CHECK(refusal_of(firs, {.steps = 1025}) == "--steps: 1025 is outside 1 to 1024");
    CHECK_THAT(refusal_of(firs, {.steps = 200, .fps = 0, .player = small_machine}),
               Matches("firs.obj: 200 steps do not fit in 64 KB of RAM; the most is [0-9]+"));
}

TEST_CASE("With --fps 0 a heavy mesh keeps every triangle, in as many steps as fit") {
    const ScratchFolder folder;
    const fs::path file = folder.write("a.obj", floor_obj(10));
    const CompileOptions options{.fps = 0, .player = small_machine};
    const Compiled compiled = compile(read_model(file, {}, no_warning), options);
    const int steps = static_cast<int>(compiled.scene.frames.size());
    CHECK(compiled.animator.model().meshes[0].faces.size() == 200);
    CHECK(fits_player(compiled.scene, small_machine));
    CHECK_FALSE(fits_player(compiled.animator.animate(steps + 1), small_machine));

    Warnings warnings;
    load_scene(file, {.compile = options}, warnings.warn);
    CHECK_THAT(warnings.text,
               Contains(fmt::format("a.obj: kept {} of 64 steps, to fit 64 KB of RAM, too few", steps)));
    CHECK_THAT(refusal_of(folder.write("b.obj", floor_obj(50)), options),
               Matches("b.obj: one step of 5000 triangles does not fit in 64 KB of RAM.*"));
}

TEST_CASE("A frame rate that nothing reaches is refused with the best there is") {
    CHECK_THAT(refusal_of(project_file("examples/firs.obj"),
                          {.steps = 2, .fps = 9, .measure_fps = [](const Scene&) { return 8.0; }}),
               Matches("firs.obj: .* runs at 8.0 frames/s; lower --fps"));
}

TEST_CASE("The built-in scene is the great dodecahedron, light enough for any machine") {
    const Scene scene = built_in_scene({}, no_warning);
    CHECK(scene.frames == load_scene(project_file("examples/great_dodecahedron.obj"), {}, no_warning).frames);
    CHECK(scene.frames.size() == 64);
    CHECK(built_in_scene({.compile{.player = small_machine}}, no_warning).frames.size() >= 32);
}

}  // namespace
}  // namespace tribeam::test
