#pragma once

#include <map>

#include "scene/import/texture_image.hpp"

namespace tribeam {

struct FaceColour {
    glm::dvec3 colour{};
    std::optional<glm::dvec3> glow{};  // what it shows in any light, if it is unlit or emissive
};

// The colour of each face: its finish's, times its corners', times the mean of its texture.
class SurfaceColours {
public:
    SurfaceColours(const ModelContents& contents, ModelFiles& files) : contents_{contents}, files_{files} {}

    // For the triangle between three corners of the surface. None if it is wholly transparent.
    std::optional<FaceColour> of(const Surface& surface, const Finish& finish, const Face& corners);

private:
    // The texture at points spread evenly over the triangle. Empty if there is no texture to be had.
    std::vector<glm::dvec4> samples(const std::optional<TextureMap>& texture,
                                    const std::vector<glm::vec2>& uvs, const Face& corners);
    std::optional<glm::dvec3> emitted(const Surface& surface, const Finish& finish, const Face& corners);
    std::optional<TextureImage> load(const TextureMap& texture);
    [[nodiscard]] glm::dvec3 in_srgb(const glm::dvec3& colour) const;

    const ModelContents& contents_;
    ModelFiles& files_;
    std::map<std::pair<std::string, std::string>, std::optional<TextureImage>> images_;  // by folder and name
};

}  // namespace tribeam
