#include "media/png.hpp"

#include <png.h>

#include <stdexcept>

namespace tribeam {

Bytes encode_png(const Picture& picture) {
    Bytes pixels;
    for (int y = 0; y < Picture::shown_height; ++y) {
        for (int x = 0; x < Picture::width; ++x) {
            for (const std::uint8_t level : display_colour(picture.at(x, y / 2))) pixels.push_back(level);
        }
    }
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = Picture::width;
    image.height = Picture::shown_height;
    image.format = PNG_FORMAT_RGB;

    Bytes file(PNG_IMAGE_PNG_SIZE_MAX(image));
    png_alloc_size_t size = file.size();
    if (png_image_write_to_memory(&image, file.data(), &size, 0, pixels.data(), 0, nullptr) == 0) {
        throw std::runtime_error{image.message};
    }
    file.resize(size);
    return file;
}

}  // namespace tribeam
