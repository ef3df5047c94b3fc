#pragma once

#include <array>
#include <optional>

#include "scene/import/rigging.hpp"

namespace tribeam {

// Chooses the clips to play, and places a model by its nodes, joints and morphs. The rigging must outlast it.
class Rig {
public:
    // Of clips that move the same nodes, the first is played. One that moves the favoured node goes first.
    explicit Rig(const Rigging& rigging, std::optional<std::size_t> favoured = {});

    [[nodiscard]] bool is_animated() const { return seconds_ > 0; }
    [[nodiscard]] bool moves_parts() const;
    // Whether a clip that would move the node was left out.
    [[nodiscard]] bool leaves_out_motion_of(std::size_t node) const;

    // From the first key to the last.
    [[nodiscard]] double keyed_seconds() const { return seconds_ - first_key_seconds(); }
    // The phase of the animation after a share of that time.
    [[nodiscard]] double keyed_phase(double share) const;

    // Each node's place in the world: at rest, or at a phase from 0 to 1 of the animation.
    [[nodiscard]] std::vector<glm::dmat4> placements(std::optional<double> phase) const;
    // Every part's vertices, one part after another.
    [[nodiscard]] Vertices vertices(std::optional<double> phase) const;
    // The node's scale does not stretch the view.
    [[nodiscard]] Viewpoint viewpoint(const Rigging::Camera& camera, double phase) const;

private:
    // The keys that drive each property of one node, or null.
    struct Tracks : std::array<const Keys*, Rigging::property_count> {
        [[nodiscard]] bool moves() const;
        [[nodiscard]] bool morphs() const { return at(Rigging::weights) != nullptr; }
    };

    void add(const Rigging::Clip& clip);
    [[nodiscard]] bool moves(const Rigging::Clip& clip, std::size_t node) const;
    [[nodiscard]] double first_key_seconds() const;
    [[nodiscard]] Stance stance(std::size_t node, double moment) const;
    [[nodiscard]] Vertices morphed(const Rigging::Part& part, std::optional<double> phase) const;
    void place(const Rigging::Part& part, const std::vector<glm::dmat4>& placed, Vertices& vertices) const;

    const Rigging& rigging_;
    std::vector<Tracks> tracks_;  // one for each node
    std::vector<const Rigging::Clip*> left_out_;
    double seconds_ = 0;
};

}  // namespace tribeam
