#pragma once

#include <nlohmann/json.hpp>

#include "scene/models.hpp"
#include "scene/refusal.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {

inline Mesh one_triangle() {
    return mesh_from("a.obj", "v 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\n");
}

inline bool is_near(const glm::dvec3& found, const glm::dvec3& wanted) {
    UNSCOPED_INFO(found.x << ' ' << found.y << ' ' << found.z);
    return glm::distance(found, wanted) < 1e-5;
}

inline bool is_at(const Model& model, double phase, const glm::dvec3& place, int vertex = 0) {
    UNSCOPED_INFO("at phase " << phase);
    return is_near(model.pose(phase).vertices.at(vertex), place);
}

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
        const std::size_t size = type == "SCALAR" ? 1 : type.back() - '0';
        return accessor(type, 5126, values.size() / size,
                        {reinterpret_cast<const char*>(values.data()), 4 * values.size()});
    }

    std::size_t accessor(const std::string& type, int component, std::size_t count, std::string_view bytes) {
        const std::size_t own_view = view(bytes);
        root["accessors"].push_back(
            {{"bufferView", own_view}, {"componentType", component}, {"count", count}, {"type", type}});
        return root["accessors"].size() - 1;
    }

    std::size_t view(std::string_view bytes) {
        root["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", data_.size()}, {"byteLength", bytes.size()}});
        data_ += bytes;
        return root["bufferViews"].size() - 1;
    }

    nlohmann::json& primitive() { return root["meshes"][0]["primitives"][0]; }

    // Sets the values that JSON pointers name, as in {"/nodes/0/scale": [1, 2, 3]}.
    Gltf& with(std::string_view changes) {
        const nlohmann::json parsed = nlohmann::json::parse(changes);
        for (const auto& change : parsed.items())
            root[nlohmann::json::json_pointer{change.key()}] = change.value();
        return *this;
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

    Model read(const Warn& warn = no_warning) { return read_model(write(), {}, warn); }

    std::string refused() {
        return refusal([](const auto& file) { read_model(file, {}, Warnings{}.warn); }, write());
    }

    ScratchFolder folder;
    std::string buffer_name = "a.bin";

    nlohmann::json root = nlohmann::json::parse(
        R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");

private:
    std::filesystem::path write() {
        if (!root.contains("buffers"))
            root["buffers"][0] = {{"uri", buffer_name}, {"byteLength", data_.size()}};
        std::ignore = folder.write(buffer_name, data_);
        return folder.write("a.gltf", root.dump());
    }

    std::string data_;
};

}  // namespace tribeam::test
