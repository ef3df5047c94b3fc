// The scene of a glTF file: its nodes, and the meshes, skins and cameras that they carry.

#include <fmt/core.h>

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

#include "scene/import/formats/formats.hpp"
#include "scene/import/gltf/steps.hpp"

namespace tribeam {
namespace {

// Section 3.5.3.
Rigging::Node placed_node(const tinygltf::Node& source) {
    Rigging::Node node;
    if (source.matrix.empty()) {
        node.stance = {vector_or(source.translation, glm::vec3{0}),
                       unit_rotation(vector_or(source.rotation, glm::vec4{0})),
                       vector_or(source.scale, glm::vec3{1})};
        node.at_rest = node.stance.matrix();
    } else {
        node.at_rest = glm::make_mat4(source.matrix.data());
        node.stance = Stance::of(node.at_rest);
    }
    return node;
}

// Section 3.10.3. The screen's own shape takes the place of the camera's aspect.
Lens gltf_lens(const tinygltf::Camera& camera) {
    if (camera.type == "orthographic")
        return {true, std::abs(camera.orthographic.ymag), camera.orthographic.znear};
    return {false, std::tan(camera.perspective.yfov / 2), camera.perspective.znear};
}

class GltfSceneReader {
public:
    explicit GltfSceneReader(GltfDocument& gltf) : gltf_{gltf} {}

    ModelContents read() && {
        contents_.is_linear = true;
        find_parents();
        // The list grows as it is gone through, so no depth of nodes can overflow the stack.
        std::vector<std::pair<int, bool>> waiting;
        for (const int root : scene_roots()) waiting.emplace_back(root, true);
        std::vector<bool> is_seen(model_.nodes.size());
        for (std::size_t i = 0; i < waiting.size(); ++i) {
            const auto [index, parent_shows] = waiting[i];
            const tinygltf::Node& node = gltf_.at(model_.nodes, index, "node");
            if (is_seen[index]) continue;
            is_seen[index] = true;
            const tinygltf::Value& visible =
                member_of(extension_of(node.extensions, "KHR_node_visibility"), "visible");
            const bool shows = parent_shows && (!visible.IsBool() || visible.Get<bool>());
            place_of(index);
            if (node.mesh >= 0 && shows) add_parts(index);
            if (node.camera >= 0) camera_nodes_.emplace(node.camera, index);
            for (const int child : node.children) waiting.emplace_back(child, shows);
        }
        add_cameras();
        rigging_.clips = gltf_clips(gltf_, places_);
        return std::move(contents_);
    }

private:
    // Section 3.5.2: the nodes make trees.
    void find_parents() {
        for (int parent = 0; parent < std::ssize(model_.nodes); ++parent) {
            for (const int child : model_.nodes[parent].children) parents_[child] = parent;
        }
    }

