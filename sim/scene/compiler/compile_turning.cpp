#include "scene/compiler/compile_turning.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/input_error.hpp"
#include "scene/compiler/budgets.hpp"
#include "scene/compiler/outline.hpp"
#include "scene/compiler/simplify.hpp"

namespace tribeam {
namespace {

constexpr int fewest_faces = 12;
constexpr int faces_to_try_first = 256;
// Below this a shape suffers more from losing faces than from losing size.
constexpr double faces_to_keep_shape = 96;
constexpr double smallest_size = 0.1;
// From one level of detail to the next.
constexpr double size_step = 0.95;
constexpr double faces_step = 0.88;
// A picture that is smaller than this can spare faces again.
constexpr double size_that_hides_faces = 0.5;
// Overlaps with the whole model's silhouette.
constexpr double lost_outline = 0.87;
constexpr double kept_outline = 0.9;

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
        if (faces <= faces_to_keep_shape) size *= size_step;
        const bool hides_faces = size < size_that_hides_faces && faces * faces_step >= fewest_faces;
        if (faces > faces_to_keep_shape || hides_faces) faces *= faces_step;
    }
    std::ranges::reverse(details);
    return details;
}

class TurningCompiler {
public:
    TurningCompiler(const Model& model, const CompileOptions& options)
        : model_{model},
          options_{options},
          budgets_{options},
          camera_{model, options.view, options.screen},
          wanted_steps_{options.steps.value_or(usual_steps)},
          needed_steps_{options.steps.value_or(options.fps > 0 ? budgets_.smooth_steps() : 1)} {}

    Compiled run() {
        const int all_faces = faces_of(model_);
        Detail detail{options_.fps > 0 ? faces_that_fit(all_faces) : all_faces};
        const int faces_for_room = detail.faces;
        Compiled best = longest_loop(detail);
        if (budgets_.has_rate() && !budgets_.is_fast_enough(best.scene)) {
            const std::vector<Detail> details = cheaper_details(detail.faces);
            const int last = static_cast<int>(details.size()) - 2;
            const int level = largest_good(0, last / 2, last, 0, [&](int tried) {
                Compiled candidate = longest_loop(details[tried]);
                if (!budgets_.is_fast_enough(candidate.scene)) return false;
                best = std::move(candidate);
                return true;
            });
            if (level < 0) {
                throw InputError{model_.source,
                                 fmt::format("even at its simplest and smallest it runs at {:.1f} frames/s; "
                                             "lower --fps",
                                             budgets_.last_fps())};
            }
            detail = details[level];
            if (auto remark = outline_remark(std::span{details}.subspan(level)))
                best.remarks.push_back(*remark);
        }

        const int faces = faces_of(best.animator.model());
        std::vector<std::string> kept;
        if (faces < all_faces) kept.push_back(fmt::format("{} of {} triangles", faces, all_faces));
        if (detail.size < 1) kept.push_back(fmt::format("{:.0f}% of the size", 100 * detail.size));
        best.given_up = budgets_.describe(kept, detail.faces < faces_for_room || detail.size < 1,
                                          static_cast<int>(best.scene.frames.size()), wanted_steps_);
        return best;
    }

private:
    [[nodiscard]] Model simplified_to(int faces) const {
        const Recolouring recolouring =
            options_.screen.mode == 1 ? Recolouring::mean : Recolouring::commonest;
        Model simple{.source = model_.source, .meshes{}, .motion = model_.motion, .files = model_.files};
        for (const Mesh& mesh : model_.meshes) simple.meshes.push_back(simplified(mesh, faces, recolouring));
        return simple;
    }

    [[nodiscard]] Animator animator_for(const Detail& detail) const {
        return {simplified_to(detail.faces), camera_.shrunk(detail.size), budgets_.given_inks()};
    }

    [[nodiscard]] int faces_that_fit(int all_faces) const {
        const int fewest = std::min(fewest_faces, all_faces);
        return std::max(
            fewest, largest_good(fewest, faces_to_try_first, all_faces, 0.03, [&](int faces) {
                options_.progress(
                    fmt::format("fitting {} triangles into {}", faces, room_name(options_.player)));
                return fits_player(budgets_.scene_of(animator_for({faces}), needed_steps_), options_.player);
            }));
    }

    [[nodiscard]] Compiled longest_loop(const Detail& detail) const {
        Animator animator = animator_for(detail);
        // A heavy mesh that must stay whole may not fit even once.
        const bool is_heavy = faces_of(animator.model()) > faces_to_try_first;
        return budgets_.longest_loop(std::move(animator),
                                     is_heavy ? (options_.fps > 0 ? needed_steps_ : 1) : wanted_steps_,
                                     wanted_steps_);
    }

    // If the first of the details spoils the outline, the frame rate of the cheapest that does not.
    [[nodiscard]] std::optional<std::string> outline_remark(std::span<const Detail> details) const {
        if (details.front().faces == details.back().faces) return std::nullopt;
        const Outline whole{model_, camera_};
        const auto overlap_at = [&](int level) {
            return whole.overlap({simplified_to(details[level].faces), camera_});
        };
        const double reached = overlap_at(0);
        if (reached >= lost_outline) return std::nullopt;

        const int last = static_cast<int>(details.size()) - 1;
        const int level =
            1 + largest_good(1, 1, last - 1, 0, [&](int tried) { return overlap_at(tried) < kept_outline; });
        const double overlap = overlap_at(level);
        const double fps = budgets_.measure(longest_loop(details[level]).scene);
        if (overlap < lost_outline || fps >= options_.fps) return std::nullopt;
        return fmt::format("at {} frames/s its outline is only {:.0f}% right; --fps {} keeps {:.0f}% of it",
                           options_.fps, 100 * reached, std::floor(10 * fps) / 10, 100 * overlap);
    }

    const Model& model_;
    const CompileOptions& options_;
    Budgets budgets_;
    Camera camera_;
    int wanted_steps_;
    int needed_steps_;
};

}  // namespace

Compiled compile_turning(const Model& model, const CompileOptions& options) {
    return TurningCompiler{model, options}.run();
}

}  // namespace tribeam
