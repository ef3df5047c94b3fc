#include "scene/import/rig.hpp"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>
#include <span>

namespace tribeam {
namespace {

constexpr double usual_ticks_a_second = 25;

glm::dvec3 vector_of(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

glm::dmat4 matrix_of(const aiMatrix4x4& rows) {
    return glm::transpose(glm::make_mat4(&rows.a1));
}

template <typename Key>
struct Between {
    const Key& before;
    const Key& after;
    float progress;
};

// Outside the keys, the nearest holds.
template <typename Key>
Between<Key> between(const Key* keys, unsigned count, double ticks) {
    const Key* after =
        std::partition_point(keys, keys + count - 1, [&](const Key& key) { return key.mTime < ticks; });
    const Key* before = after == keys ? after : after - 1;
    const double gap = after->mTime - before->mTime;
    return {*before, *after, gap > 0 ? static_cast<float>(std::min((ticks - before->mTime) / gap, 1.0)) : 0};
}

template <typename Key, typename Value>
void sample(const Key* keys, unsigned count, double ticks, Value& value) {
    if (count == 0) return;
    const auto [before, after, progress] = between(keys, count, ticks);
    Assimp::Interpolator<Key>{}(value, before, after, progress);
}

aiMatrix4x4 moved(const aiMatrix4x4& at_rest, const aiNodeAnim& channel, double ticks) {
    aiVector3D scale;
    aiQuaternion rotation;
    aiVector3D position;
    at_rest.Decompose(scale, rotation, position);
    sample(channel.mScalingKeys, channel.mNumScalingKeys, ticks, scale);
    sample(channel.mRotationKeys, channel.mNumRotationKeys, ticks, rotation);
    sample(channel.mPositionKeys, channel.mNumPositionKeys, ticks, position);
    return {scale, rotation.Normalize(), position};
}

}  // namespace

Rig::Rig(const aiScene& scene, std::string_view favoured) : nodes_{{scene.mRootNode, std::nullopt}} {
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        const aiNode& node = *nodes_[i].source;
        named_.emplace(node.mName.C_Str(), i);
        for (const aiNode* child : std::span{node.mChildren, node.mNumChildren}) nodes_.push_back({child, i});
    }
    const std::vector<glm::dmat4> placed = placements(std::nullopt);
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        for (const unsigned mesh : std::span{nodes_[i].source->mMeshes, nodes_[i].source->mNumMeshes}) {
            parts_.push_back({scene.mMeshes[mesh], i, glm::determinant(placed[i]) < 0});
        }
    }
    std::vector<const aiAnimation*> clips{scene.mAnimations, scene.mAnimations + scene.mNumAnimations};
    if (!favoured.empty())
        std::ranges::stable_partition(clips, [&](const aiAnimation* clip) { return moves(*clip, favoured); });
    for (const aiAnimation* clip : clips) add(*clip);
}

bool Rig::moves(const aiAnimation& animation, std::string_view node) const {
    for (std::optional at = named_.at(node); at; at = nodes_[*at].parent) {
        for (const aiNodeAnim* channel : std::span{animation.mChannels, animation.mNumChannels}) {
            if (channel->mNodeName == nodes_[*at].source->mName) return true;
        }
    }
    return false;
}

bool Rig::leaves_out_motion_of(std::string_view node) const {
    return std::ranges::any_of(left_out_, [&](const aiAnimation* clip) { return moves(*clip, node); });
}

bool Rig::moves_parts() const {
    std::vector<bool> is_moved;
    is_moved.reserve(nodes_.size());
    for (const Node& node : nodes_)
        is_moved.push_back(node.moves.channel != nullptr || (node.parent && is_moved[*node.parent]));
    return is_animated() && std::ranges::any_of(parts_, [&](const Part& part) {
               return is_moved[part.node] || nodes_[part.node].morphs.channel != nullptr ||
                      part.mesh->HasBones();
           });
}

// Blender's first frame is number 1, so its clips stand still before that.
double Rig::first_key_seconds() const {
    double first = seconds_;
    for (const Node& node : nodes_) {
        const auto include = [&](const auto* keys, unsigned count, double ticks_a_second) {
            if (count > 1) first = std::min(first, keys->mTime / ticks_a_second);
        };
        if (const auto [channel, rate] = node.moves; channel != nullptr) {
            include(channel->mPositionKeys, channel->mNumPositionKeys, rate);
            include(channel->mRotationKeys, channel->mNumRotationKeys, rate);
            include(channel->mScalingKeys, channel->mNumScalingKeys, rate);
        }
        if (const auto [channel, rate] = node.morphs; channel != nullptr)
            include(channel->mKeys, channel->mNumKeys, rate);
    }
    return first;
}

double Rig::keyed_phase(double share) const {
    return is_animated() ? 1 - (1 - share) * keyed_seconds() / seconds_ : 0;
}