    // Section 3.5.1. A file without scenes is a library, all of which is shown.
    [[nodiscard]] std::vector<int> scene_roots() const {
        if (!model_.scenes.empty())
            return gltf_.at(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes;
        std::vector<int> roots;
        for (int node = 0; node < std::ssize(parents_); ++node) {
            if (parents_[node] < 0) roots.push_back(node);
        }
        return roots;
    }

    // The rigging's number for a node. A new node is added there after its ancestors.
    std::size_t place_of(int index) {
        std::vector<int> unplaced;
        for (int node = index; node >= 0 && !gltf_.at(places_, node, "node"); node = parents_[node]) {
            if (unplaced.size() == places_.size())
                throw gltf_.files.fault(fmt::format("node {} is its own ancestor", node));
            unplaced.push_back(node);
        }
        for (; !unplaced.empty(); unplaced.pop_back()) {
            const int node = unplaced.back();
            places_[node] = rigging_.nodes.size();
            rigging_.nodes.push_back(placed_node(model_.nodes[node]));
            if (parents_[node] >= 0) rigging_.nodes.back().parent = places_[parents_[node]];
        }
        return gltf_.at(places_, index, "node").value();
    }

    // Section 3.7.4.
    void add_parts(int index) {
        const tinygltf::Node& source = model_.nodes[index];
        const std::size_t node = place_of(index);
        const std::vector<std::size_t>& shapes = shapes_of(source.mesh);
        const std::vector<double>& weights =
            source.weights.empty() ? model_.meshes[source.mesh].weights : source.weights;
        gltf_.spend(static_cast<double>(weights.size()));
        rigging_.nodes[node].weights.assign(weights.begin(), weights.end());

        const std::optional<std::size_t> skin =
            source.skin < 0 ? std::nullopt : std::optional{skin_of(source.skin)};
        for (const glm::mat4& instance : instances_of(source)) {
            for (const std::size_t shape : shapes) {
                triangles_ += contents_.surfaces[shape].triangles;
                check_model_size(triangles_, 0, gltf_.files);
                if (skin) check_joints(rigging_.shapes[shape], rigging_.skins[*skin]);
                if (contents_.surfaces[shape].triangles > 0)
                    rigging_.parts.push_back({shape, node, skin, instance});
            }
        }
    }

    const std::vector<std::size_t>& shapes_of(int mesh) {
        const auto [entry, is_new] = shapes_.try_emplace(mesh);
        if (!is_new) return entry->second;
        for (const tinygltf::Primitive& primitive : gltf_.at(model_.meshes, mesh, "mesh").primitives) {
            if (!finishes_.contains(primitive.material))
                finishes_[primitive.material] = add_gltf_finish(gltf_, primitive.material, contents_);
            if (!add_gltf_shape(gltf_, primitive, finishes_[primitive.material], contents_)) continue;
            entry->second.push_back(rigging_.shapes.size() - 1);
            unique_triangles_ += contents_.surfaces.back().triangles;
            check_model_size(unique_triangles_, 0, gltf_.files);
        }
        return entry->second;
    }

    // EXT_mesh_gpu_instancing. A node without it has one instance, in its own place.
    std::vector<glm::mat4> instances_of(const tinygltf::Node& node) {
        const tinygltf::Value& attributes =
            member_of(extension_of(node.extensions, "EXT_mesh_gpu_instancing"), "attributes");
        std::vector<Stance> stances(1);
        const auto read = [&](const char* name, int components, const auto& set) {
            const int accessor = index_or_none(member_of(attributes, name));
            if (accessor < 0) return;
            const std::vector<float>& numbers = gltf_.numbers(accessor, components);
            check_model_size(numbers.size() / components, 0, gltf_.files);
            gltf_.spend(static_cast<double>(numbers.size()));
            stances.resize(numbers.size() / components);
            for (std::size_t i = 0; i < stances.size(); ++i) set(stances[i], &numbers[i * components]);
        };
        read("TRANSLATION", 3,
             [](Stance& stance, const float* xyz) { stance.translation = glm::make_vec3(xyz); });
        read("ROTATION", 4, [](Stance& stance, const float* xyzw) {
            stance.rotation = unit_rotation(glm::make_vec4(xyzw));
        });
        read("SCALE", 3, [](Stance& stance, const float* xyz) { stance.scale = glm::make_vec3(xyz); });
        std::vector<glm::mat4> matrices(stances.size());
        std::ranges::transform(stances, matrices.begin(), &Stance::matrix);
        return matrices;
    }

    // Section 3.7.3.1.
    std::size_t skin_of(int index) {
        const auto [entry, is_new] = skins_.try_emplace(index, rigging_.skins.size());
        if (!is_new) return entry->second;
        const tinygltf::Skin& source = gltf_.at(model_.skins, index, "skin");
        Rigging::Skin& skin = rigging_.skins.emplace_back();
        for (const int joint : source.joints) skin.push_back({place_of(joint)});
        if (source.inverseBindMatrices < 0) return entry->second;

        constexpr int matrix_numbers = 16;
        const std::vector<float>& numbers = gltf_.numbers(source.inverseBindMatrices, matrix_numbers);
        if (numbers.size() < skin.size() * matrix_numbers)
            throw gltf_.files.fault(fmt::format("skin {} has fewer matrices than joints", index));
        for (std::size_t i = 0; i < skin.size(); ++i)
            skin[i].inverse_bind = glm::make_mat4(&numbers[i * matrix_numbers]);
        return entry->second;
    }

    void check_joints(const Rigging::Shape& shape, const Rigging::Skin& skin) const {
        if (std::ranges::any_of(shape.pulls,
                                [&](const Rigging::Pull& pull) { return pull.joint >= skin.size(); }))
            throw gltf_.files.fault("a vertex follows a joint that its skin does not have");
    }

    // Section 3.10.
    void add_cameras() {
        for (const auto& [camera, node] : camera_nodes_) {
            const std::string& name = model_.nodes[node].name;
            rigging_.cameras.push_back({name.empty() ? fmt::format("nodes[{}]", node) : name, place_of(node),
                                        gltf_lens(gltf_.at(model_.cameras, camera, "camera"))});
        }
    }

    GltfDocument& gltf_;
    const tinygltf::Model& model_ = gltf_.model;
    ModelContents contents_;
    Rigging& rigging_ = contents_.rigging;
    std::size_t triangles_ = 0;
    std::size_t unique_triangles_ = 0;  // with each mesh counted once

    // All of these go by the file's numbers.
    std::vector<int> parents_ = std::vector<int>(model_.nodes.size(), -1);
    NodePlaces places_ = NodePlaces(model_.nodes.size());
    std::map<int, std::vector<std::size_t>> shapes_;
    std::map<int, GltfFinish> finishes_;
    std::map<int, std::size_t> skins_;
    std::multimap<int, int> camera_nodes_;
};

}  // namespace

ModelContents read_gltf(ModelFiles& files) {
    std::optional<GltfDocument> gltf = load_gltf(files);
    if (!gltf) return read_with_assimp(files);
    decompress_gltf(*gltf);
    copy_shared_gltf_nodes(*gltf);
    // A library of meshes may have no nodes. Each mesh gets one.
    if (tinygltf::Model& model = gltf->model; model.nodes.empty() && model.scenes.empty()) {
        for (int mesh = 0; mesh < std::ssize(model.meshes); ++mesh) model.nodes.emplace_back().mesh = mesh;
    }
    return GltfSceneReader{*gltf}.read();
}

}  // namespace tribeam
