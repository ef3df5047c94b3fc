#pragma once

#include <assimp/scene.h>

#include <map>
#include <memory>

#include "base/input_error.hpp"
#include "scene/import/model_files.hpp"
#include "scene/shapes/mesh.hpp"

namespace tribeam {

// The colour of each face: its material's, times its vertices', times the mean of its texture.
class SurfaceColours {
public:
    // glTF's materials and vertices are in linear light; other formats' are taken as sRGB.
    SurfaceColours(const aiScene& scene, ModelFiles& files, bool is_linear, Warn warn);

    [[nodiscard]] glm::dvec3 of(const aiMesh& part, const Face& face);
    // What a face of that colour shows in any light, if its material is unlit or emissive.
    [[nodiscard]] std::optional<glm::dvec3> glow_of(const aiMesh& part, const glm::dvec3& colour);

private:
    struct Texture {
        int width = 0;
        int height = 0;
        Bytes rgb;

        [[nodiscard]] glm::dvec3 at(const aiVector3D& uv) const;
    };

    struct Material {
        glm::dvec3 colour{1};
        const Texture* texture = nullptr;
        unsigned uv_set = 0;
        bool is_unlit = false;
        std::optional<glm::dvec3> emitted{};
    };

    const Material& material(unsigned index);
    const Texture* texture(const aiString& name);
    [[nodiscard]] Texture decode(const std::string& name, std::span<const std::uint8_t> file) const;

    const aiScene& scene_;
    ModelFiles& files_;
    bool is_linear_;
    Warn warn_;
    std::map<unsigned, Material> materials_;
    std::map<std::string, Texture> textures_;
};

}  // namespace tribeam
