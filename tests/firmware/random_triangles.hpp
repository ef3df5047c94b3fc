#pragma once

#include <algorithm>
#include <array>
#include <random>

#include "scene/shapes/scene.hpp"

namespace tribeam::test {

// Triangles of every size and proportion, often level, upright or against the screen's border.
class RandomTriangles {
public:
    explicit RandomTriangles(unsigned seed, const Screen& screen = {}, bool leave_it = false)
        : engine_{seed}, screen_{screen}, leave_it_{leave_it} {}

    int below(int limit) { return static_cast<int>(engine_() % limit); }

    Triangle triangle() {
        const auto xs = coordinates(screen_.width());
        const auto ys = coordinates(screen_.lines);
        const auto pen = static_cast<std::uint8_t>(below(screen_.pens()));
        const auto pen2 = static_cast<std::uint8_t>(below(2) == 0 ? pen : below(screen_.pens()));
        return {{Point{xs[0], ys[0]}, Point{xs[1], ys[1]}, Point{xs[2], ys[2]}}, pen, pen2};
    }

    Frame frame(int triangles) {
        Frame result(triangles);
        std::generate(result.begin(), result.end(), [this] { return triangle(); });
        return result;
    }

private:
    std::array<int, 3> coordinates(int size) {
        const int reach = 2 << below(size > 256 ? 11 : 9);
        const int centre = below(size);
        std::array<int, 3> values{};
        for (int& value : values) {
            value = centre + below(2 * reach) - reach;
            if (!leave_it_) value = std::clamp(value, 0, size - 1);
        }
        return values;
    }

    std::mt19937 engine_;
    Screen screen_;
    bool leave_it_;
};

}  // namespace tribeam::test
