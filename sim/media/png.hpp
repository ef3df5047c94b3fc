#pragma once

#include "base/files.hpp"
#include "chips/picture.hpp"

namespace tribeam {

// Red, green and blue.
using RgbBytes = std::array<std::uint8_t, 3>;

// 768x544 pixels: a picture with each line doubled.
using Screenshot = std::vector<RgbBytes>;

struct RgbImage {
    int width = 0;
    int height = 0;
    std::vector<RgbBytes> pixels{};
};

Bytes encode_png(const Screenshot& screenshot);
Bytes encode_png(const Picture& picture);
// Throws InputError.
Screenshot decode_png(const std::string& name, const Bytes& file);
// Of any kind and size, with `behind` where it is transparent. Throws InputError.
RgbImage decode_any_png(const std::string& name, const Bytes& file, RgbBytes behind = {});

}  // namespace tribeam
