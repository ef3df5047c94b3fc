#pragma once

// Where a model's vertices and cameras are, and how they move. It is the same for every format.

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <optional>
#include <string>
#include <vector>

#include "scene/import/keys.hpp"
#include "scene/shapes/mesh.hpp"

namespace tribeam {

// A node's place within its parent: scaled, then rotated, then translated.
struct Stance {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    // A shear in the matrix is lost.
    static Stance of(const glm::mat4& matrix);
    [[nodiscard]] glm::mat4 matrix() const;
};

struct Rigging {
    struct Node {
        std::optional<std::size_t> parent{};
        glm::mat4 at_rest{1};
        Stance stance{};               // the same, in the pieces that an animation replaces
        std::vector<float> weights{};  // of its shapes' morphs, at rest
    };

    // How strongly one joint of a skin moves one vertex.
    struct Pull {
        std::uint32_t vertex = 0;
        std::uint32_t joint = 0;
        float weight = 0;
    };

    struct Shape {
        std::vector<glm::vec3> vertices{};
        // How far each morph moves each vertex. A morph that moves none may be empty.
        std::vector<std::vector<glm::vec3>> morphs{};
        std::vector<Pull> pulls{};
    };

    struct Joint {
        std::size_t node = 0;
        glm::mat4 inverse_bind{1};  // from the shape's space to the joint's
    };
    using Skin = std::vector<Joint>;

    // A shape as one node uses it.
    struct Part {
        std::size_t shape = 0;
        std::size_t node = 0;
        std::optional<std::size_t> skin{};
        glm::mat4 within_node{1};  // a node may carry many copies of a shape
    };

    enum Property : std::uint8_t { translation, rotation, scale, weights, property_count };

    struct Channel {
        std::size_t node = 0;
        Property property = translation;
        Keys keys{};
    };

    struct Clip {
        std::vector<Channel> channels{};
        double seconds = 0;
    };

    // The vectors are in the node's space.
    struct Camera {
        std::string name;
        std::size_t node = 0;
        Lens lens{};
        glm::vec3 eye{0};
        glm::vec3 ahead{0, 0, -1};
        glm::vec3 up{0, 1, 0};
    };

    std::vector<Node> nodes;  // parents first
    std::vector<Shape> shapes;
    std::vector<Skin> skins;
    std::vector<Part> parts;
    std::vector<Clip> clips;
    std::vector<Camera> cameras;
};

}  // namespace tribeam
