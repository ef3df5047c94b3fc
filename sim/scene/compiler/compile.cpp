#include "scene/compiler/compile.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/input_error.hpp"
#include "scene/compiler/simplify.hpp"

namespace tribeam {
namespace {

constexpr int most_default_steps = 64;
constexpr int fewest_faces = 12;
constexpr int faces_to_try_first = 256;
// Below this a shape suffers more from losing faces than from losing size.
constexpr double faces_to_keep_shape = 96;
constexpr double smallest_size = 0.1;

// Faces are given up to keep this many steps.
int smooth_steps(const PlayerOptions& player) {
    return player.ram_kb == 64 ? 16 : 32;
}

int faces_of(const Model& model) {
    return static_cast<int>(std::ranges::max_element(model.meshes, {}, [](const Mesh& mesh) {
                                return mesh.faces.size();
                            })->faces.size());
}

// The largest number from `low` to `high` that is good, to within a share of itself, or low - 1. It doubles
// from `first` before it bisects, so no try costs more than twice the answer.
int largest_good(int low, int first, int high, double precision, const auto& is_good) {
    int good = low - 1;
    int bad = high + 1;
    for (int next = std::clamp(first, low, high); bad - good > std::max(1.0, precision * good);) {
        (is_good(next) ? good : bad) = next;
        next = bad > high ? std::min(2 * good, high) : (good + bad) / 2;
    }
    return good;
}

struct Detail {
    int faces = 0;
    double size = 1;
};

// A way down from the given detail, each level about 8% cheaper to draw than the last: fewer faces, then a
// smaller picture, and in the end both.
std::vector<Detail> cheaper_details(int most_faces) {
    std::vector<Detail> details;
    double faces = most_faces;
    for (double size = 1; size >= smallest_size;) {
        details.push_back({static_cast<int>(faces), size});
        if (faces <= faces_to_keep_shape) size *= 0.95;
        if (faces > faces_to_keep_shape || (size < 0.5 && faces * 0.88 >= fewest_faces)) faces *= 0.88;
    }
    std::ranges::reverse(details);
    return details;
}

class Compiler {
public:
    Compiler(const Model& model, const CompileOptions& options)
        : model_{model},
          options_{options},
          camera_{model, options.view},
          needed_steps_{options.steps.value_or(options.fps > 0 ? smooth_steps(options.player) : 1)} {}

    Compiled run() {
        const int all_faces = faces_of(model_);
        Detail detail{options_.fps > 0 ? faces_that_fit(all_faces) : all_faces};
        const int faces_for_room = detail.faces;
        Compiled best = longest_loop(detail);
        const bool has_rate = options_.fps > 0 && options_.measure_fps;
        if (has_rate && !is_fast_enough(best.scene)) {
            const std::vector<Detail> details = cheaper_details(detail.faces);
            const int last = static_cast<int>(details.size()) - 2;
            const int level = largest_good(0, last / 2, last, 0, [&](int tried) {
                Compiled candidate = longest_loop(details[tried]);
                if (!is_fast_enough(candidate.scene)) return false;
                best = std::move(candidate);
                return true;
            });
            if (level < 0) {
                throw InputError{model_.source,
                                 fmt::format("even at its simplest and smallest it runs at {:.1f} frames/s; "
                                             "lower --fps",
                                             last_fps_)};
            }
            detail = details[level];
        }
        best.given_up = describe(best, detail, faces_for_room);
        return best;
    }

private:
    [[nodiscard]] Animator animator_for(const Detail& detail) const {
        Model simple{.source = model_.source, .meshes{}, .motion = model_.motion, .files = model_.files};
        for (const Mesh& mesh : model_.meshes) simple.meshes.push_back(simplified(mesh, detail.faces));
        return {std::move(simple), camera_.shrunk(detail.size), options_.inks};
    }

