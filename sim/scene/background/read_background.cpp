#include "scene/background/read_background.hpp"

#include "media/png.hpp"
#include "media/screen.hpp"
#include "scene/background/canvas.hpp"
#include "scene/background/dither.hpp"
#include "scene/background/screen_dump.hpp"

namespace tribeam {
namespace {

constexpr std::size_t max_png_bytes = 64 << 20;

}  // namespace

BackgroundFile read_background(const std::filesystem::path& path, const BackgroundRequest& request,
                               const Warn& warn) {
    const std::string extension = lower_case_extension(path);
    BackgroundFile read;
    read.files = {path};
    if (extension == ".png") {
        const RgbBytes behind = rgb_of_ink(request.inks ? request.inks->front() : 0);
        RgbImage image = decode_any_png(path.string(), read_file(path, max_png_bytes), behind);
        read.background = in_pens(canvas_of(std::move(image), request.screen), request);
    } else if (extension == ".scr") {
        const ScreenFile dump = read_screen(path);
        if (dump.palette) read.files.push_back(dump.palette->path);
        read.background = background_of_dump(path.string(), dump, request, warn);
    } else {
        throw InputError{path.string(), "a background is a .png or a .scr"};
    }
    return read;
}

}  // namespace tribeam
