#include "scene/import/keys.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/type_ptr.hpp>
#include <span>

namespace tribeam {
namespace {

// Files hold times as floats, so a step that is meant for 0.4 s is stored as a little later.
constexpr double rounding_of_times = 1e-6;
// Rotations whose cosine is this close to 1 are joined by a straight line.
constexpr float nearly_no_turn = 1e-6F;

// The two keys round a moment.
struct KeyPair {
    std::size_t before = 0;
    std::size_t after = 0;
    float progress = 0;
};

KeyPair keys_round(const std::vector<double>& seconds, double moment) {
    const std::size_t after = std::lower_bound(seconds.begin(), seconds.end() - 1, moment) - seconds.begin();
    const std::size_t before = after == 0 ? 0 : after - 1;
    const double gap = seconds[after] - seconds[before];
    return {before, after, gap > 0 ? static_cast<float>(std::min((moment - seconds[before]) / gap, 1.0)) : 0};
}

std::span<const float> row_of(const Keys& keys, std::size_t row) {
    const std::size_t width = keys.values.size() / keys.rows();
    return std::span{keys.values}.subspan(row * width, width);
}

// Along the shorter arc, at an even pace.
glm::vec4 turned_towards(const glm::vec4& from, const glm::vec4& to, float progress) {
    const float cosine = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w;
    const glm::vec4 nearer = cosine < 0 ? -to : to;
    if (1 - std::abs(cosine) <= nearly_no_turn) return (1 - progress) * from + progress * nearer;
    const float angle = std::acos(std::abs(cosine));
    return std::sin((1 - progress) * angle) / std::sin(angle) * from +
           std::sin(progress * angle) / std::sin(angle) * nearer;
}

}  // namespace

std::vector<float> Keys::at(double moment) const {
    if (interpolation == Interpolation::step) {
        const auto next =
            std::upper_bound(seconds.begin() + 1, seconds.end(), moment * (1 + rounding_of_times));
        const std::span<const float> row = row_of(*this, next - seconds.begin() - 1);
        return {row.begin(), row.end()};
    }
    const auto [before, after, t] = keys_round(seconds, moment);
    std::vector<float> row(values.size() / rows());
    const auto gap = static_cast<float>(seconds[after] - seconds[before]);
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (interpolation == Interpolation::linear) {
            const float from = row_of(*this, before)[i];
            row[i] = from + (row_of(*this, after)[i] - from) * t;
        } else {
            const float from = row_of(*this, 3 * before + 1)[i];
            const float slope_out = row_of(*this, 3 * before + 2)[i];
            const float slope_in = row_of(*this, 3 * after)[i];
            const float to = row_of(*this, 3 * after + 1)[i];
            row[i] = from + (to - from) * t * t * (3 - 2 * t) +
                     gap * t * (1 - t) * (slope_out * (1 - t) - slope_in * t);
        }
    }
    return row;
}

glm::quat Keys::rotation_at(double moment) const {
    if (interpolation != Interpolation::linear) return unit_rotation(glm::make_vec4(at(moment).data()));
    const auto [before, after, progress] = keys_round(seconds, moment);
    return unit_rotation(turned_towards(glm::make_vec4(row_of(*this, before).data()),
                                        glm::make_vec4(row_of(*this, after).data()), progress));
}

glm::quat unit_rotation(const glm::vec4& xyzw) {
    const float length = std::sqrt(xyzw.x * xyzw.x + xyzw.y * xyzw.y + xyzw.z * xyzw.z + xyzw.w * xyzw.w);
    if (length == 0) return {1, 0, 0, 0};
    return glm::quat{xyzw.w, xyzw.x, xyzw.y, xyzw.z} * (1 / length);
}

}  // namespace tribeam
