// Models that move or change: glTF's nodes, morphs and bones, series of files; and profiles.

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <numbers>

#include "scene/compiler/animator.hpp"
#include "scene/import/gltf_file.hpp"
#include "scene/refusal.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

using nlohmann::json;

TEST_CASE("A cube under a mirroring node keeps its outside, and its near faces are drawn") {
    Gltf gltf{cube()};
    gltf.root["nodes"][0]["scale"] = {-1, 1, 1};
    const Model model = gltf.read();
    CHECK(visible_sides(model.meshes[0]) == std::vector(12, VisibleSide::anticlockwise));
    const auto shot = Animator{model, Camera{model, {.tilt = 0, .yaw = 0}}, {}}.shoot(0);
    REQUIRE(shot.size() == 2);
    for (const std::uint32_t corner : model.meshes[0].faces[shot[0].facet.face])
        CHECK(model.meshes[0].vertices[corner].z == 1);
}

TEST_CASE("A parent's animation carries its child round, between the keys too") {
    Gltf gltf{one_triangle()};
    gltf.root["nodes"][0]["translation"] = {1, 0, 0};
    gltf.root["nodes"][1]["children"] = {0};
    gltf.root["scenes"][0]["nodes"] = {1};
    constexpr float half = std::numbers::sqrt2_v<float> / 2;
    gltf.animate(1, "rotation", {0, 1, 2}, gltf.floats("VEC4", {0, 0, 0, 1, 0, 0, half, half, 0, 0, 0, 1}));
    const Model model = gltf.read();
    CHECK(is_at(model, 0, {2, 0, 0}));
    CHECK(is_at(model, 0.25, {2 * half, 2 * half, 0}));
    CHECK(is_at(model, 0.5, {0, 2, 0}));
}

TEST_CASE("An animation that ends elsewhere is played forth and back, and a second clip is left out") {
    Gltf gltf{one_triangle()};
    gltf.animate(0, "translation", {0, 3}, gltf.floats("VEC3", {0, 0, 0, 0, 8, 0}));
    gltf.animate(0, "translation", {0, 9}, gltf.floats("VEC3", {5, 5, 5, 7, 7, 7}));
    const Model model = gltf.read();
    CHECK(is_at(model, 0.25, {1, 4, 0}));
    CHECK(is_at(model, 0.5, {1, 8, 0}));
    CHECK(is_at(model, 1, {1, 0, 0}));
}

TEST_CASE("Parts that touch at rest can still move apart") {
    Gltf gltf{one_triangle()};
    gltf.root["nodes"][1]["mesh"] = 0;
    gltf.root["scenes"][0]["nodes"] = {0, 1};
    gltf.animate(1, "translation", {0, 1, 2}, gltf.floats("VEC3", {0, 0, 0, 0, 8, 0, 0, 0, 0}));
    const Model model = gltf.read();
    CHECK(is_at(model, 0.5, {1, 0, 0}, 0));
    CHECK(is_at(model, 0.5, {1, 8, 0}, 3));
}

TEST_CASE("A morph target's weight moves its vertices") {
    Gltf gltf{one_triangle()};
    gltf.root["meshes"][0]["primitives"][0]["targets"][0]["POSITION"] =
        gltf.floats("VEC3", {4, 0, 0, 0, 0, 0, 0, 0, 0});
    gltf.animate(0, "weights", {0, 1, 2}, gltf.floats("SCALAR", {0, 1, 0}));
    const Model model = gltf.read();
    CHECK(is_at(model, 0.25, {3, 0, 0}));
    CHECK(is_at(model, 0.25, {0, 1, 0}, 1));
}

TEST_CASE("A bone pulls a vertex by its weight") {
    Gltf gltf{one_triangle()};
    json& attributes = gltf.root["meshes"][0]["primitives"][0]["attributes"];
    attributes["JOINTS_0"] = gltf.accessor("VEC4", 5121, 3, {"\0\1\0\0\0\1\0\0\0\1\0\0", 12});
    attributes["WEIGHTS_0"] = gltf.floats("VEC4", {0.75, 0.25, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0});
    const std::array identity{glm::mat4{1}, glm::mat4{1}};
    gltf.root["skins"][0] = {
        {"joints", {1, 2}},
        {"inverseBindMatrices",
         gltf.accessor("MAT4", 5126, 2, {reinterpret_cast<const char*>(identity.data()), sizeof identity})}};
    gltf.root["nodes"] =
        json::parse(R"([{"mesh": 0, "skin": 0}, {"name": "arm", "children": [2]}, {"name": "hand"}])");
    gltf.root["scenes"][0]["nodes"] = {0, 1};
    gltf.animate(2, "translation", {0, 1, 2}, gltf.floats("VEC3", {0, 0, 0, 0, 8, 0, 0, 0, 0}));
    const Model model = gltf.read();
    CHECK(is_at(model, 0.5, {1, 2, 0}, 0));
    CHECK(is_at(model, 0.5, {0, 1, 0}, 1));
    CHECK(is_at(model, 0.5, {0, 8, 1}, 2));
}

