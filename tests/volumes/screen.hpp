#pragma once

#include <bitset>
#include <span>

namespace tribeam::test {

// The pixels of a mode 2 page.
struct Screen {
    static constexpr int width = 640;
    static constexpr int height = 200;

    Screen() = default;
    explicit Screen(std::span<const std::uint8_t> page) {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x)
                set(x, y, (page[y % 8 * 2048 + y / 8 * 80 + x / 8] << x % 8 & 0x80) != 0);
        }
    }

    [[nodiscard]] bool at(int x, int y) const { return pixels[y * width + x]; }
    void set(int x, int y, bool lit) { pixels[y * width + x] = lit; }
    bool operator==(const Screen&) const = default;

    std::bitset<width * height> pixels;
};

}  // namespace tribeam::test
