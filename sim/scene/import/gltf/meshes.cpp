// The primitives of a glTF file's meshes.

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "scene/import/gltf/steps.hpp"

namespace tribeam {
namespace {

class PrimitiveReader {
public:
    PrimitiveReader(GltfDocument& gltf, const tinygltf::Primitive& primitive)
        : gltf_{gltf}, primitive_{primitive} {}

    void add_to(ModelContents& contents, const GltfFinish& finish) && {
        read_triangles(finish.finish);
        surface_.tints = surface_.at_corners(tints());
        surface_.uvs = surface_.at_corners(attribute<2>("TEXCOORD_" + std::to_string(finish.uv_set)));
        if (finish.emitted_uv_set != finish.uv_set)
            surface_.emitted_uvs =
                surface_.at_corners(attribute<2>("TEXCOORD_" + std::to_string(finish.emitted_uv_set)));
        contents.rigging.shapes.push_back({attribute<3>("POSITION"), morphs(), pulls()});
        contents.surfaces.push_back(std::move(surface_));
    }

private:
    using Attributes = std::map<std::string, int>;

    // Section 3.7.2.1.
    void read_triangles(std::size_t finish) {
        const auto indexed = primitive_.attributes.find(gltf_indices);
        const std::vector<float>* indices =
            indexed == primitive_.attributes.end() ? nullptr : &gltf_.numbers(indexed->second, 1);
        const std::size_t count = indices == nullptr ? vertex_count_ : indices->size();
        const bool is_list = primitive_.mode == TINYGLTF_MODE_TRIANGLES;
        if (is_list && count % 3 != 0)
            gltf_.files.warn("a mesh ends with part of a triangle, which is left out");
        const std::size_t triangles = is_list ? count / 3 : std::max<std::size_t>(count, 2) - 2;
        check_model_size(triangles, 0, gltf_.files);

        for (std::size_t n = 0; n < triangles; ++n) {
            std::array<std::size_t, 3> places{3 * n, 3 * n + 1, 3 * n + 2};
            if (primitive_.mode == TINYGLTF_MODE_TRIANGLE_STRIP) places = strip_triangle(n);
            if (primitive_.mode == TINYGLTF_MODE_TRIANGLE_FAN) places = {n + 1, n + 2, 0};
            glm::dvec3 corners{places[0], places[1], places[2]};
            for (int i = 0; i < 3 && indices != nullptr; ++i) corners[i] = (*indices)[places[i]];
            add_triangle(corners, finish);
        }
        if (stray_index_ && surface_.triangles == 0)
            throw gltf_.files.fault(no_such_vertex(*stray_index_, vertex_count_));
        if (stray_index_)
            gltf_.files.warn(no_such_vertex(*stray_index_, vertex_count_) + ", so it is left out");
    }

    void add_triangle(const glm::dvec3& indices, std::size_t finish) {
        for (int i = 0; i < 3; ++i) {
            if (indices[i] >= 0 && indices[i] < static_cast<double>(vertex_count_)) continue;
            stray_index_ = indices[i];
            return;
        }
        for (int i = 0; i < 3; ++i) add_corner(static_cast<std::uint32_t>(indices[i]));
        surface_.end_polygon(finish, gltf_.files);
    }

    // Many primitives may share one large list of vertices, so each keeps only those that it uses.
    void add_corner(std::uint32_t index) {
        const auto [entry, is_new] = own_numbers_.try_emplace(index, used_.size());
        if (is_new) used_.push_back(entry->first);
        surface_.corners.push_back(entry->second);
    }

    // A value for each vertex in use. Empty if there is no such attribute.
    template <int Components>
    std::vector<glm::vec<Components, float>> attribute(const std::string& name, const Attributes& among) {
        const auto found = among.find(name);
        if (found == among.end()) return {};
        const std::vector<float>& numbers = gltf_.numbers(found->second, Components);
        if (numbers.size() < vertex_count_ * Components)
            throw gltf_.files.fault(
                fmt::format("accessor {} has fewer elements than its mesh has vertices", found->second));
        gltf_.spend(static_cast<double>(used_.size()) * Components);
        std::vector<glm::vec<Components, float>> values(used_.size());
        for (std::size_t i = 0; i < values.size(); ++i)
            std::copy_n(&numbers[used_[i] * Components], Components, &values[i].x);
        return values;
    }

    template <int Components>
    std::vector<glm::vec<Components, float>> attribute(const std::string& name) {
        return attribute<Components>(name, primitive_.attributes);
    }

    std::vector<glm::vec4> tints() {
        const auto found = primitive_.attributes.find("COLOR_0");
        if (found == primitive_.attributes.end()) return {};
        if (gltf_.at(gltf_.model.accessors, found->second, "accessor").type == TINYGLTF_TYPE_VEC4)
            return attribute<4>("COLOR_0");
        std::vector<glm::vec4> opaque;
        for (const glm::vec3& colour : attribute<3>("COLOR_0")) opaque.emplace_back(colour, 1);
        return opaque;
    }

    // Section 3.7.2.2.
    std::vector<std::vector<glm::vec3>> morphs() {
        std::vector<std::vector<glm::vec3>> shifts;
        for (const Attributes& target : primitive_.targets) {
            shifts.push_back(attribute<3>("POSITION", target));
            if (target.contains("COLOR_0") || target.contains("TEXCOORD_0"))
                gltf_.files.warn("morphs of colours and texture coordinates are left out");
        }
        return shifts;
    }

    // Section 3.7.3.3: each set gives a vertex four more joints.
    std::vector<Rigging::Pull> pulls() {
        std::vector<Rigging::Pull> all;
        for (int set = 0;; ++set) {
            const std::vector<glm::vec4> joints = attribute<4>("JOINTS_" + std::to_string(set));
            const std::vector<glm::vec4> weights = attribute<4>("WEIGHTS_" + std::to_string(set));
            if (joints.empty() || weights.empty()) return all;
            for (std::uint32_t vertex = 0; vertex < joints.size(); ++vertex) {
                for (int i = 0; i < 4; ++i) {
                    const bool is_index = joints[vertex][i] >= 0 && joints[vertex][i] <= UINT16_MAX;
                    const std::uint32_t joint =
                        is_index ? static_cast<std::uint32_t>(joints[vertex][i]) : UINT32_MAX;
                    if (weights[vertex][i] > 0) all.push_back({vertex, joint, weights[vertex][i]});
                }
            }
        }
    }

    GltfDocument& gltf_;
    const tinygltf::Primitive& primitive_;
    std::size_t vertex_count_ = gltf_.numbers(primitive_.attributes.at("POSITION"), 3).size() / 3;
    std::vector<std::size_t> used_;  // the file's number for each of our vertices
    std::unordered_map<std::uint32_t, std::uint32_t> own_numbers_;  // and the other way round
    std::optional<double> stray_index_;
    Surface surface_;
};

}  // namespace

bool add_gltf_shape(GltfDocument& gltf, const tinygltf::Primitive& primitive, const GltfFinish& finish,
                    ModelContents& contents) {
    if (primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
        throw gltf.files.fault(fmt::format("a primitive has the unknown mode {}", primitive.mode));
    // The lower modes are points and lines.
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !primitive.attributes.contains("POSITION")) return false;
    PrimitiveReader{gltf, primitive}.add_to(contents, finish);
    return true;
}

}  // namespace tribeam
