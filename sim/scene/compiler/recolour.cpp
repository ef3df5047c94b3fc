#include "scene/compiler/recolour.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <limits>
#include <map>

#include "base/colours.hpp"

namespace tribeam {
namespace {

constexpr int sample_count = 6000;

struct Sample {
    glm::dvec3 place;
    std::size_t face;
};

// Spread evenly over the surface, and within a face by a low-discrepancy sequence.
std::vector<Sample> samples_of(const Mesh& mesh) {
    // The R2 sequence steps by the reciprocals of the plastic number and of its square.
    constexpr double step_down = 0.7548776662;
    constexpr double step_across = 0.5698402910;
    const double spacing = area_of(mesh) / sample_count;
    std::vector<Sample> samples;
    double area = spacing / 2;
    for (std::size_t i = 0; i < mesh.faces.size(); ++i) {
        const auto corner = [&](int n) { return mesh.vertices[mesh.faces[i][n]]; };
        for (area += glm::length(area_vector(mesh.faces[i], mesh.vertices)); area >= spacing;
             area -= spacing) {
            const auto count = static_cast<double>(samples.size());
            const double down = std::sqrt(std::fmod(0.5 + count * step_down, 1));
            const double across = std::fmod(0.5 + count * step_across, 1);
            samples.push_back({glm::mix(corner(0), glm::mix(corner(1), corner(2), across), down), i});
        }
    }
    return samples;
}

// A face as the planes that bound it: its own from both sides, and one upright on each edge.
class Prism {
public:
    Prism(const Face& face, const Vertices& at) : corners_{at[face[0]], at[face[1]], at[face[2]]} {
        const glm::dvec3 area = area_vector(face, at);
        if (glm::length(area) == 0) return;
        normal_ = glm::normalize(area);
        for (std::size_t i = 0; i < 3; ++i) {
            outwards_[i] = glm::normalize(glm::cross(corners_[(i + 1) % 3] - corners_[i], normal_));
        }
        radius_ = std::max({glm::distance(centre(), corners_[0]), glm::distance(centre(), corners_[1]),
                            glm::distance(centre(), corners_[2])});
    }

    [[nodiscard]] glm::dvec3 centre() const { return (corners_[0] + corners_[1] + corners_[2]) / 3.0; }

    // Exact over the face and beside its edges, and a little short beyond its corners.
    [[nodiscard]] double distance_to(const glm::dvec3& point) const {
        double beside = 0;
        for (std::size_t i = 0; i < 3; ++i)
            beside = std::max(beside, glm::dot(point - corners_[i], outwards_[i]));
        const double above = glm::dot(point - corners_[0], normal_);
        return std::max(std::sqrt(beside * beside + above * above), glm::distance(point, centre()) - radius_);
    }

private:
    std::array<glm::dvec3, 3> corners_;
    glm::dvec3 normal_{};
    std::array<glm::dvec3, 3> outwards_{};
    double radius_ = 0;
};

template <typename Item>
std::size_t index_of_least(const std::vector<Item>& items, const auto& measure) {
    std::pair least{std::numeric_limits<double>::max(), std::size_t{}};
    for (std::size_t i = 0; i < items.size(); ++i) least = std::min(least, {measure(items[i]), i});
    return least.second;
}

// Those of the mesh's faces that glow or not, and are nearest to one ink, as most of them do.
std::vector<std::size_t> commonest_kind(const Mesh& mesh, const std::vector<std::size_t>& faces) {
    std::map<std::pair<bool, int>, std::vector<std::size_t>> kinds;
    for (const std::size_t face : faces) {
        const glm::dvec3 colour = mesh.glow(face).value_or(mesh.colours[face]);
        kinds[{mesh.glow(face).has_value(), nearest_firmware_colour(colour.r, colour.g, colour.b)}].push_back(
            face);
    }
    return std::ranges::max_element(kinds, {}, [](const auto& kind) { return kind.second.size(); })->second;
}

// For each new face, the old face of every sample that is nearest to it. None goes without.
std::vector<std::vector<std::size_t>> sampled_faces(const Mesh& mesh, const std::vector<Face>& faces) {
    std::vector<Prism> prisms;
    prisms.reserve(faces.size());
    for (const Face& face : faces) prisms.emplace_back(face, mesh.vertices);

    const std::vector<Sample> samples = samples_of(mesh);
    std::vector<std::vector<std::size_t>> sampled(faces.size());
    for (const Sample& sample : samples) {
        const auto distance = [&](const Prism& prism) { return prism.distance_to(sample.place); };
        sampled[index_of_least(prisms, distance)].push_back(sample.face);
    }
    for (std::size_t i = 0; i < faces.size(); ++i) {
        if (!sampled[i].empty()) continue;
        const glm::dvec3 centre = prisms[i].centre();
        const auto distance = [&](const Sample& sample) { return glm::distance(sample.place, centre); };
        sampled[i].push_back(samples[index_of_least(samples, distance)].face);
    }
    return sampled;
}

}  // namespace

Mesh recoloured(const Mesh& mesh, const std::vector<Face>& faces, Recolouring recolouring) {
    Mesh result{mesh.vertices, faces, std::vector(faces.size(), mesh.colours.front())};
    const bool is_plain = std::ranges::count(mesh.colours, mesh.colours.front()) == std::ssize(mesh.colours);
    const bool keeps_glows = recolouring == Recolouring::commonest && !mesh.glows.empty();
    if (is_plain && !keeps_glows) return result;

    std::vector<std::vector<std::size_t>> sampled = sampled_faces(mesh, faces);
    for (std::size_t i = 0; i < faces.size(); ++i) {
        if (recolouring == Recolouring::commonest) sampled[i] = commonest_kind(mesh, sampled[i]);
        for (int count = 0; const std::size_t face : sampled[i])
            result.colours[i] = glm::mix(result.colours[i], mesh.colours[face], 1.0 / ++count);
        if (keeps_glows) result.glows.push_back(mesh.glow(sampled[i].front()));
    }
    return result;
}

}  // namespace tribeam
