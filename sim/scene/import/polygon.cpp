#include "scene/import/polygon.hpp"

#include <algorithm>
#include <list>
#include <numeric>

namespace tribeam {
namespace {

class EarClipper {
public:
    explicit EarClipper(const Vertices& corners) : at_{corners}, left_(corners.size()) {
        std::iota(left_.begin(), left_.end(), 0);
        for (std::uint32_t i = 2; i < at_.size(); ++i) normal_ += area_vector({0, i - 1, i}, at_);
        // The files' floats leave corners that are meant to be in line a little out of it.
        straight_ = 1e-9 * glm::dot(normal_, normal_);
        for (auto corner = left_.begin(); corner != left_.end(); ++corner) {
            if (turn(ear_at(corner)) <= straight_) dents_.push_back(*corner);
        }
    }

    std::vector<Face> run() && {
        std::vector<Face> faces;
        auto corner = std::next(left_.begin());
        // An outline that crosses itself, or has no area left, runs out of ears. The rest of it is a fan.
        for (std::size_t misses = 0; left_.size() > 2;) {
            const auto next = after(corner);
            if (const Face ear = ear_at(corner); misses >= left_.size() || is_ear(ear)) {
                faces.push_back(ear);
                if (misses < left_.size()) misses = 0;
                std::erase(dents_, *corner);
                left_.erase(corner);
            } else {
                ++misses;
            }
            corner = next;
        }
        return faces;
    }

private:
    using Corner = std::list<std::uint32_t>::iterator;

    Corner after(Corner corner) { return ++corner == left_.end() ? left_.begin() : corner; }

    Face ear_at(Corner corner) {
        return {*std::prev(corner == left_.begin() ? left_.end() : corner), *corner, *after(corner)};
    }

    [[nodiscard]] double turn(const Face& face) const { return glm::dot(area_vector(face, at_), normal_); }

    [[nodiscard]] bool is_ear(const Face& ear) const {
        if (at_[ear[1]] == at_[ear[0]] || at_[ear[1]] == at_[ear[2]]) return true;  // a repeated corner
        return turn(ear) > straight_ && std::ranges::none_of(dents_, [&](std::uint32_t dent) {
                   const auto is_inside_edge = [&](int i) {
                       return at_[dent] != at_[ear[i]] &&
                              turn({ear[i], ear[(i + 1) % 3], dent}) >= -straight_;
                   };
                   return is_inside_edge(0) && is_inside_edge(1) && is_inside_edge(2);
               });
    }

    const Vertices& at_;
    std::list<std::uint32_t> left_;
    std::vector<std::uint32_t> dents_;  // only these can lie within an ear
    glm::dvec3 normal_{};
    double straight_ = 0;
};

}  // namespace

std::vector<Face> triangulate(const Vertices& corners) {
    if (corners.size() == 3) return {{0, 1, 2}};
    return corners.size() < 3 ? std::vector<Face>{} : EarClipper{corners}.run();
}

}  // namespace tribeam
