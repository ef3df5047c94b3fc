#include "scene/film/showings.hpp"

#include "scene/baker/forms.hpp"

namespace tribeam {
namespace {

constexpr int finished_picture_fields = 100;

}  // namespace

std::vector<Showing> showings_of(const Scene& scene, const PlayerOptions& options) {
    std::vector<Showing> showings;
    for (int frame = 0; frame < std::ssize(scene.frames); ++frame) {
        const int count = static_cast<int>(scene.frames[frame].size());
        if (!options.builds_up) {
            showings.push_back({frame, count, options.hold});
            continue;
        }
        const std::int64_t ms =
            scene.styles.empty() ? PictureStyle::usual_triangle_ms : scene.styles[frame].triangle_ms;
        const auto field_of = [&](int triangle) { return static_cast<int>(triangle * ms * 1000 / field_us); };
        // Triangles that are due in the same field come together.
        for (int next = 1; next < count; ++next) {
            const int wait = field_of(next) - field_of(next - 1);
            if (wait > 0) showings.push_back({frame, next, std::max(wait, options.hold)});
        }
        showings.push_back({frame, count, std::max(finished_picture_fields, options.hold)});
    }
    return showings;
}

}  // namespace tribeam
