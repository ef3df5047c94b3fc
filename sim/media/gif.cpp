#include "media/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace tribeam {
namespace {

using Centiseconds = std::chrono::duration<int, std::centi>;

// A picture's own bytes serve as colour numbers.
constexpr int bits_per_pixel = 6;
// GIF's longest delay is 655 s.
constexpr std::chrono::seconds longest_picture{600};

void check(int status) {
    if (status == GIF_ERROR) throw std::runtime_error{"giflib could not encode a picture"};
}

int append(GifFileType* gif, const GifByteType* bytes, int count) {
    Bytes& file = *static_cast<Bytes*>(gif->UserData);
    file.insert(file.end(), bytes, bytes + count);
    return count;
}

// Both ends are inside it.
struct Box {
    int left = 0;
    int top = 0;
    int right = Picture::width - 1;
    int bottom = Picture::height - 1;
};

Box box_round_changes(const Picture& before, const Picture& after) {
    if (before == after) return {0, 0, 0, 0};
    Box box{Picture::width, Picture::height, 0, 0};
    for (int y = 0; y < Picture::height; ++y) {
        for (int x = 0; x < Picture::width; ++x) {
            if (before.at(x, y) == after.at(x, y)) continue;
            box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x), y};
        }
    }
    return box;
}

}  // namespace

void GifRecorder::Close::operator()(GifFileType* gif) const {
    EGifCloseFile(gif, nullptr);
}

GifRecorder::GifRecorder() : gif_{EGifOpen(&file_, append, nullptr)} {
    check(gif_ ? GIF_OK : GIF_ERROR);
    std::array<GifColorType, 1 << bits_per_pixel> colours{};
    for (std::size_t rgb = 0; rgb < colours.size(); ++rgb) {
        const auto [red, green, blue] = display_colour(rgb);
        colours[rgb] = {red, green, blue};
    }
    const ColorMapObject map{colours.size(), bits_per_pixel, false, colours.data()};
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), Picture::width, Picture::shown_height, 8, 0, &map));

    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<std::uint8_t, 3> loop_for_ever{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), application.size(), application.data()));
    check(EGifPutExtensionBlock(gif_.get(), loop_for_ever.size(), loop_for_ever.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
}

void GifRecorder::add(Picture picture, Microseconds duration) {
    if (pending_ && (picture != *pending_ || end_ - pending_start_ > longest_picture)) write_pending();
    pending_ = std::move(picture);
    end_ += duration;
}

void GifRecorder::write_pending() {
    // Rounding the ends, not the lengths, keeps the pace exact over many pictures.
    const Centiseconds delay =
        std::chrono::round<Centiseconds>(end_) - std::chrono::round<Centiseconds>(pending_start_);
    // Browsers take a delay below 2 for 10.
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, std::max(delay.count(), 2),
                                       NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const auto [left, top, right, bottom] = written_ ? box_round_changes(*written_, *pending_) : Box{};
    const int width = right - left + 1;
    check(EGifPutImageDesc(gif_.get(), left, 2 * top, width, 2 * (bottom - top + 1), false, nullptr));
    for (int y = 2 * top; y < 2 * (bottom + 1); ++y) {
        check(EGifPutLine(gif_.get(), &pending_->pixels[y / 2 * Picture::width + left], width));
    }
    written_ = std::exchange(pending_, std::nullopt);
    pending_start_ = end_;
}

Bytes GifRecorder::finish() {
    write_pending();
    gif_.reset();
    return std::move(file_);
}

}  // namespace tribeam
