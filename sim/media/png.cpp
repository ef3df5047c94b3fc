#include "media/png.hpp"

#include <png.h>

#include <stdexcept>

#include "base/input_error.hpp"

namespace tribeam {

Bytes encode_png(const Picture& picture) {
    Screenshot screenshot;
    for (int y = 0; y < Picture::shown_height; ++y) {
        for (int x = 0; x < Picture::width; ++x) screenshot.push_back(display_colour(picture.at(x, y / 2)));
    }
    return encode_png(screenshot);
}

Bytes encode_png(const Screenshot& screenshot) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = Picture::width;
    image.height = Picture::shown_height;
    image.format = PNG_FORMAT_RGB;

    Bytes file(PNG_IMAGE_PNG_SIZE_MAX(image));
    png_alloc_size_t size = file.size();
    if (png_image_write_to_memory(&image, file.data(), &size, 0, screenshot.data(), 0, nullptr) == 0) {
        throw std::runtime_error{image.message};
    }
    file.resize(size);
    return file;
}

Screenshot decode_png(const std::string& name, const Bytes& file) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_memory(&image, file.data(), file.size()) == 0)
        throw InputError{name, image.message};
    if (image.width != Picture::width || image.height != Picture::shown_height) {
        png_image_free(&image);
        throw InputError{name, "not a screenshot, which is 768x544"};
    }
    image.format = PNG_FORMAT_RGB;
    Screenshot screenshot(Picture::width * Picture::shown_height);
    if (png_image_finish_read(&image, nullptr, screenshot.data(), 0, nullptr) == 0)
        throw InputError{name, image.message};
    return screenshot;
}

}  // namespace tribeam
