// glTF 2.0 and its extensions. The expected values are worked out from the specification.

#include "base/text.hpp"
#include "scene/import/gltf_file.hpp"
#include "scene/import/samples.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;
using namespace std::string_view_literals;

TEST_CASE("A box keeps its size in integers, and compressed by Draco or meshopt") {
    const std::string name = GENERATE("quantized-plain.gltf", "quantized.gltf", "quantized-bytes.gltf",
                                      "box-draco.gltf", "box-meshopt.glb");
    CAPTURE(name);
    const Mesh mesh = read_sample(name).meshes[0];
    CHECK(mesh.faces.size() == 12);
    CHECK(area_of(mesh) == Approx(22).epsilon(0.001));
    if (name == "box-draco.gltf") CHECK(is_near(mesh.colours[11], pure_green));
}

TEST_CASE("Keys that meshopt has packed move a model as the plain ones do") {
    const auto top = [](const std::string& name, double phase) {
        return std::ranges::max(read_sample(name).pose(phase).vertices, {},
                                [](const glm::dvec3& at) { return at.y; })
            .y;
    };
    CHECK(top("same-name-plain.gltf", 0.5) > top("same-name-plain.gltf", 0) + 1);
    CHECK(top("rising-meshopt.glb", 0.5) == Approx(top("same-name-plain.gltf", 0.5)).epsilon(0.01));
}

TEST_CASE("glTF 1.0 is read, as text and as binary") {
    const Mesh mesh = read_sample(GENERATE("version-1.gltf", "version-1.glb")).meshes[0];
    CHECK(area_of(mesh) == Approx(3));
    CHECK(is_near(mesh.colours[0], pure_red));
}

TEST_CASE("A GLB of either version that is cut short is refused as that") {
    const Bytes whole = read_file(sample_model(GENERATE("version-1.glb", "box-meshopt.glb")), 1 << 20);
    CHECK(model_refusal("a.glb", std::string{whole.begin(), whole.end() - 9}) ==
          "a.glb: the GLB file is cut short");
}

TEST_CASE("An accessor may be normalized, interleaved and sparse, and its integers may be written as 4.0") {
    Gltf gltf{one_triangle()};
    gltf.primitive()["attributes"]["POSITION"] =
        gltf.accessor("VEC3", 5120, 3, "#\x80\0\0#\0\x7f\0#\0\0\x7f"sv);
    gltf.with(
        R"({"/accessors/1/normalized": true, "/accessors/1/byteOffset": 1.0, "/bufferViews/1/byteStride": 4e0})");
    CHECK(gltf.read().meshes[0].vertices == Vertices{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}});

    gltf.root.erase("buffers");
    const std::size_t places = gltf.view("\1\2");
    gltf.root["accessors"][1]["sparse"] = {{"count", 2},
                                           {"indices", {{"bufferView", places}, {"componentType", 5121}}},
                                           {"values", {{"bufferView", gltf.view("\x7f\x7f\0\0\x81\0"sv)}}}};
    CHECK(gltf.read().meshes[0].vertices == Vertices{{-1, 0, 0}, {1, 1, 0}, {0, -1, 0}});
    gltf.root["accessors"][1].erase("bufferView");
    CHECK(gltf.read().meshes[0].vertices == Vertices{{0, 0, 0}, {1, 1, 0}, {0, -1, 0}});
}

TEST_CASE("Strips and fans are wound as their first triangle is") {
    const auto [mode, indices] =
        GENERATE(table<int, std::string_view>({{5, "\0\1\3\2"sv}, {6, "\0\1\2\3"sv}}));
    Gltf gltf{one_triangle()};
    gltf.primitive() = {{"mode", mode}, {"indices", gltf.accessor("SCALAR", 5121, 4, indices)}};
    gltf.primitive()["attributes"]["POSITION"] = gltf.floats("VEC3", {0, 0, 0, 2, 0, 0, 2, 1, 0, 0, 1, 0});
    const Mesh mesh = gltf.read().meshes[0];
    REQUIRE(mesh.faces.size() == 2);
    for (const Face& face : mesh.faces) CHECK(area_vector(face, mesh.vertices) == glm::dvec3{0, 0, 1});
}