    [[nodiscard]] int faces_that_fit(int all_faces) const {
        const int fewest = std::min(fewest_faces, all_faces);
        return std::max(fewest, largest_good(fewest, faces_to_try_first, all_faces, 0.03, [&](int faces) {
                            options_.progress(fmt::format("fitting {} triangles into {}", faces,
                                                          room_name(options_.player)));
                            return fits_player(animator_for({faces}).animate(needed_steps_), options_.player);
                        }));
    }

    [[nodiscard]] Compiled longest_loop(const Detail& detail) const {
        Compiled compiled{animator_for(detail), {}, {}};
        const int faces = faces_of(compiled.animator.model());
        const int wanted = options_.steps.value_or(most_default_steps);
        // A heavy mesh that must stay whole may not fit even once.
        const int first = faces > faces_to_try_first ? (options_.fps > 0 ? needed_steps_ : 1) : wanted;
        const int steps = largest_good(1, first, wanted, 0, [&](int tried) {
            options_.progress(fmt::format("drawing {} triangles in {} steps", faces, tried));
            Scene scene = compiled.animator.animate(tried);
            if (!fits_player(scene, options_.player)) return false;
            compiled.scene = std::move(scene);
            return true;
        });
        const std::string room = room_name(options_.player);
        if (steps == 0) {
            throw InputError{model_.source,
                             fmt::format("one step of {} triangles does not fit in {}; raise --fps "
                                         "to simplify it",
                                         faces, room)};
        }
        if (options_.steps && steps < wanted) {
            throw InputError{model_.source,
                             fmt::format("{} steps do not fit in {}; the most is {}", wanted, room, steps)};
        }
        return compiled;
    }

    bool is_fast_enough(const Scene& scene) {
        options_.progress(fmt::format("timing {} frames on the Z80", scene.frames.size()));
        last_fps_ = options_.measure_fps(scene);
        if (last_fps_ >= options_.fps) kept_fps_ = last_fps_;
        return last_fps_ >= options_.fps;
    }

    [[nodiscard]] std::string describe(const Compiled& result, const Detail& detail,
                                       int faces_for_room) const {
        const int all_faces = faces_of(model_);
        const int faces = faces_of(result.animator.model());
        const int steps = static_cast<int>(result.scene.frames.size());
        const bool lost_steps = !options_.steps && steps < most_default_steps;
        std::vector<std::string> kept;
        if (faces < all_faces) kept.push_back(fmt::format("{} of {} triangles", faces, all_faces));
        if (detail.size < 1) kept.push_back(fmt::format("{:.0f}% of the size", 100 * detail.size));
        if (lost_steps) kept.push_back(fmt::format("{} of {} steps", steps, most_default_steps));
        if (kept.empty()) return {};

        std::vector<std::string> reasons;
        const bool for_speed = detail.faces < faces_for_room || detail.size < 1;
        if (for_speed) reasons.push_back(fmt::format("reach {} frames/s", options_.fps));
        if (lost_steps || !for_speed) reasons.push_back("fit " + room_name(options_.player));
        return fmt::format("kept {}, to {}{}", fmt::join(kept, " and "), fmt::join(reasons, " and "),
                           kept_fps_ ? fmt::format("; it runs at {:.1f} frames/s", *kept_fps_) : "");
    }

    const Model& model_;
    const CompileOptions& options_;
    Camera camera_;
    int needed_steps_;
    double last_fps_ = 0;
    std::optional<double> kept_fps_;
};

}  // namespace

Compiled compile(const Model& model, const CompileOptions& options) {
    if (options.steps && (*options.steps < 1 || *options.steps > max_steps)) {
        throw InputError{"--steps", fmt::format("{} is outside 1 to {}", *options.steps, max_steps)};
    }
    if (options.view.light == std::array<double, 3>{})
        throw InputError{"--light", "0,0,0 is in no direction"};
    return Compiler{model, options}.run();
}

}  // namespace tribeam
