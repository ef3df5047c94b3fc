// Cameras and glowing materials, as the glTF specification has them.

#include "scene/import/gltf_file.hpp"

namespace tribeam::test {
namespace {

const nlohmann::json usual_lens{{"yfov", 1}, {"znear", 0.25}};

TEST_CASE("A glTF camera's height of view is its own, whatever its aspect") {
    Gltf gltf{cube()};
    gltf.add_camera("plain", usual_lens);
    gltf.add_camera("wide", {{"yfov", 1}, {"znear", 0.25}, {"aspectRatio", 3.5}});
    gltf.add_camera("plan", {{"xmag", 8}, {"ymag", 3}, {"znear", 0.25}, {"zfar", 9}});
    const std::vector<ModelCamera> cameras = gltf.read().cameras;
    REQUIRE(cameras.size() == 3);
    for (const ModelCamera& camera : cameras) {
        CHECK(camera.lens.is_parallel == (camera.name == "plan"));
        CHECK(camera.lens.half_height == Approx(camera.name == "plan" ? 3 : std::tan(0.5)));
        CHECK(camera.lens.nearest == 0.25);
        CHECK(camera.seconds == 0);
    }
}

TEST_CASE("A camera stands where its nodes put it, looks down their -z, and ignores their scale") {
    Gltf gltf{cube()};
    const int camera = gltf.add_camera("eye", usual_lens);
    gltf.root["nodes"][camera]["translation"] = {0, 1, 5};
    gltf.root["nodes"][2] = {
        {"children", {camera}}, {"scale", {2, 2, 2}}, {"rotation", {0, std::sqrt(0.5), 0, std::sqrt(0.5)}}};
    gltf.root["scenes"][0]["nodes"] = {0, 2};
    const auto [eye, axes] = gltf.read().cameras.at(0).viewpoint(0);
    CHECK(is_near(eye, {10, 2, 0}));
    CHECK(is_near(axes[0], {0, 0, -1}));
    CHECK(is_near(axes[1], {0, 1, 0}));
    CHECK(is_near(axes[2], {1, 0, 0}));
}

TEST_CASE("A camera and an object in separate clips play together, once through from the first key") {
    Gltf gltf{cube()};
    gltf.animate(0, "translation", {1, 4}, gltf.floats("VEC3", {0, 0, 0, 0, 6, 0}));
    gltf.animate(gltf.add_camera("eye", usual_lens), "translation", {1, 5},
                 gltf.floats("VEC3", {0, 0, 9, 8, 0, 9}));
    const Model model = gltf.read();
    const ModelCamera& camera = model.cameras.at(0);
    CHECK(camera.seconds == Approx(4));
    CHECK(is_near(camera.viewpoint(0.75).eye, {6, 0, 9}));
    CHECK(is_near(camera.motion(0.75).vertices[0] - model.meshes[0].vertices[0], {0, 6, 0}));
}

TEST_CASE("Of two clips for one object, a camera gets the one that it moves in") {
    Gltf gltf{cube()};
    gltf.animate(0, "translation", {0, 1}, gltf.floats("VEC3", {0, 0, 0, 0, 6, 0}));
    gltf.animate(0, "translation", {0, 2}, gltf.floats("VEC3", {0, 0, 0, 4, 0, 0}));
    gltf.root["animations"][1]["channels"][1] = {
        {"sampler", 0}, {"target", {{"node", gltf.add_camera("eye", usual_lens)}, {"path", "translation"}}}};
    const Model model = gltf.read();
    CHECK(is_near(model.cameras.at(0).viewpoint(0.5).eye, {2, 0, 0}));
    CHECK(is_near(model.cameras.at(0).motion(0.5).vertices[0] - model.meshes[0].vertices[0], {2, 0, 0}));
    CHECK(is_near(model.pose(0.5).vertices[0] - model.meshes[0].vertices[0], {0, 6, 0}));
}

TEST_CASE("An unlit or emissive material glows, unless its light is faint") {
    const auto glow_with = [](std::string_view more) {
        Gltf gltf{cube()};
        gltf.root["extensionsUsed"] = {"KHR_materials_unlit"};
        gltf.root["meshes"][0]["primitives"][0]["material"] = 0;
        gltf.root["materials"][0] = nlohmann::json::parse(more);
        gltf.root["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"] = {1, 0, 0, 1};
        return gltf.read().meshes[0].glow(11);
    };
    CHECK(is_near(glow_with(R"({"extensions": {"KHR_materials_unlit": {}}})").value(), {1, 0, 0}));
    CHECK(is_near(glow_with(R"({"emissiveFactor": [0, 1, 0]})").value(), {0, 1, 0}));
    CHECK_FALSE(glow_with(R"({"emissiveFactor": [0, 0.1, 0]})"));
    CHECK_FALSE(glow_with("{}"));
}

}  // namespace
}  // namespace tribeam::test
