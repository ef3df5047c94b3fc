#include "scene/import/rig.hpp"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

namespace tribeam {

Stance Stance::of(const glm::mat4& matrix) {
    glm::mat3 axes{matrix};
    glm::vec3 scale{glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
    if (glm::determinant(axes) < 0) scale = -scale;
    for (int i = 0; i < 3; ++i) {
        if (scale[i] != 0) axes[i] /= scale[i];
    }
    return {matrix[3], glm::normalize(glm::quat_cast(axes)), scale};
}

glm::mat4 Stance::matrix() const {
    const glm::mat3 axes = glm::mat3_cast(rotation);
    return {glm::vec4{axes[0] * scale.x, 0}, glm::vec4{axes[1] * scale.y, 0}, glm::vec4{axes[2] * scale.z, 0},
            glm::vec4{translation, 1}};
}

bool Rig::Tracks::moves() const {
    return at(Rigging::translation) != nullptr || at(Rigging::rotation) != nullptr ||
           at(Rigging::scale) != nullptr;
}

Rig::Rig(const Rigging& rigging, std::optional<std::size_t> favoured)
    : rigging_{rigging}, tracks_(rigging.nodes.size()) {
    for (const bool is_favoured : {true, false}) {
        for (const Rigging::Clip& clip : rigging.clips) {
            if ((favoured && moves(clip, *favoured)) == is_favoured) add(clip);
        }
    }
}

// Blender writes a clip for each object, and those play together. A clip that moves what an earlier one
// does is another action, and is left out.
void Rig::add(const Rigging::Clip& clip) {
    const bool clashes = std::ranges::any_of(clip.channels, [&](const Rigging::Channel& channel) {
        const Tracks& tracks = tracks_[channel.node];
        return channel.property == Rigging::weights ? tracks.morphs() : tracks.moves();
    });
    if (clashes) return left_out_.push_back(&clip);
    for (const Rigging::Channel& channel : clip.channels)
        tracks_[channel.node][channel.property] = &channel.keys;
    seconds_ = std::max(seconds_, clip.seconds);
}

bool Rig::moves(const Rigging::Clip& clip, std::size_t node) const {
    for (std::optional at = node; at; at = rigging_.nodes[*at].parent) {
        for (const Rigging::Channel& channel : clip.channels) {
            if (channel.node == *at && channel.property != Rigging::weights) return true;
        }
    }
    return false;
}

bool Rig::leaves_out_motion_of(std::size_t node) const {
    return std::ranges::any_of(left_out_, [&](const Rigging::Clip* clip) { return moves(*clip, node); });
}

bool Rig::moves_parts() const {
    std::vector<bool> is_moved(tracks_.size());
    for (std::size_t i = 0; i < tracks_.size(); ++i) {
        const std::optional<std::size_t> parent = rigging_.nodes[i].parent;
        is_moved[i] = tracks_[i].moves() || (parent && is_moved[*parent]);
    }
    return is_animated() && std::ranges::any_of(rigging_.parts, [&](const Rigging::Part& part) {
               return is_moved[part.node] || tracks_[part.node].morphs() || part.skin;
           });
}

// Blender's first frame is number 1, so its clips stand still before that.
double Rig::first_key_seconds() const {
    double first = seconds_;
    for (const Tracks& tracks : tracks_) {
        for (const Keys* keys : tracks) {
            if (keys != nullptr && keys->seconds.size() > 1) first = std::min(first, keys->seconds.front());
        }
    }
    return first;
}

double Rig::keyed_phase(double share) const {
    return is_animated() ? 1 - (1 - share) * keyed_seconds() / seconds_ : 0;
}

Stance Rig::stance(std::size_t node, double moment) const {
    Stance stance = rigging_.nodes[node].stance;
    if (const Keys* keys = tracks_[node][Rigging::translation])
        stance.translation = glm::make_vec3(keys->at(moment).data());
    if (const Keys* keys = tracks_[node][Rigging::rotation]) stance.rotation = keys->rotation_at(moment);
    if (const Keys* keys = tracks_[node][Rigging::scale])
        stance.scale = glm::make_vec3(keys->at(moment).data());
    return stance;
}

std::vector<glm::dmat4> Rig::placements(std::optional<double> phase) const {
    std::vector<glm::dmat4> placed(tracks_.size());
    for (std::size_t i = 0; i < placed.size(); ++i) {
        const Rigging::Node& node = rigging_.nodes[i];
        const glm::dmat4 own{phase && tracks_[i].moves() ? stance(i, *phase * seconds_).matrix()
                                                         : node.at_rest};
        placed[i] = node.parent ? placed[*node.parent] * own : own;
    }
    return placed;
}

Vertices Rig::morphed(const Rigging::Part& part, std::optional<double> phase) const {
    const Rigging::Shape& shape = rigging_.shapes[part.shape];
    const Keys* keys = tracks_[part.node][Rigging::weights];
    const std::vector<float> weights =
        phase && keys != nullptr ? keys->at(*phase * seconds_) : rigging_.nodes[part.node].weights;
    Vertices vertices{shape.vertices.begin(), shape.vertices.end()};
    for (std::size_t morph = 0; morph < std::min(weights.size(), shape.morphs.size()); ++morph) {
        if (weights[morph] == 0) continue;
        for (std::size_t i = 0; const glm::vec3& shift : shape.morphs[morph])
            vertices[i++] += double{weights[morph]} * glm::dvec3{shift};
    }
    return vertices;
}

// A vertex goes with its joints if it has any, and otherwise with its node.
void Rig::place(const Rigging::Part& part, const std::vector<glm::dmat4>& placed, Vertices& vertices) const {
    std::vector<glm::dvec4> pulled(vertices.size());  // w adds up the weights
    if (part.skin) {
        std::vector<glm::dmat4> joints;
        for (const Rigging::Joint& joint : rigging_.skins[*part.skin])
            joints.push_back(placed[joint.node] * glm::dmat4{joint.inverse_bind});
        for (const auto& [vertex, joint, weight] : rigging_.shapes[part.shape].pulls)
            pulled[vertex] += joints[joint] * glm::dvec4{vertices[vertex], 1} * double{weight};
    }
    const glm::dmat4 own = placed[part.node] * glm::dmat4{part.within_node};
    for (std::size_t i = 0; i < vertices.size(); ++i)
        vertices[i] = pulled[i].w > 0 ? pulled[i] / pulled[i].w : own * glm::dvec4{vertices[i], 1};
}

Vertices Rig::vertices(std::optional<double> phase) const {
    const std::vector<glm::dmat4> placed = placements(phase);
    Vertices all;
    for (const Rigging::Part& part : rigging_.parts) {
        Vertices own = morphed(part, phase);
        place(part, placed, own);
        all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

Viewpoint Rig::viewpoint(const Rigging::Camera& camera, double phase) const {
    const glm::dmat4 placement = placements(phase)[camera.node];
    const auto direction = [&](const glm::vec3& own) { return glm::dvec3{placement * glm::dvec4{own, 0}}; };
    const glm::dvec3 back = -glm::normalize(direction(camera.ahead));
    const glm::dvec3 right = glm::normalize(glm::cross(direction(camera.up), back));
    return {placement * glm::dvec4{camera.eye, 1}, {right, glm::cross(back, right), back}};
}

}  // namespace tribeam
