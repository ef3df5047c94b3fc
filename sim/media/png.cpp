#include "media/png.hpp"

#include <fmt/core.h>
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
    RgbImage image = decode_any_png(name, file);
    if (image.width != Picture::width || image.height != Picture::shown_height)
        throw InputError{name, "not a screenshot, which is 768x544"};
    return std::move(image.pixels);
}

RgbImage decode_any_png(const std::string& name, const Bytes& file, RgbBytes behind) {
    constexpr std::uint64_t most_megapixels = 32;
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    const auto damaged = [&] { return InputError{name, std::string{"not a whole PNG: "} + image.message}; };
    if (file.empty()) throw InputError{name, "the file is empty"};
    if (png_image_begin_read_from_memory(&image, file.data(), file.size()) == 0) throw damaged();
    if (std::uint64_t{image.width} * image.height > most_megapixels * 1'000'000) {
        png_image_free(&image);
        throw InputError{name, fmt::format("{}x{} is more than the limit of {} million pixels", image.width,
                                           image.height, most_megapixels)};
    }
    image.format = PNG_FORMAT_RGB;
    // Or libpng takes 16 bits for linear light, which paint programs don't mean.
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    RgbImage read{static_cast<int>(image.width), static_cast<int>(image.height)};
    read.pixels.resize(std::size_t{image.width} * image.height);
    const png_color backdrop{behind[0], behind[1], behind[2]};
    if (png_image_finish_read(&image, &backdrop, read.pixels.data(), 0, nullptr) == 0) throw damaged();
    return read;
}

}  // namespace tribeam
