#include "scene/stream/stream_scene.hpp"

#include "scene/stream/stream_inks.hpp"
#include "scene/stream/stream_pictures.hpp"

namespace tribeam {

Scene stream_scene(const std::string& source, const PolygonStream& stream) {
    Scene scene{.source = source,
                .frames = std::vector<Frame>(stream.frames.size()),
                .screen = PolygonStream::screen};
    scene.pictures = std::make_shared<const std::vector<ScenePage>>(right_pictures(stream));
    for (Inks& inks : stream_inks(stream, *scene.pictures)) scene.styles.push_back({std::move(inks)});
    scene.inks = scene.styles.front().inks;
    scene.polygons = stream.polygons();
    return scene;
}

Scene mirrored(Scene scene) {
    constexpr Screen screen = PolygonStream::screen;
    std::vector<ScenePage> pictures = *scene.pictures;
    for (ScenePage& page : pictures) {
        for (int y = 0; y < screen.lines; ++y) {
            const auto row = std::span{page}.subspan(screen.row_start(y), screen.row_bytes);
            std::ranges::reverse(row);
            for (std::uint8_t& byte : row)
                byte = (byte & screen.mask_of(0)) >> 1 | (byte & screen.mask_of(1)) << 1;
        }
    }
    scene.pictures = std::make_shared<const std::vector<ScenePage>>(std::move(pictures));
    return scene;
}

Scene reversed(Scene scene) {
    scene.pictures =
        std::make_shared<const std::vector<ScenePage>>(scene.pictures->rbegin(), scene.pictures->rend());
    std::ranges::reverse(scene.styles);
    scene.inks = scene.inks_of(0);
    return scene;
}

}  // namespace tribeam
