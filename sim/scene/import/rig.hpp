#pragma once

#include <assimp/scene.h>

#include <glm/mat4x4.hpp>
#include <map>
#include <optional>
#include <string_view>

#include "scene/shapes/mesh.hpp"

namespace tribeam {

// Places a file's meshes by their nodes, bones and morph targets. The scene must outlast it.
class Rig {
public:
    // A mesh as one node uses it.
    struct Part {
        const aiMesh* mesh = nullptr;
        std::size_t node = 0;
        bool is_mirrored = false;
    };

    // Of clips that move the same nodes, one that moves the favoured node is played before the first.
    explicit Rig(const aiScene& scene, std::string_view favoured = {});

    [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
    [[nodiscard]] bool is_animated() const { return seconds_ > 0; }
    [[nodiscard]] bool moves_parts() const;
    // Whether a clip that would move the node was left out.
    [[nodiscard]] bool leaves_out_motion_of(std::string_view node) const;

    // From the first key to the last.
    [[nodiscard]] double keyed_seconds() const { return seconds_ - first_key_seconds(); }
    // The phase of the animation after a share of that time.
    [[nodiscard]] double keyed_phase(double share) const;

    // Every part's vertices, one part after another: at rest, or at a phase from 0 to 1 of the animation.
    [[nodiscard]] Vertices vertices(std::optional<double> phase) const;
    [[nodiscard]] bool stands_at_its_parent(std::string_view node) const;
    [[nodiscard]] glm::dmat4 placement(std::string_view node, double phase) const;

private:
    template <typename Channel>
    struct Track {
        const Channel* channel = nullptr;
        double ticks_a_second = 0;
    };

    struct Node {
        const aiNode* source = nullptr;
        std::optional<std::size_t> parent;
        Track<aiNodeAnim> moves{};
        Track<aiMeshMorphAnim> morphs{};
    };

    void add(const aiAnimation& animation);
    [[nodiscard]] bool moves(const aiAnimation& animation, std::string_view node) const;
    [[nodiscard]] double first_key_seconds() const;
    [[nodiscard]] std::vector<glm::dmat4> placements(std::optional<double> seconds) const;
    [[nodiscard]] Vertices morphed(const Part& part, std::optional<double> seconds) const;
    void place(const Part& part, const std::vector<glm::dmat4>& placed, Vertices& vertices) const;

    std::vector<Node> nodes_;  // parents first
    std::map<std::string_view, std::size_t> named_;
    std::vector<Part> parts_;
    std::vector<const aiAnimation*> left_out_;
    double seconds_ = 0;
};

}  // namespace tribeam