// Blender writes an animation for each object, and those play together. One that moves what an earlier one
// does is another clip, and is left out.
void Rig::add(const aiAnimation& animation) {
    const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : usual_ticks_a_second;
    std::vector<Node> with_it = nodes_;
    bool clashes = false;
    const auto attach = [&](const auto* channel, const aiString& name, auto track) {
        // FBX names a node's meshes "node*0", "node*1"...
        const std::string_view whole = name.C_Str();
        const auto node = named_.find(named_.contains(whole) ? whole : whole.substr(0, whole.rfind('*')));
        if (node == named_.end()) return;
        clashes = clashes || (nodes_[node->second].*track).channel != nullptr;
        with_it[node->second].*track = {channel, rate};
    };
    for (const aiNodeAnim* channel : std::span{animation.mChannels, animation.mNumChannels}) {
        attach(channel, channel->mNodeName, &Node::moves);
    }
    for (const aiMeshMorphAnim* channel :
         std::span{animation.mMorphMeshChannels, animation.mNumMorphMeshChannels}) {
        if (channel->mNumKeys > 0) attach(channel, channel->mName, &Node::morphs);
    }
    if (clashes) {
        left_out_.push_back(&animation);
        return;
    }
    nodes_ = std::move(with_it);
    seconds_ = std::max(seconds_, animation.mDuration / rate);
}

std::vector<glm::dmat4> Rig::placements(std::optional<double> seconds) const {
    std::vector<glm::dmat4> placed;
    placed.reserve(nodes_.size());
    for (const Node& node : nodes_) {
        const aiMatrix4x4& at_rest = node.source->mTransformation;
        const glm::dmat4 own =
            matrix_of(seconds && node.moves.channel != nullptr
                          ? moved(at_rest, *node.moves.channel, *seconds * node.moves.ticks_a_second)
                          : at_rest);
        placed.push_back(node.parent ? placed[*node.parent] * own : own);
    }
    return placed;
}

Vertices Rig::morphed(const Part& part, std::optional<double> seconds) const {
    const aiMesh& mesh = *part.mesh;
    Vertices vertices(mesh.mNumVertices);
    std::transform(mesh.mVertices, mesh.mVertices + mesh.mNumVertices, vertices.begin(), vector_of);
    const auto [channel, ticks_a_second] = nodes_[part.node].morphs;
    if (!seconds || channel == nullptr) return vertices;

    const auto apply = [&](const aiMeshMorphKey& key, double share) {
        for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
            const aiAnimMesh* target =
                key.mValues[i] < mesh.mNumAnimMeshes ? mesh.mAnimMeshes[key.mValues[i]] : nullptr;
            if (target == nullptr || !target->HasPositions() || key.mWeights[i] == 0) continue;
            for (unsigned v = 0; v < std::min(mesh.mNumVertices, target->mNumVertices); ++v) {
                vertices[v] += share * key.mWeights[i] * vector_of(target->mVertices[v] - mesh.mVertices[v]);
            }
        }
    };
    const auto [before, after, progress] =
        between(channel->mKeys, channel->mNumKeys, *seconds * ticks_a_second);
    apply(before, 1 - progress);
    apply(after, progress);
    return vertices;
}

// A vertex goes with its bones if it has any, and otherwise with its node.
void Rig::place(const Part& part, const std::vector<glm::dmat4>& placed, Vertices& vertices) const {
    std::vector<glm::dvec4> pulled(vertices.size());
    for (const aiBone* bone : std::span{part.mesh->mBones, part.mesh->mNumBones}) {
        const auto node = named_.find(bone->mName.C_Str());
        if (node == named_.end()) continue;
        const glm::dmat4 pull = placed[node->second] * matrix_of(bone->mOffsetMatrix);
        for (const aiVertexWeight& weight : std::span{bone->mWeights, bone->mNumWeights}) {
            pulled[weight.mVertexId] +=
                pull * glm::dvec4{vertices[weight.mVertexId], 1} * double{weight.mWeight};
        }
    }
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        vertices[i] =
            pulled[i].w > 0 ? pulled[i] / pulled[i].w : placed[part.node] * glm::dvec4{vertices[i], 1};
    }
}

Vertices Rig::vertices(std::optional<double> phase) const {
    const std::optional<double> seconds = phase ? std::optional{*phase * seconds_} : std::nullopt;
    const std::vector<glm::dmat4> placed = placements(seconds);
    Vertices all;
    for (const Part& part : parts_) {
        Vertices own = morphed(part, seconds);
        place(part, placed, own);
        all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

bool Rig::stands_at_its_parent(std::string_view node) const {
    return glm::dvec3{matrix_of(nodes_[named_.at(node)].source->mTransformation)[3]} == glm::dvec3{};
}

glm::dmat4 Rig::placement(std::string_view node, double phase) const {
    return placements(phase * seconds_)[named_.at(node)];
}

}  // namespace tribeam
