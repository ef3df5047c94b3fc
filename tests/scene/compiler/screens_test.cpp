// A turning model on other screens: its proportions, and its inks in each mode.

#include <glm/common.hpp>
#include <map>
#include <set>

#include "base/colours.hpp"
#include "scene/compiler/compile.hpp"
#include "scene/compiler/tight_fill.hpp"
#include "scene/models.hpp"

namespace tribeam::test {
namespace {

using InkShade = std::pair<int, int>;
using Colours = std::vector<glm::dvec3>;

constexpr Screen mode_0{.mode = 0};
constexpr View head_on{.tilt = 0, .yaw = 0, .spin{0, 0, 0}};

// The first pixel that the first frame paints, and the last.
std::array<Point, 2> painted_box(const Scene& scene) {
    glm::ivec2 least{9999};
    glm::ivec2 most{-1};
    for (const Triangle& triangle : scene.frames.at(0)) {
        tight_fill(triangle.corners, scene.screen, [&](int x, int y) {
            least = glm::min(least, {x, y});
            most = glm::max(most, {x, y});
        });
    }
    return {{{least.x, least.y}, {most.x, most.y}}};
}

// A black cube with a sticker on each side.
Model puzzle_cube(const Colours& stickers) {
    Mesh mesh = cube();
    std::ranges::fill(mesh.colours, glm::dvec3{});
    for (std::size_t i = 0; i < 12; ++i) {
        const glm::dvec3 out = glm::normalize(area_vector(mesh.faces[i], mesh.vertices));
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const std::uint32_t corner : mesh.faces[i])
            mesh.vertices.push_back(0.8 * mesh.vertices[corner] + 0.1 + 0.101 * out);
        mesh.faces.push_back({first, first + 1, first + 2});
        mesh.colours.push_back(stickers.at(i / 2));
    }
    return {"a", {mesh}};
}

// For each of the model's colours, in how many triangles each pair of inks shows it.
std::map<std::array<double, 3>, std::map<InkShade, int>> shades_by_colour(const Compiled& compiled) {
    std::map<std::array<double, 3>, std::map<InkShade, int>> shades;
    const Scene& scene = compiled.scene;
    for (std::size_t step = 0; step < scene.frames.size(); ++step) {
        const auto shot =
            compiled.animator.shoot(static_cast<double>(step) / static_cast<double>(scene.frames.size()));
        for (std::size_t i = 0; i < shot.size(); ++i) {
            const glm::dvec3& colour = shot[i].tone.colour;
            const Triangle& triangle = scene.frames[step].at(i);
            ++shades[{colour.r, colour.g, colour.b}]
                    [{scene.inks.at(triangle.pen), scene.inks.at(triangle.pen2)}];
        }
    }
    return shades;
}

std::set<int> pens_of(const Scene& scene) {
    std::set<int> pens;
    for (const Frame& frame : scene.frames) {
        for (const Triangle& triangle : frame) pens.insert({triangle.pen, triangle.pen2});
    }
    return pens;
}

TEST_CASE("A square stays square on the monitor, in the middle of any screen") {
    const auto [screen, first, last] =
        GENERATE(table<Screen, Point, Point>({{{0, 64, 256}, {4, 8}, {123, 247}},
                                              {{0, 80, 128}, {50, 4}, {109, 123}},
                                              {{1, 96, 160}, {117, 5}, {266, 154}},
                                              {{1, 16, 200}, {2, 70}, {61, 129}},
                                              {{2, 80, 192}, {140, 6}, {499, 185}}}));
    const Scene scene = compile({"a", {cube()}}, {.steps = 1, .view = head_on, .screen = screen}).scene;
    CHECK(scene.screen == screen);
    CHECK(std::ssize(scene.inks) == screen.pens());
    CHECK(painted_box(scene) == std::array{first, last});
}

TEST_CASE("Zoom and centre place a model, and corners that leave the screen stay where they fall") {
    CompileOptions options{.steps = 1, .view = head_on, .screen = mode_0};
    options.view.zoom = 0.25;
    options.view.centre = {20, 200};
    CHECK(painted_box(compile({"a", {cube()}}, options).scene) ==
          std::array<Point, 2>{{{5, 170}, {34, 229}}});

    options.view.zoom = 3;
    const Model sail = model_from("a.obj", "v 0 0 0\nv 2 0 0\nv 0 2 0\nf 1 2 3\n");
    CHECK(compile(sail, options).scene.frames.at(0).at(0).corners ==
          std::array<Point, 3>{{{-160, 560}, {200, 560}, {-160, -160}}});
}

TEST_CASE("A puzzle cube keeps six colours and its black apart in mode 0") {
    // White, yellow, orange, red, green and blue: pure, and as they are printed.
    const Colours stickers = GENERATE(
        Colours{{1, 1, 1}, {1, 1, 0}, {1, 0.5, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
        Colours{{1, 1, 1}, {1, 0.84, 0}, {1, 0.35, 0}, {0.72, 0.07, 0.2}, {0, 0.61, 0.28}, {0, 0.27, 0.68}});
    const std::vector<std::set<int>> right_inks{{26}, {24}, {15}, {3, 6}, {9, 18}, {1, 2}};
    const Compiled compiled =
        compile(puzzle_cube(stickers), {.steps = 24, .view{.spin{1, 2, 0}}, .screen = mode_0});
    const auto shades = shades_by_colour(compiled);
    REQUIRE(shades.size() == 7);

    std::set<InkShade> taken{{0, 0}};
    for (const auto& [colour, own] : shades) {
        for (const auto& [shade, count] : own) {
            CAPTURE(colour, shade.first, shade.second);
            CHECK(taken.insert(shade).second);
        }
    }
    for (std::size_t side = 0; side < stickers.size(); ++side) {
        int right = 0;
        int all = 0;
        for (const auto& [shade, count] : shades.at({stickers[side].r, stickers[side].g, stickers[side].b})) {
            if (right_inks[side].contains(shade.first) || right_inks[side].contains(shade.second))
                right += count;
            all += count;
        }
        CAPTURE(side);
        CHECK(3 * right > all);
    }
    for (const auto& [shade, count] : shades.at({0, 0, 0})) CHECK(std::max(shade.first, shade.second) == 1);
    CHECK_FALSE(pens_of(compiled.scene).contains(0));
}

TEST_CASE("A model of one colour gets a long ramp of near inks in mode 0, in which its own gun leads") {
    const int gun = GENERATE(0, 1, 2);
    Mesh mesh = ring(12, 6);
    for (glm::dvec3& colour : mesh.colours) (colour = glm::dvec3{0.1})[gun] = 0.7;
    const auto ramp =
        shades_by_colour(compile({"a", {mesh}}, {.steps = 8, .view{.spin{1, 0, 0}}, .screen = mode_0}))
            .begin()
            ->second;
    CHECK(ramp.size() >= 6);
    const auto guns = [](int ink) {
        return glm::ivec3{guns_of(ink).red, guns_of(ink).green, guns_of(ink).blue};
    };
    for (const auto& [shade, count] : ramp) {
        const glm::ivec3 sum = guns(shade.first) + guns(shade.second);
        const glm::ivec3 apart = glm::abs(guns(shade.first) - guns(shade.second));
        CHECK(sum[gun] > std::max(sum[(gun + 1) % 3], sum[(gun + 2) % 3]));
        CHECK(std::max({apart.r, apart.g, apart.b}) <= 1);
    }
}

TEST_CASE("A face that glows keeps its colour as it turns, even when the model is simplified") {
    Mesh mesh = ring(GENERATE(6, 60), 6);
    mesh.glows.assign(mesh.faces.size(), glm::dvec3{0.5, 0, 1});
    const auto shades = shades_by_colour(compile({"a", {mesh}}, {.screen = mode_0, .player{.ram_kb = 64}}));
    REQUIRE(shades.size() == 1);
    CHECK(shades.begin()->second.size() == 1);
    CHECK(shades.begin()->second.contains({5, 5}));
}

TEST_CASE("Mode 2 shades with its dither, and no face is lost in the background") {
    const Scene scene = compile({"a", {cube()}}, {.steps = 1, .screen{.mode = 2}}).scene;
    std::set<InkShade> shades;
    for (const Triangle& triangle : scene.frames.at(0)) shades.emplace(triangle.pen, triangle.pen2);
    CHECK(scene.inks == Inks{0, 26});
    CHECK(shades == std::set<InkShade>{{1, 0}, {0, 1}, {1, 1}});
}

TEST_CASE("The user's sixteen inks are kept, and the nearest are used") {
    Mesh mesh = cube();
    std::ranges::fill(mesh.colours, glm::dvec3{1, 0, 0});
    const Inks inks{1, 2, 9, 10, 11, 18, 19, 20, 2, 2, 2, 2, 2, 6, 2, 3};
    const Scene scene = compile({"a", {mesh}}, {.steps = 8, .screen = mode_0, .inks = inks}).scene;
    CHECK(scene.inks == inks);
    CHECK(pens_of(scene) == std::set{13, 15});
}

TEST_CASE("A background keeps its pens in every mode, and the model may use them") {
    const auto [mode, fixed] = GENERATE(
        table<int, Inks>({{0, {1, 6, 11}}, {0, {6, 0}}, {1, {1, 6}}, {1, {0, 6, 6, 0}}, {2, {1, 6}}}));
    Background background{.inks = fixed};
    background.page[5] = 7;
    Mesh mesh = cube();
    std::ranges::fill(mesh.colours, glm::dvec3{1, 0, 0});
    const Compiled compiled =
        compile({"a", {mesh}}, {.steps = 8, .screen{.mode = mode}, .background = background});
    const Scene& scene = compiled.scene;
    REQUIRE(std::ssize(scene.inks) == scene.screen.pens());
    CHECK(Inks(scene.inks.begin(), scene.inks.begin() + std::ssize(fixed)) == fixed);
    CHECK((scene.background == background.page));
    CHECK(std::ranges::count(scene.inks, 6) == std::ranges::count(fixed, 6));
    CHECK(shades_by_colour(compiled).begin()->second.contains({6, 6}));
}

TEST_CASE("A frame rate that spoils the outline is answered with one that keeps it") {
    const Model model{"a", {ring(20, 6)}};
    CompileOptions options{.steps = 4, .fps = 25, .view{.tilt = 60}};
    options.measure_fps = [](const Scene& scene) { return 2000.0 / static_cast<double>(scene.triangles()); };
    const std::vector<std::string> remarks = compile(model, options).remarks;
    REQUIRE(remarks.size() == 1);
    CHECK_THAT(
        remarks[0],
        Catch::Matches("at 25 frames/s its outline is only [1-8].% right; --fps [0-9.]+ keeps 9.% of it"));

    options.fps = std::stod(remarks[0].substr(remarks[0].find("--fps") + 5));
    CHECK(compile(model, options).remarks.empty());
}

}  // namespace
}  // namespace tribeam::test
