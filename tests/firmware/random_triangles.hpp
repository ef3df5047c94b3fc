#pragma once

#include <algorithm>
#include <array>
#include <random>

#include "scene/shapes/scene.hpp"

namespace tribeam::test {

// Triangles of every size and proportion, often level, upright or against the screen's border.
class RandomTriangles {
public:
    explicit RandomTriangles(unsigned seed) : engine_{seed} {}

    int below(int limit) { return static_cast<int>(engine_() % limit); }

    Triangle triangle() {
        const auto xs = coordinates();
        const auto ys = coordinates();
        const auto pen = static_cast<std::uint8_t>(below(4));
        const auto pen2 = static_cast<std::uint8_t>(below(2) == 0 ? pen : below(4));
        return {{Point{xs[0], ys[0]}, Point{xs[1], ys[1]}, Point{xs[2], ys[2]}}, pen, pen2};
    }

    Frame frame(int triangles) {
        Frame result(triangles);
        std::generate(result.begin(), result.end(), [this] { return triangle(); });
        return result;
    }

private:
    std::array<std::uint8_t, 3> coordinates() {
        const int reach = 2 << below(9);
        const int centre = below(256);
        std::array<std::uint8_t, 3> values{};
        for (auto& value : values) value = std::clamp(centre + below(2 * reach) - reach, 0, 255);
        return values;
    }

    std::mt19937 engine_;
};

}  // namespace tribeam::test
