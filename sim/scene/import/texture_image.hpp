#pragma once

#include <span>

#include "scene/import/model_contents.hpp"

namespace tribeam {

// A texture's picture. Only means over faces are wanted, so it is kept small.
class TextureImage {
public:
    // Throws std::invalid_argument with the reason why the file cannot be used.
    explicit TextureImage(std::span<const std::uint8_t> file);

    // sRGB and alpha, from 0 to 1.
    [[nodiscard]] glm::dvec4 at(const glm::vec2& place, const TextureMap& texture) const;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<glm::u8vec4> texels_;  // from the top row down
};

// Not a number counts as 0.
inline double within_unit(double value) {
    return value > 0 ? std::min(value, 1.0) : 0;
}

}  // namespace tribeam
