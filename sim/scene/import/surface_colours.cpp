#include "scene/import/surface_colours.hpp"

#include <fmt/core.h>
#include <stb/stb_image.h>

#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>
#include <utility>

#include "base/text.hpp"

namespace tribeam {
namespace {

constexpr int largest_texture = 8192;
// Only means over faces are wanted, so a texture is kept no larger than this.
constexpr int kept_texture = 512;
constexpr int samples_along_edge = 5;

// Not a number counts as 0.
double within_unit(double value) {
    return value > 0 ? std::min(value, 1.0) : 0;
}

glm::dvec3 rgb_of(const aiColor4D& colour) {
    return {within_unit(colour.r), within_unit(colour.g), within_unit(colour.b)};
}

double brightest_gun(const glm::dvec3& colour) {
    return std::max({colour.r, colour.g, colour.b});
}

// A faint glow, or one that a texture confines to spots, leaves a surface to the light.
std::optional<glm::dvec3> emitted_by(const aiMaterial& material, const glm::dvec3& own_colour) {
    aiColor4D emitted{0, 0, 0, 1};
    material.Get(AI_MATKEY_COLOR_EMISSIVE, emitted);
    const bool outshines = brightest_gun(rgb_of(emitted)) > brightest_gun(own_colour) / 2;
    if (!outshines || material.GetTextureCount(aiTextureType_EMISSIVE) > 0) return std::nullopt;
    return rgb_of(emitted);
}

}  // namespace

SurfaceColours::SurfaceColours(const aiScene& scene, ModelFiles& files, bool is_linear, Warn warn)
    : scene_{scene}, files_{files}, is_linear_{is_linear}, warn_{std::move(warn)} {}

glm::dvec3 SurfaceColours::of(const aiMesh& part, const Face& face) {
    const Material& surface = material(part.mMaterialIndex);
    glm::dvec3 colour = surface.colour;
    if (const aiColor4D* at = part.mColors[0]) {
        colour *= (rgb_of(at[face[0]]) + rgb_of(at[face[1]]) + rgb_of(at[face[2]])) / 3.0;
    }
    if (is_linear_) colour = glm::convertLinearToSRGB(colour);
    if (surface.texture == nullptr || !part.HasTextureCoords(surface.uv_set)) return colour;

    // The centres of the upright cells of a grid over the face.
    const aiVector3D* uv = part.mTextureCoords[surface.uv_set];
    glm::dvec3 sum{};
    int count = 0;
    for (int i = 0; i < samples_along_edge; ++i) {
        for (int j = 0; i + j < samples_along_edge; ++j, ++count) {
            const auto share = [](int cell) {
                return (static_cast<float>(cell) + 1.0F / 3) / samples_along_edge;
            };
            sum += surface.texture->at(uv[face[0]] + (uv[face[1]] - uv[face[0]]) * share(i) +
                                       (uv[face[2]] - uv[face[0]]) * share(j));
        }
    }
    return colour * sum / static_cast<double>(count);
}

std::optional<glm::dvec3> SurfaceColours::glow_of(const aiMesh& part, const glm::dvec3& colour) {
    const Material& surface = material(part.mMaterialIndex);
    if (surface.is_unlit) return colour;
    return surface.emitted && is_linear_ ? glm::convertLinearToSRGB(*surface.emitted) : surface.emitted;
}

glm::dvec3 SurfaceColours::Texture::at(const aiVector3D& uv) const {
    const auto texel = [](double place, int size) {
        return std::min(static_cast<int>(within_unit(place - std::floor(place)) * size), size - 1);
    };
    const std::size_t index = 3 * ((height - 1 - texel(uv.y, height)) * width + texel(uv.x, width));
    return glm::dvec3{rgb[index], rgb[index + 1], rgb[index + 2]} / 255.0;
}

const SurfaceColours::Material& SurfaceColours::material(unsigned index) {
    const auto [entry, is_new] = materials_.try_emplace(index);
    Material& surface = entry->second;
    if (!is_new) return surface;

    const aiMaterial& source = *scene_.mMaterials[index];
    aiColor4D colour{1, 1, 1, 1};
    source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    surface.colour = rgb_of(colour);
    aiString name;
    if (source.GetTexture(aiTextureType_DIFFUSE, 0, &name, nullptr, &surface.uv_set) == aiReturn_SUCCESS) {
        surface.texture = texture(name);
        // Some programs write a black Kd beside a texture that is meant to replace it.
        if (surface.colour == glm::dvec3{}) surface.colour = glm::dvec3{1};
    }
    int shading = 0;
    source.Get(AI_MATKEY_SHADING_MODEL, shading);
    // Only glTF means it. An OBJ file's `illum 0` reads the same, and is written without thought.
    surface.is_unlit = is_linear_ && shading == aiShadingMode_Unlit;
    surface.emitted = emitted_by(source, surface.colour);
    return surface;
}

const SurfaceColours::Texture* SurfaceColours::texture(const aiString& name) {
    const auto [entry, is_new] = textures_.try_emplace(name.C_Str());
    if (is_new) {
        if (const aiTexture* embedded = scene_.GetEmbeddedTexture(name.C_Str())) {
            // With a height it is bare texels, which only some game formats have, and decoding says so.
            const std::size_t size = embedded->mHeight == 0 ? embedded->mWidth : 0;
            entry->second =
                decode(entry->first, {reinterpret_cast<const std::uint8_t*>(embedded->pcData), size});
        } else if (const Bytes* file = files_.find(entry->first)) {
            entry->second = decode(entry->first, *file);
        }
    }
    return entry->second.rgb.empty() ? nullptr : &entry->second;
}

SurfaceColours::Texture SurfaceColours::decode(const std::string& name,
                                               std::span<const std::uint8_t> file) const {
    const int size = static_cast<int>(file.size());
    int width = 0;
    int height = 0;
    stbi_info_from_memory(file.data(), size, &width, &height, nullptr);
    const bool too_large = std::max(width, height) > largest_texture;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        too_large ? nullptr : stbi_load_from_memory(file.data(), size, &width, &height, nullptr, 3),
        stbi_image_free};
    if (!pixels) {
        warn_(fmt::format("texture {} is left out: {}", printable(name, 80),
                          too_large ? fmt::format("more than {} pixels across", largest_texture)
                                    : "not a PNG, JPEG, BMP, TGA or GIF that can be read"));
        return {};
    }
    Texture kept{std::min(width, kept_texture), std::min(height, kept_texture), {}};
    for (int y = 0; y < kept.height; ++y) {
        for (int x = 0; x < kept.width; ++x) {
            const stbi_uc* pixel =
                pixels.get() + 3 * (y * height / kept.height * width + x * width / kept.width);
            kept.rgb.insert(kept.rgb.end(), pixel, pixel + 3);
        }
    }
    return kept;
}

}  // namespace tribeam
