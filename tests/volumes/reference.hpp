#pragma once

// Volumes in floating point, straight from its description.

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <string>
#include <vector>

#include "volumes/screen.hpp"

namespace tribeam::test {

struct Solid {
    std::vector<glm::ivec2> profile;
    glm::dvec3 rotation{20, 0, 0};
    double sweep = 360;
    int meridians = 12;
    double scale = 1;
    int ambient = 2;
    int strength = 14;
    glm::dvec3 source{-300, 300, 500};

    [[nodiscard]] std::string profile_keys() const;
    [[nodiscard]] std::string shape_keys() const;
    [[nodiscard]] std::string light_keys() const;
    [[nodiscard]] std::string keys() const { return profile_keys() + shape_keys() + light_keys(); }
};

Solid solid_typed_by(const std::string& script);

struct ReferenceFacet {
    std::array<glm::dvec2, 4> corners;  // in pixels
    double depth = 0;
    int level = 0;
    bool has_no_side = false;  // it has no area, or is edge-on to within the firmware's precision
};

// Meridian by meridian.
std::vector<ReferenceFacet> facets_of(const Solid& solid);

// The pixels whose centres are inside some facet, or within `margin` of one each way.
Screen silhouette_of(const std::vector<ReferenceFacet>& facets, double margin);
// Whether no background is within a pixel, not even a notch between two lines' centres.
bool is_well_inside(std::vector<ReferenceFacet> facets, int x, int y);
Screen picture_of(std::vector<ReferenceFacet> facets);

}  // namespace tribeam::test