TEST_CASE("A triangle with an index out of range is left out with a warning") {
    Gltf gltf{one_triangle()};
    gltf.primitive()["indices"] = gltf.accessor("SCALAR", 5121, 6, "\0\1\3\0\1\2"sv);
    Warnings warnings;
    CHECK(gltf.read(warnings.warn).meshes[0].faces.size() == 1);
    CHECK_THAT(warnings.text, Contains("uses vertex 3"));
    CHECK_THAT(gltf.with(R"({"/accessors/1/count": 3})").refused(), Contains("uses vertex 3"));
}

TEST_CASE("A node with two parents shows, and moves, under each") {
    Gltf gltf{one_triangle()};
    gltf.with(R"({"/scenes/0/nodes": [2, 3], "/nodes": [{"mesh": 0}, {"children": [0]}, {"children": [1]},
                  {"children": [1], "translation": [0, 0, 5]}]})");
    gltf.animate(0, "translation", {0, 1, 2}, gltf.floats("VEC3", {0, 0, 0, 0, 8, 0, 0, 0, 0}));
    const Model model = gltf.read();
    CHECK(is_at(model, 0.5, {1, 8, 0}, 0));
    CHECK(is_at(model, 0.5, {1, 8, 5}, 3));
}

TEST_CASE("Only the visible nodes of the chosen scene are drawn, once for each instance") {
    Gltf gltf{one_triangle()};
    gltf.with(R"({"/scene": 1, "/scenes/1": {"nodes": [1, 2]}, "/nodes/1": {"mesh": 0, "scale": [2, 2, 2]},
                  "/nodes/2": {"children": [3], "extensions": {"KHR_node_visibility": {"visible": false}}},
                  "/nodes/3": {"mesh": 0}})");
    gltf.root["nodes"][1]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
        {"TRANSLATION", gltf.floats("VEC3", {0, 0, 0, 0, 5, 0})},
        {"ROTATION", gltf.floats("VEC4", {0, 0, 0, 1, 0, 0, 1, 0})}};
    gltf.animate(0, "translation", {0, 1}, gltf.floats("VEC3", {0, 0, 0, 1, 1, 1}));
    const Model model = gltf.read();
    CHECK(model.meshes[0].faces.size() == 2);
    CHECK(is_at(model, 0, {2, 0, 0}, 0));
    CHECK(is_at(model, 0, {-2, 10, 0}, 3));
    CHECK_FALSE(model.motion);
}

TEST_CASE("A morph at rest has its node's weights, or else its mesh's") {
    CHECK(area_of(read_sample("morph-at-rest.gltf").meshes[0]) == Approx(3));
    CHECK(area_of(read_sample("morph-at-rest-plain.gltf").meshes[0]) == Approx(3));
    Gltf gltf{one_triangle()};
    gltf.primitive()["targets"][1]["POSITION"] = gltf.floats("VEC3", {4, 0, 0, 0, 0, 0, 0, 0, 0});
    CHECK(
        is_at(gltf.with(R"({"/meshes/0/primitives/0/targets/0": {}, "/meshes/0/weights": [1, 0.5]})").read(),
              0, {3, 0, 0}));
    CHECK(is_at(gltf.with(R"({"/nodes/0/weights": [1, -1]})").read(), 0, {-3, 0, 0}));
}

TEST_CASE("A skin's second set of joints counts, and its mesh's own node does not") {
    Gltf gltf{one_triangle()};
    for (const char set : {'0', '1'}) {
        nlohmann::json& attributes = gltf.primitive()["attributes"];
        attributes[std::string{"JOINTS_"} + set] =
            gltf.accessor("VEC4", 5121, 3, std::string(12, set == '0' ? 0 : 1));
        attributes[std::string{"WEIGHTS_"} + set] = gltf.floats("VEC4", std::vector(12, 0.125F));
    }
    gltf.with(R"({"/skins": [{"joints": [1, 2]}], "/scenes/0/nodes": [0, 1],
        "/nodes": [{"mesh": 0, "skin": 0, "translation": [9, 9, 9]}, {"children": [2]}, {"translation": [0, 8, 0]}]})");
    CHECK(is_at(gltf.read(), 0, {1, 4, 0}));
    CHECK_THAT(gltf.with(R"({"/skins/0/joints": [1]})").refused(),
               Contains("joint that its skin does not have"));
}

