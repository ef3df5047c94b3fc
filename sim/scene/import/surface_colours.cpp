#include "scene/import/surface_colours.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/gtc/color_space.hpp>
#include <numeric>

namespace tribeam {
namespace {

constexpr int samples_along_edge = 5;
// A blended face with less alpha than the first is not drawn. With less than the second, it is not solid.
constexpr double faintest_alpha = 0.02;
constexpr double solid_alpha = 0.9;

glm::dvec4 clamped_colour(const glm::vec4& colour) {
    return {within_unit(colour.r), within_unit(colour.g), within_unit(colour.b), within_unit(colour.a)};
}

double brightest_gun(const glm::dvec3& colour) {
    return std::max({colour.r, colour.g, colour.b});
}

glm::dvec4 sum_of(const std::vector<glm::dvec4>& samples) {
    return std::accumulate(samples.begin(), samples.end(), glm::dvec4{0});
}

}  // namespace

std::optional<FaceColour> SurfaceColours::of(const Surface& surface, const Finish& finish,
                                             const Face& corners) {
    glm::dvec4 plain = clamped_colour(finish.colour);
    // Some programs write a black colour beside a texture that is meant to replace it.
    if (!contents_.is_linear && finish.texture && glm::dvec3{plain} == glm::dvec3{0}) plain = glm::dvec4{1};
    if (!surface.tints.empty()) {
        const auto tint = [&](int i) { return clamped_colour(surface.tints[corners[i]]); };
        plain *= (tint(0) + tint(1) + tint(2)) / 3.0;
    }

    std::vector<glm::dvec4> shown = samples(finish.texture, surface.uvs, corners);
    if (shown.empty()) shown.emplace_back(1);
    if (finish.alpha != Finish::Alpha::ignored) {
        const double least = finish.alpha == Finish::Alpha::mask ? finish.alpha_cutoff : faintest_alpha;
        std::erase_if(shown, [&](const glm::dvec4& sample) { return plain.a * sample.a < least; });
        if (shown.empty()) return std::nullopt;
    }
    const glm::dvec4 mean =
        glm::dvec4{in_srgb(plain), plain.a} * sum_of(shown) / static_cast<double>(shown.size());
    if (finish.alpha == Finish::Alpha::blend && mean.a < solid_alpha)
        files_.warn("faces that are partly transparent are drawn solid");
    return FaceColour{mean, finish.is_unlit ? glm::dvec3{mean} : emitted(surface, finish, corners)};
}

// A faint glow leaves a face to the light.
std::optional<glm::dvec3> SurfaceColours::emitted(const Surface& surface, const Finish& finish,
                                                  const Face& corners) {
    if (finish.emitted == glm::vec3{0}) return std::nullopt;
    glm::dvec3 light{finish.emitted};
    if (finish.emitted_texture) {
        const std::vector<glm::dvec4> texels = samples(
            finish.emitted_texture, surface.emitted_uvs.empty() ? surface.uvs : surface.emitted_uvs, corners);
        if (texels.empty()) return std::nullopt;
        const glm::dvec3 mean = sum_of(texels) / static_cast<double>(texels.size());
        light *= contents_.is_linear ? glm::convertSRGBToLinear(mean) : mean;
    }
    // A light that is too strong to show keeps its hue.
    light = glm::max(light, 0.0) / std::max(brightest_gun(light), 1.0);
    const bool outshines = brightest_gun(light) > brightest_gun(clamped_colour(finish.colour)) / 2;
    return outshines ? std::optional{in_srgb(light)} : std::nullopt;
}

glm::dvec3 SurfaceColours::in_srgb(const glm::dvec3& colour) const {
    return contents_.is_linear ? glm::convertLinearToSRGB(colour) : colour;
}

std::vector<glm::dvec4> SurfaceColours::samples(const std::optional<TextureMap>& texture,
                                                const std::vector<glm::vec2>& uvs, const Face& corners) {
    if (!texture) return {};
    const auto [entry, is_new] = images_.try_emplace({texture->folder.string(), texture->image});
    if (is_new) entry->second = load(*texture);
    const std::optional<TextureImage>& image = entry->second;
    if (!image || uvs.empty()) return {};

    const auto place = [&](int i) { return texture->placement * glm::vec3{uvs[corners[i]], 1}; };
    const glm::vec2 origin = place(0);
    const glm::vec2 along = place(1) - origin;
    const glm::vec2 across = place(2) - origin;
    // The centres of the upright cells of a grid over the face.
    const auto share = [](int cell) { return (static_cast<float>(cell) + 1.0F / 3) / samples_along_edge; };
    std::vector<glm::dvec4> texels;
    texels.reserve(samples_along_edge * (samples_along_edge + 1) / 2);
    for (int i = 0; i < samples_along_edge; ++i) {
        for (int j = 0; i + j < samples_along_edge; ++j)
            texels.push_back(image->at(origin + along * share(i) + across * share(j), *texture));
    }
    return texels;
}

std::optional<TextureImage> SurfaceColours::load(const TextureMap& texture) {
    try {
        if (const auto own = contents_.images.find(texture.image); own != contents_.images.end())
            return TextureImage{own->second};
        if (const auto place = files_.locate(texture.image, texture.folder))
            return TextureImage{files_.read(*place)};
        files_.warn_of_missing_colours(texture.image);
    } catch (const std::invalid_argument& reason) {
        files_.warn(fmt::format("texture {} is left out: {}", shown_file_name(texture.image), reason.what()));
    }
    return std::nullopt;
}

}  // namespace tribeam