TEST_CASE("The public morphing cube changes shape") {
    const auto file = shared_file("meshes/AnimatedMorphCube.gltf");
    if (!file) return;
    const Model model = read_model(*file, {}, no_warning);
    const auto area_at = [&](double phase) {
        return area_of({model.pose(phase).vertices, model.meshes[0].faces, {}});
    };
    CHECK(area_at(0) == Approx(24).epsilon(0.01));
    CHECK(area_at(0.3) < 16);
}

TEST_CASE("A series is played in the order of its numbers, whichever member is named") {
    const ScratchFolder folder;
    for (const auto& [name, x] :
         {std::pair{"v2_9.obj", 1}, {"v2_010.OBJ", 2}, {"v3_10.obj", 7}, {"v2_x.obj", 7}}) {
        std::ignore = folder.write(name, fmt::format("v {} 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\n", x));
    }
    const auto last = folder.write("v2_11.obj", "v 3 0 0\nv 0 1 0\nv 0 0 1\nv 0 0 0\nf 1 2 3\nf 1 2 4\n");
    const Model model = read_model(last, {.series = true}, no_warning);
    CHECK(model.meshes.size() == 2);
    for (int step = 0; step < 3; ++step) CHECK(is_at(model, step / 3.0, {step + 1, 0, 0}));
    CHECK(Animator{model, Camera{model, {}}, {}}.animate(3).frames.size() == 3);

    const auto read = [](const auto& file) { read_model(file, {.series = true}, no_warning); };
    CHECK_THAT(refusal(read, folder / "v3_10.obj"), Catch::EndsWith("found 1"));
    CHECK_THAT(refusal(read, folder.write("plain.obj", "")), Catch::Contains("needs a number"));
}

TEST_CASE("A profile becomes a closed solid of revolution, or part of one") {
    const std::string text = GENERATE(
        "radius,height\n0,0\n1.5,0\n1.5,2\n1.5,2\n0,2\n",
        "\xEF\xBB\xBFMy can\r\n\r\nHeight;Radius\r\n0;0\r\n0;1,5\r\n2;1,5\r\n2;0\r\n",
        "Radius (mm),Height [mm]\n0,0\n1.500,0\n1.500,2\n0,2\n",
        "radius;height\n0;0\n1,500;0\n1,500;2\n0;2\n", "radius;height\n0;0\n1.500;0\n1.500;2.000\n0;2.000\n");
    const ScratchFolder folder;
    const auto file = folder.write("can.CSV", text);
    const Mesh square = read_model(file, {.meridians = 4}, no_warning).meshes[0];
    CHECK(visible_sides(square) == std::vector(16, VisibleSide::anticlockwise));
    CHECK(area_of(square) == Approx(2 * 4.5 + 4 * 2 * 1.5 * std::numbers::sqrt2));

    const Mesh half = read_model(file, {.sweep = 180, .meridians = 500}, no_warning).meshes[0];
    CHECK(area_of(half) == Approx(std::numbers::pi * 1.5 * (1.5 + 2)).epsilon(1e-4));
}

TEST_CASE("A profile that gives no solid is refused with the cause") {
    const auto refusal_of = [](std::string_view text) {
        return refusal([](const auto& file) { read_model(file, {}, no_warning); },
                       ScratchFolder{}.write("a.csv", text));
    };
    CHECK(refusal_of("radius,height\n1,1\n") == "a.csv: a profile needs at least two points");
    CHECK(refusal_of("radius,height\n1,1\n2,tall\n") == "a.csv:3: height is \"tall\", not a number");
    for (const char* rows : {"radius,height\n\"1,200\",0\n800.5,9\n", "radius,height\n\"1,200\",0\n800,9\n",
                             "radius;height\n1.200;0\n800,5;9\n", "radius;height\n1,200;0\n800.5;9\n"})
        CHECK_THAT(refusal_of(rows), Catch::StartsWith("a.csv:2: radius") && Catch::Contains("thousands"));
    CHECK_THAT(refusal_of("radius,y\n1,1\n"), Catch::Contains("no column height"));
    CHECK_THAT(refusal_of("radius,height\n0,1\n0,2\n"), Catch::Contains("no surface"));
}

}  // namespace
}  // namespace tribeam::test