TEST_CASE("A step holds until its next key, and a spline follows its slopes") {
    Gltf steps{one_triangle()};
    steps.animate(0, "scale", {0, 1, 2}, steps.floats("VEC3", {1, 1, 1, 5, 5, 5, 1, 1, 1}));
    const Model stepping = steps.with(R"({"/animations/0/samplers/0/interpolation": "STEP"})").read();
    CHECK(is_at(stepping, 0.49, {1, 0, 0}));
    CHECK(is_at(stepping, 0.5, {5, 0, 0}));

    // Over 2 s, half way: 2 * (1/8 * the first slope - 1/8 * the last).
    Gltf spline{one_triangle()};
    spline.animate(0, "translation", {0, 2},
                   spline.floats("VEC3", {9, 9, 9, 0, 0, 0, 0, 4, 0, 0, 0, 8, 0, 0, 0, 9, 9, 9}));
    CHECK(is_at(spline.with(R"({"/animations/0/samplers/0/interpolation": "CUBICSPLINE"})").read(), 0.5,
                {1, 1, -2}));
}

TEST_CASE("An animation pointer moves a node, and is named if it aims at anything else") {
    Gltf gltf{one_triangle()};
    gltf.animate(0, "translation", {0, 1, 2}, gltf.floats("VEC3", {0, 0, 0, 0, 8, 0, 0, 0, 0}));
    nlohmann::json& target = gltf.root["animations"][0]["channels"][0]["target"] = {{"path", "pointer"}};
    target["extensions"]["KHR_animation_pointer"]["pointer"] = "/nodes/0/translation";
    CHECK(is_at(gltf.read(), 0.5, {1, 8, 0}));
    target["extensions"]["KHR_animation_pointer"]["pointer"] = "/materials/0/emissiveFactor";
    Warnings warnings;
    CHECK_FALSE(gltf.read(warnings.warn).motion);
    CHECK_THAT(warnings.text, Contains("KHR_animation_pointer cannot animate /materials/0/emissiveFactor"));
}

TEST_CASE("A clamped texture gives the colour of its edge") {
    CHECK(is_near(read_sample("clamped.gltf").meshes[0].colours[0], pure_blue));
    CHECK(is_near(read_sample("clamped-plain.gltf").meshes[0].colours[0], pure_blue));
}

TEST_CASE("A face's colour follows its texture's wrapping, coordinates and transform") {
    const auto [changes, colour] = GENERATE(table<std::string, glm::dvec3>({
        {"{}", pure_red},
        {R"({"/samplers/0/wrapS": 33648})", pure_blue},
        {R"({"/samplers/0/wrapT": 33071})", pure_red},
        {R"({"@/texCoord": 1})", pure_blue},
        {R"({"@/extensions/KHR_texture_transform": {"texCoord": 1}})", pure_blue},
        {R"({"@/extensions/KHR_texture_transform": {"offset": [0.5, 0]}})", pure_blue},
        {R"({"@/extensions/KHR_texture_transform": {"scale": [0.5, 1]}})", pure_blue},
        {R"({"@/extensions/KHR_texture_transform": {"rotation": 1.5708}})", pure_blue},
        {R"({"/images/0/uri": "data:image/x-portable-pixmap;base64,UDYgMSAyIDI1NQr/AAAA/wA="})", pure_green},
        {R"({"/textures/0": {"extensions": {"EXT_texture_webp": {"source": 1}}}})", pure_green},
        {R"({"/materials/0/extensions/KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0, 1, 0, 1]}})",
         pure_green},
        {R"({"/materials/0/extensions/KHR_materials_pbrSpecularGlossiness/diffuseTexture": {"index": 0, "texCoord": 1}})",
         pure_blue},
    }));
    CAPTURE(changes);
    Gltf gltf{one_triangle()};
    gltf.primitive()["attributes"]["TEXCOORD_0"] = gltf.floats("VEC2", {1.25, 0.75, 1.25, 0.75, 1.25, 0.75});
    gltf.primitive()["attributes"]["TEXCOORD_1"] = gltf.floats("VEC2", std::vector(6, 0.75F));
    std::ignore = gltf.folder.write("my tex.ppm", red_then_blue);
    copy(sample_model("green.webp"), gltf.folder.path());
    gltf.with(
        R"({"/meshes/0/primitives/0/material": 0, "/textures": [{"source": 0, "sampler": 0}], "/samplers": [{}],
                  "/images": [{"uri": "my%20tex.ppm"}, {"uri": "green.webp"}],
                  "/materials/0/pbrMetallicRoughness/baseColorTexture/index": 0})");
    gltf.with(replaced(changes, "@", "/materials/0/pbrMetallicRoughness/baseColorTexture"));
    CHECK(is_near(gltf.read().meshes[0].colours[0], colour));
}

