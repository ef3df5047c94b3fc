#pragma once

#include <nlohmann/json.hpp>

#include "scene/models.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {

// A glTF file of one mesh, used by node 0.
class Gltf {
public:
    explicit Gltf(const Mesh& mesh) {
        std::vector<float> corners;
        for (const Face& face : mesh.faces) {
            for (const std::uint32_t i : face) {
                for (int axis = 0; axis < 3; ++axis)
                    corners.push_back(static_cast<float>(mesh.vertices[i][axis]));
            }
        }
        root["meshes"][0]["primitives"][0]["attributes"]["POSITION"] = floats("VEC3", corners);
    }

    std::size_t floats(const std::string& type, const std::vector<float>& values) {
        const std::size_t size = std::map<std::string, int>{{"SCALAR", 1}, {"VEC3", 3}, {"VEC4", 4}}.at(type);
        return accessor(type, 5126, values.size() / size,
                        {reinterpret_cast<const char*>(values.data()), 4 * values.size()});
    }

    std::size_t accessor(const std::string& type, int component, std::size_t count, std::string_view bytes) {
        const std::size_t index = root["accessors"].size();
        root["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", data_.size()}, {"byteLength", bytes.size()}});
        root["accessors"].push_back(
            {{"bufferView", index}, {"componentType", component}, {"count", count}, {"type", type}});
        data_ += bytes;
        return index;
    }

    void animate(int node, const std::string& path, const std::vector<float>& seconds, std::size_t values) {
        nlohmann::json animation;
        animation["samplers"][0] = {{"input", floats("SCALAR", seconds)}, {"output", values}};
        animation["channels"][0] = {{"sampler", 0}, {"target", {{"node", node}, {"path", path}}}};
        root["animations"].push_back(animation);
    }

    // Returns its node.
    int add_camera(const std::string& name, const nlohmann::json& lens) {
        const int node = static_cast<int>(root["nodes"].size());
        const char* type = lens.contains("yfov") ? "perspective" : "orthographic";
        root["nodes"][node] = {{"name", name}, {"camera", root["cameras"].size()}};
        root["cameras"].push_back({{"type", type}, {type, lens}});
        root["scenes"][0]["nodes"].push_back(node);
        return node;
    }

    Model read() {
        const ScratchFolder folder;
        root["buffers"][0] = {{"uri", "a.bin"}, {"byteLength", data_.size()}};
        std::ignore = folder.write("a.bin", data_);
        return read_model(folder.write("a.gltf", root.dump()), {}, no_warning);
    }

    nlohmann::json root = nlohmann::json::parse(
        R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");

private:
    std::string data_;
};

}  // namespace tribeam::test
