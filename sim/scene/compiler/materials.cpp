#include "scene/compiler/materials.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/colours.hpp"

namespace tribeam {
namespace {

constexpr double steps_of_a_gun = 63;
constexpr double alike_distance = 0.06;
constexpr std::size_t most_materials = 32;

double distance_between(const Material& first, const Material& second) {
    return first.glows == second.glows ? std::sqrt(difference(first.colour, second.colour))
                                       : std::numeric_limits<double>::max();
}

// The commonest colours, of which no two are alike.
std::vector<Material> leaders_of(std::vector<Material> colours) {
    std::ranges::stable_sort(colours, std::greater{}, &Material::area);
    for (double reach = alike_distance;; reach *= 1.2) {
        std::vector<Material> leaders;
        for (const Material& colour : colours) {
            const auto is_alike = [&](const Material& leader) {
                return distance_between(leader, colour) < reach;
            };
            if (leaders.size() <= most_materials && std::ranges::none_of(leaders, is_alike))
                leaders.push_back(colour);
        }
        if (leaders.size() <= most_materials) return leaders;
    }
}

}  // namespace

Materials::Key Materials::key_of(const Tone& tone) {
    const glm::dvec3 guns = tone.colour * steps_of_a_gun;
    return {std::lround(guns.r), std::lround(guns.g), std::lround(guns.b), tone.glows ? 1 : 0};
}

Materials::Materials(std::span<const Patch> patches, const Lighting& lighting) {
    std::vector<Material> colours;
    for (const auto& [tone, area] : patches) {
        const auto [entry, is_new] = indices_.try_emplace(key_of(tone), colours.size());
        if (is_new) {
            const glm::dvec3 guns = lighting.brightened(tone);
            colours.push_back(
                {lighting.exposed(tone), nearest_firmware_colour(guns.r, guns.g, guns.b), tone.glows});
        }
        colours[entry->second].area += area;
    }
    const std::vector<Material> leaders = leaders_of(colours);
    materials_ = leaders;
    for (Material& material : materials_) material.area = 0;
    for (auto& [key, index] : indices_) {
        const Material& colour = colours[index];
        const auto distance = [&](const Material& leader) { return distance_between(leader, colour); };
        index = std::ranges::min_element(leaders, {}, distance) - leaders.begin();
        Material& material = materials_[index];
        material.area += colour.area;
        if (colour.area > 0)
            material.colour += (colour.colour - material.colour) * (colour.area / material.area);
    }
}

double Materials::share_of_hue(const Material& material) const {
    double kin = 0;
    double total = 0;
    for (const Material& other : materials_) {
        const Oklab apart = other.colour - material.colour;
        if (std::hypot(apart.y, apart.z) < alike_distance) kin += other.area;
        total += other.area;
    }
    return total > 0 ? kin / total : 1;
}

}  // namespace tribeam