TEST_CASE("Vertex colours are linear, and a face that its alpha masks is left out") {
    Gltf gltf{cube()};
    std::string colours;
    for (int vertex = 0; vertex < 36; ++vertex) colours += vertex < 6 ? "\xff\x37\0\xff"sv : "\0\0\0\x10"sv;
    gltf.primitive()["attributes"]["COLOR_0"] = gltf.accessor("VEC4", 5121, 36, colours);
    gltf.with(
        R"({"/accessors/1/normalized": true, "/meshes/0/primitives/0/material": 0, "/materials": [{}]})");
    CHECK(gltf.read().meshes[0].faces.size() == 12);
    const Mesh masked = gltf.with(R"({"/materials/0/alphaMode": "MASK"})").read().meshes[0];
    CHECK(masked.faces.size() == 2);
    CHECK(masked.colours[0].g == Approx(0.5).margin(0.005));
}

TEST_CASE("A buffer's URI is percent-decoded, keeps its plus signs, and may name a longer file") {
    Gltf gltf{one_triangle()};
    gltf.buffer_name = "é+my data.bin";
    gltf.view("spare");
    gltf.with(R"({"/buffers/0": {"uri": "%C3%A9+my%20data.bin", "byteLength": 36}})");
    CHECK(gltf.read().files == std::vector{gltf.folder / "a.gltf", gltf.folder / gltf.buffer_name});
}

TEST_CASE("An extension that is not honoured is named, in a refusal if the file requires it") {
    Gltf gltf{one_triangle()};
    gltf.with(R"({"/extensionsUsed": ["KHR_materials_ior", "KHR_texture_basisu", "KHR_lights_punctual"],
                  "/extensionsRequired": ["KHR_lights_punctual"]})");
    Warnings warnings;
    gltf.read(warnings.warn);
    CHECK_THAT(warnings.text,
               Contains("KHR_texture_basisu") && Contains("KHR_lights_punctual") && !Contains("_ior"));
    CHECK(gltf.with(R"({"/extensionsRequired/0": "KHR_texture_basisu"})").refused() ==
          "a.gltf: the file requires the extension KHR_texture_basisu, which is not supported");
}

TEST_CASE("A broken glTF is refused with its true cause") {
    const auto [changes, cause] = GENERATE(table<std::string, std::string>({
        {R"({"/accessors/0/count": 4})", "accessor 0 runs past the end of buffer view 0"},
        {R"({"/accessors/0/count": 6148914691236517206})", "more than the limit"},
        {R"({"/accessors/0/type": "VEC2"})", "where 3 are needed"},
        {R"({"/bufferViews/0/byteOffset": 4})", "past the end of buffer 0"},
        {R"({"/buffers/0": {"uri": "a.bin", "byteLength": 99}})", "a.bin is cut short"},
        {R"({"/buffers/0": {"uri": "gone.bin", "byteLength": 36}})", "cannot find gone.bin"},
        {R"({"/nodes/0/mesh": 1})", "refers to mesh 1"},
        {R"({"/nodes/0/children": [0]})", "node 0 is its own ancestor"},
        {R"({"/nodes/0/scale": [2]})", "\"scale\" in nodes must be a list of 3 numbers"},
        {R"({"/meshes/0/primitives/0/mode": 1})", "found no faces"},
        {R"({"/asset/version": "3.0"})", "needs glTF 3.0"},
    }));
    CHECK_THAT(Gltf{one_triangle()}.with(changes).refused(), Contains(cause));
}

}  // namespace
}  // namespace tribeam::test
