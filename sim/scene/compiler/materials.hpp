#pragma once

#include <map>
#include <span>
#include <vector>

#include "scene/compiler/shade.hpp"

namespace tribeam {

// Faces whose colours are too alike to be worth telling apart.
struct Material {
    Oklab colour{};  // before any shading
    std::uint8_t nearest_ink = 0;
    bool glows = false;
    double area = 0;
};

// Sorts an animation's colours into a few materials. A face keeps its material in every frame.
class Materials {
public:
    Materials(std::span<const Patch> patches, const Lighting& lighting);

    [[nodiscard]] const std::vector<Material>& all() const { return materials_; }
    // For the tone of one of the patches.
    [[nodiscard]] std::size_t index_of(const Tone& tone) const { return indices_.at(key_of(tone)); }
    // Of the whole area, for this material and its lighter and darker kin.
    [[nodiscard]] double share_of_hue(const Material& material) const;

private:
    using Key = std::array<long, 4>;
    static Key key_of(const Tone& tone);

    std::vector<Material> materials_;
    std::map<Key, std::size_t> indices_;
};

}  // namespace tribeam
