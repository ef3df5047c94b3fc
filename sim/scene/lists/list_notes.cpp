#include "scene/lists/list_notes.hpp"

#include <fmt/format.h>

#include "scene/lists/triangle_list.hpp"

namespace tribeam {
namespace {

std::string screen_flags_of(const Scene& scene) {
    const Screen& screen = scene.screen;
    std::string flags;
    if (screen.mode != Screen{}.mode) flags += fmt::format(" --mode {}", screen.mode);
    if (screen != Screen{.mode = screen.mode})
        flags += fmt::format(" --screen {}x{}", screen.width(), screen.lines);
    if (leaves_its_screen(scene)) flags += " --clip";
    return flags;
}

}  // namespace

std::vector<std::string> notes_on_list(const std::string& file, const Scene& scene, bool has_article_edges) {
    const std::string screen = screen_flags_of(scene) + (has_article_edges ? " --edges article" : "");
    const std::string inks = scene.inks == default_inks(scene.screen.mode)
                                 ? ""
                                 : fmt::format(" --inks {}", fmt::join(scene.inks, ","));
    std::vector<std::string> notes;
    if (!screen.empty()) {
        notes.push_back(file + " holds only triangles; to see the same picture, run it with" + screen + inks);
    } else if (!inks.empty()) {
        notes.push_back(file + " holds no inks; to see the same colours, run it with" + inks);
    }
    if (std::ranges::any_of(scene.styles,
                            [&](const PictureStyle& style) { return style.inks != scene.inks; }))
        notes.push_back(file +
                        " loses each picture's own inks; only the first picture will have its colours");
    if (scene.background) notes.push_back(file + " loses the background; run it with the same --background");
    return notes;
}

}  // namespace tribeam
