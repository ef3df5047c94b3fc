#include "scene/import/texture_image.hpp"

#include <fmt/core.h>
#include <stb/stb_image.h>
#include <webp/decode.h>

#include <cmath>
#include <glm/gtc/type_ptr.hpp>
#include <memory>

namespace tribeam {
namespace {

constexpr int largest_texture = 8192;
constexpr int kept_texture = 512;
constexpr int texel_bytes = 4;

int texel_along(double place, int size, TextureMap::Wrap wrap) {
    if (wrap == TextureMap::Wrap::repeat) place -= std::floor(place);
    if (wrap == TextureMap::Wrap::mirror) place = std::abs(place - 2 * std::round(place / 2));
    return std::min(static_cast<int>(within_unit(place) * size), size - 1);
}

}  // namespace

TextureImage::TextureImage(std::span<const std::uint8_t> file) {
    const int size = static_cast<int>(file.size());
    int width = 0;
    int height = 0;
    const bool is_webp = WebPGetInfo(file.data(), size, &width, &height) != 0;
    if (!is_webp) stbi_info_from_memory(file.data(), size, &width, &height, nullptr);
    if (std::max(width, height) > largest_texture)
        throw std::invalid_argument{fmt::format("more than {} pixels across", largest_texture)};

    const std::unique_ptr<std::uint8_t, void (*)(void*)> pixels{
        is_webp ? WebPDecodeRGBA(file.data(), size, &width, &height)
                : stbi_load_from_memory(file.data(), size, &width, &height, nullptr, texel_bytes),
        is_webp ? WebPFree : stbi_image_free};
    if (!pixels || width == 0 || height == 0)
        throw std::invalid_argument{"not a PNG, JPEG, WebP, BMP, TGA or GIF that can be read"};

    width_ = std::min(width, kept_texture);
    height_ = std::min(height, kept_texture);
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            const int pixel = y * height / height_ * width + x * width / width_;
            texels_.emplace_back(glm::make_vec4(pixels.get() + texel_bytes * pixel));
        }
    }
}

glm::dvec4 TextureImage::at(const glm::vec2& place, const TextureMap& texture) const {
    int row = texel_along(place.y, height_, texture.wrap_v);
    if (!texture.v_runs_down) row = height_ - 1 - row;
    return glm::dvec4{texels_[row * width_ + texel_along(place.x, width_, texture.wrap_u)]} / 255.0;
}

}  // namespace tribeam
