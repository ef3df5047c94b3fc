#include "scene/import/formats/assimp_rigging.hpp"

#include <assimp/version.h>

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <span>

#include "scene/import/formats/formats.hpp"
#include "scene/import/formats/word_lines.hpp"

namespace tribeam {
namespace {

constexpr double usual_ticks_a_second = 25;

glm::vec3 vector_of(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

glm::mat4 matrix_of(const aiMatrix4x4& rows) {
    return glm::transpose(glm::make_mat4(&rows.a1));
}

void append_key(std::vector<float>& values, const aiVector3D& vector) {
    values.insert(values.end(), {vector.x, vector.y, vector.z});
}

void append_key(std::vector<float>& values, const aiQuaternion& rotation) {
    values.insert(values.end(), {rotation.x, rotation.y, rotation.z, rotation.w});
}

Lens lens_of(const aiCamera& camera, bool is_gltf) {
    const double aspect = camera.mAspect > 0 ? camera.mAspect : 1;
    if (camera.mHorizontalFOV == 0)
        return {true, std::abs(camera.mOrthographicWidth) / aspect, camera.mClipPlaneNear};

    // assimp's header calls this half of the angle, but its readers give the whole.
    const double half_angle = camera.mHorizontalFOV / 2.0;
    // Before 5.3, assimp multiplies a glTF camera's angle by its aspect. It should multiply the tangent.
    const bool is_scaled = is_gltf && std::pair{aiGetVersionMajor(), aiGetVersionMinor()} < std::pair{5U, 3U};
    return {false, is_scaled ? std::tan(half_angle / aspect) : std::tan(half_angle) / aspect,
            camera.mClipPlaneNear};
}

class AssimpRigger {
public:
    AssimpRigger(const aiScene& scene, ModelFiles& files) : scene_{scene}, files_{files} {}

    Rigging build() && {
        add_nodes();
        for (const aiMesh* mesh : std::span{scene_.mMeshes, scene_.mNumMeshes}) add_shape(*mesh);
        for (std::size_t node = 0; node < sources_.size(); ++node) add_parts(node);
        for (const aiAnimation* clip : std::span{scene_.mAnimations, scene_.mNumAnimations}) add_clip(*clip);
        for (const aiCamera* camera : std::span{scene_.mCameras, scene_.mNumCameras}) add_camera(*camera);
        return std::move(rigging_);
    }

private:
    void add_nodes() {
        rigging_.nodes.emplace_back();
        for (std::size_t i = 0; i < sources_.size(); ++i) {
            const aiNode& node = *sources_[i];
            named_.emplace(node.mName.C_Str(), i);
            rigging_.nodes[i].at_rest = matrix_of(node.mTransformation);
            rigging_.nodes[i].stance = Stance::of(rigging_.nodes[i].at_rest);
            for (const aiNode* child : std::span{node.mChildren, node.mNumChildren}) {
                sources_.push_back(child);
                rigging_.nodes.push_back({i});
            }
        }
    }

    // assimp ties bones, keys and cameras to nodes by their names alone.
    std::optional<std::size_t> node_named(std::string_view name) {
        const auto [first, end] = named_.equal_range(name);
        if (first == end) return std::nullopt;
        if (std::next(first) != end)
            files_.warn("several nodes are named " + quoted_word(name) + ", so the wrong one may move");
        return first->second;
    }

    // Each shape has a skin of the same number, which may be empty.
    void add_shape(const aiMesh& mesh) {
        Rigging::Shape& shape = rigging_.shapes.emplace_back();
        shape.vertices.resize(mesh.mNumVertices);
        std::transform(mesh.mVertices, mesh.mVertices + mesh.mNumVertices, shape.vertices.begin(), vector_of);
        for (const aiAnimMesh* target : std::span{mesh.mAnimMeshes, mesh.mNumAnimMeshes}) {
            std::vector<glm::vec3>& shifts = shape.morphs.emplace_back();
            if (target == nullptr || !target->HasPositions()) continue;
            for (unsigned i = 0; i < std::min(mesh.mNumVertices, target->mNumVertices); ++i)
                shifts.push_back(vector_of(target->mVertices[i] - mesh.mVertices[i]));
        }
        Rigging::Skin& skin = rigging_.skins.emplace_back();
        for (const aiBone* bone : std::span{mesh.mBones, mesh.mNumBones}) {
            const std::optional<std::size_t> node = node_named(bone->mName.C_Str());
            if (!node) continue;
            for (const aiVertexWeight& pull : std::span{bone->mWeights, bone->mNumWeights}) {
                if (pull.mVertexId >= mesh.mNumVertices)
                    throw files_.fault("a bone moves a vertex that is not there");
                shape.pulls.push_back(
                    {pull.mVertexId, static_cast<std::uint32_t>(skin.size()), pull.mWeight});
            }
            skin.push_back({*node, matrix_of(bone->mOffsetMatrix)});
        }
    }

    void add_parts(std::size_t node) {
        for (const std::size_t mesh : std::span{sources_[node]->mMeshes, sources_[node]->mNumMeshes}) {
            if (mesh >= scene_.mNumMeshes) throw files_.fault("a node uses a mesh that is not there");
            rigging_.parts.push_back(
                {mesh, node, rigging_.skins[mesh].empty() ? std::nullopt : std::optional{mesh}});
            most_morphs_[node] = std::max(most_morphs_[node], rigging_.shapes[mesh].morphs.size());
        }
    }

    void add_clip(const aiAnimation& animation) {
        ticks_a_second_ = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : usual_ticks_a_second;
        rigging_.clips.push_back({.seconds = animation.mDuration / ticks_a_second_});
        for (const aiNodeAnim* channel : std::span{animation.mChannels, animation.mNumChannels}) {
            const std::optional<std::size_t> node = node_named(channel->mNodeName.C_Str());
            if (!node) continue;
            add_keys(*node, Rigging::translation,
                     std::span{channel->mPositionKeys, channel->mNumPositionKeys});
            add_keys(*node, Rigging::rotation, std::span{channel->mRotationKeys, channel->mNumRotationKeys});
            add_keys(*node, Rigging::scale, std::span{channel->mScalingKeys, channel->mNumScalingKeys});
        }
        for (const aiMeshMorphAnim* channel :
             std::span{animation.mMorphMeshChannels, animation.mNumMorphMeshChannels})
            add_morph_keys(*channel);
    }

    template <typename Key>
    void add_keys(std::size_t node, Rigging::Property property, std::span<Key> source) {
        if (source.empty()) return;
        Keys keys;
        for (const Key& key : source) {
            keys.seconds.push_back(key.mTime / ticks_a_second_);
            append_key(keys.values, key.mValue);
        }
        rigging_.clips.back().channels.push_back({node, property, std::move(keys)});
    }

    void add_morph_keys(const aiMeshMorphAnim& channel) {
        // FBX names a node's meshes "node*0", "node*1"...
        const std::string_view name = channel.mName.C_Str();
        const auto node = node_named(named_.contains(name) ? name : name.substr(0, name.rfind('*')));
        if (!node || channel.mNumKeys == 0) return;
        const std::size_t morphs = most_morphs_[*node];
        Keys keys;
        for (const aiMeshMorphKey& key : std::span{channel.mKeys, channel.mNumKeys}) {
            keys.seconds.push_back(key.mTime / ticks_a_second_);
            const std::size_t row = keys.values.size();
            keys.values.resize(row + morphs);
            for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
                if (key.mValues[i] < morphs) keys.values[row + key.mValues[i]] += key.mWeights[i];
            }
        }
        rigging_.clips.back().channels.push_back({*node, Rigging::weights, std::move(keys)});
    }

    void add_camera(const aiCamera& camera) {
        const std::optional<std::size_t> node = node_named(camera.mName.C_Str());
        if (!node) return;
        // The readers of glTF and 3DS repeat the node's own translation as the camera's position.
        const bool is_repeated = rigging_.nodes[*node].stance.translation != glm::vec3{0};
        rigging_.cameras.push_back({camera.mName.C_Str(), *node, lens_of(camera, is_gltf_name(files_.path())),
                                    is_repeated ? glm::vec3{0} : vector_of(camera.mPosition),
                                    vector_of(camera.mLookAt), vector_of(camera.mUp)});
    }

    const aiScene& scene_;
    ModelFiles& files_;
    Rigging rigging_;
    std::vector<const aiNode*> sources_{scene_.mRootNode};  // of the rigging's nodes
    std::multimap<std::string_view, std::size_t> named_;
    std::map<std::size_t, std::size_t> most_morphs_;  // among each node's shapes
    double ticks_a_second_ = 0;                       // in the latest clip
};

}  // namespace

Rigging rigging_of(const aiScene& scene, ModelFiles& files) {
    return AssimpRigger{scene, files}.build();
}

}  // namespace tribeam
