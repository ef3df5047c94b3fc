#include "volumes/reference.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/gtx/rotate_vector.hpp>
#include <regex>
#include <sstream>

namespace tribeam::test {
namespace {

void cover(const ReferenceFacet& facet, double margin, const auto& visit) {
    for (int y = 0; y < Screen::height; ++y) {
        double left = 1e9;
        double right = -1e9;
        for (int i = 0; i < 4; ++i) {
            auto [from, to] = std::minmax(facet.corners[i], facet.corners[(i + 1) % 4],
                                          [](auto a, auto b) { return a.y < b.y; });
            const double top = std::max(from.y, y + 0.5 - margin);
            const double bottom = std::min(to.y, y + 0.5 + margin);
            if (top > bottom) continue;
            const auto x_at = [&, from = from, to = to](double line, double if_level) {
                return to.y == from.y ? if_level : glm::mix(from.x, to.x, (line - from.y) / (to.y - from.y));
            };
            left = std::min({left, x_at(top, from.x), x_at(bottom, to.x)});
            right = std::max({right, x_at(top, from.x), x_at(bottom, to.x)});
        }
        const int end = std::clamp<double>(std::ceil(right + margin - 0.5), 0, Screen::width);
        for (int x = std::max(0.0, std::ceil(left - margin - 0.5)); x < end; ++x) visit(x, y);
    }
}

}  // namespace

std::string Solid::profile_keys() const {
    std::string keys;
    glm::ivec2 cursor{0};
    const auto move = [&](int units, const char* forth, const char* back) {
        keys += fmt::format("{{SHIFT+{0}*{1}}}{{{0}*{2}}}", units > 0 ? forth : back, std::abs(units) / 8,
                            std::abs(units) % 8);
    };
    for (const glm::ivec2 point : profile) {
        move(point.x - cursor.x, "RIGHT", "LEFT");
        move(point.y - cursor.y, "UP", "DOWN");
        keys += ' ';
        cursor = point;
    }
    return keys + '\n';
}

std::string Solid::shape_keys() const {
    return fmt::format("{}\n{}\n{}\n{}\n{}\n", rotation.x, rotation.y, rotation.z, sweep, meridians);
}

std::string Solid::light_keys() const {
    return fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n", scale, ambient, strength, source.x, source.y, source.z);
}

Solid solid_typed_by(const std::string& script) {
    Solid solid;
    std::istringstream lines{script};
    std::string strokes;
    std::getline(lines, strokes);
    const std::regex stroke{R"(\{(SHIFT\+)?(\w+)\*?(\d*)\})"};
    glm::ivec2 cursor{0};
    for (std::smatch part; std::regex_search(strokes, part, stroke); strokes = part.suffix()) {
        const int units = (part[1].matched ? 8 : 1) * (part[3].length() > 0 ? std::stoi(part[3]) : 1);
        cursor += units * glm::ivec2{(part[2] == "RIGHT") - (part[2] == "LEFT"),
                                     (part[2] == "UP") - (part[2] == "DOWN")};
        if (part[2] == "SPACE") solid.profile.push_back(cursor);
    }
    lines >> solid.rotation.x >> solid.rotation.y >> solid.rotation.z >> solid.sweep >> solid.meridians >>
        solid.scale >> solid.ambient >> solid.strength >> solid.source.x >> solid.source.y >> solid.source.z;
    return solid;
}

std::vector<ReferenceFacet> facets_of(const Solid& solid) {
    const auto vertex = [&](std::size_t point, int meridian) {
        const glm::dvec3 turn = glm::radians(solid.rotation);
        const glm::dvec3 own = glm::rotateY(glm::dvec3{solid.profile[point], 0},
                                            glm::radians(solid.sweep * meridian / solid.meridians));
        return solid.scale * glm::rotateZ(glm::rotateY(glm::rotateX(own, turn.x), turn.y), turn.z);
    };
    std::vector<ReferenceFacet> facets;
    for (int meridian = 0; meridian < solid.meridians; ++meridian) {
        for (std::size_t point = 1; point < solid.profile.size(); ++point) {
            const std::array at{vertex(point - 1, meridian), vertex(point, meridian),
                                vertex(point, meridian + 1), vertex(point - 1, meridian + 1)};
            const glm::dvec3 centre = (at[0] + at[1] + at[2] + at[3]) / 4.0;
            const glm::dvec3 area = glm::cross(at[2] - at[0], at[3] - at[1]);
            ReferenceFacet& facet = facets.emplace_back();
            std::ranges::transform(at, facet.corners.begin(), [](glm::dvec3 p) {
                return glm::dvec2{320 + 2 * p.x, 100 - p.y};
            });
            facet.depth = centre.z;
            facet.has_no_side = std::abs(area.z) <= 3e-4 * glm::length(area) + 1e-9;
            if (facet.has_no_side) continue;
            const double cosine =
                glm::dot(glm::normalize(area * area.z), glm::normalize(solid.source - centre));
            facet.level =
                std::min<int>(16, solid.ambient + std::lround(solid.strength * std::max(0.0, cosine)));
        }
    }
    return facets;
}

Screen silhouette_of(const std::vector<ReferenceFacet>& facets, double margin) {
    Screen screen;
    for (const ReferenceFacet& facet : facets)
        cover(facet, margin, [&](int x, int y) { screen.set(x, y, true); });
    return screen;
}

bool is_well_inside(std::vector<ReferenceFacet> facets, int x, int y) {
    constexpr int zoom = 16;
    for (ReferenceFacet& facet : facets) {
        for (glm::dvec2& corner : facet.corners)
            corner = (corner - glm::dvec2{x - 0.5, y - 0.5}) * double{zoom};
    }
    const Screen enlarged = silhouette_of(facets, 0);
    for (int n = 0; n < 4 * zoom * zoom; ++n) {
        if (!enlarged.at(n % (2 * zoom), n / (2 * zoom))) return false;
    }
    return true;
}

Screen picture_of(std::vector<ReferenceFacet> facets) {
    constexpr int bayer[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    std::ranges::sort(facets, {}, &ReferenceFacet::depth);
    Screen screen;
    for (const ReferenceFacet& facet : facets) {
        cover(facet, 0, [&](int x, int y) { screen.set(x, y, facet.level > bayer[y % 4][x % 4]); });
    }
    return screen;
}

}  // namespace tribeam::test
