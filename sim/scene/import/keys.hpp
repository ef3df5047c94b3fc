#pragma once

#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <vector>

namespace tribeam {

enum class Interpolation : std::uint8_t { step, linear, cubic_spline };

// A row of numbers that changes with time, as in appendix C of the glTF 2.0 specification.
// The first key holds before its time, and the last key holds after its time.
struct Keys {
    Interpolation interpolation = Interpolation::linear;
    std::vector<double> seconds{};  // at least one, in rising order
    // A row for each key. A cubic spline has three: the slope before the key, its value, and the slope after.
    std::vector<float> values{};

    [[nodiscard]] std::size_t rows() const {
        return seconds.size() * (interpolation == Interpolation::cubic_spline ? 3 : 1);
    }

    [[nodiscard]] std::vector<float> at(double moment) const;
    // For rows of x, y, z and w. The result has unit length.
    [[nodiscard]] glm::quat rotation_at(double moment) const;
};

// Scaled to unit length. Four zeros give no rotation.
glm::quat unit_rotation(const glm::vec4& xyzw);

}  // namespace tribeam
