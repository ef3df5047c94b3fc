#include "scene/compiler/compile_flight.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/input_error.hpp"
#include "scene/compiler/budgets.hpp"

namespace tribeam {
namespace {

// Steps for each second of the clip. The first is a frame in four fields; detail is given up for the second.
constexpr double wanted_step_rate = 12.5;
constexpr double needed_step_rate = 4;

// From the first level on, each keeps detail that is a little smaller. The last keeps every face.
constexpr double coarsest_share = 0.25;  // of the screen's height
constexpr double finer_by = 0.85;
constexpr int detail_levels = 36;

class FlightCompiler {
public:
    FlightCompiler(const Model& model, const CompileOptions& options)
        : model_{model}, options_{options}, budgets_{options}, flight_{model, options.view, options.screen} {
        const ModelCamera& camera = flight_.camera();
        const auto steps_at = [&](double rate, int least, int most) {
            return static_cast<int>(std::clamp<double>(std::round(camera.seconds * rate), least, most));
        };
        const bool moves = camera.seconds > 0 || camera.motion;
        const int smooth = budgets_.smooth_steps();
        wanted_steps_ =
            options.steps.value_or(moves ? steps_at(wanted_step_rate, usual_steps, max_steps) : 1);
        needed_steps_ = options.steps.value_or(moves ? steps_at(needed_step_rate, smooth, 2 * smooth) : 1);
    }

    Compiled run() {
        const int level_for_room = options_.fps > 0 ? level_that_fits() : detail_levels;
        int level = level_for_room;
        Compiled best = longest_loop(level);
        if (budgets_.has_rate() && !budgets_.is_fast_enough(best.scene)) {
            level = largest_good(1, level / 2, level - 1, 0, [&](int tried) {
                Compiled candidate = longest_loop(tried);
                if (!budgets_.is_fast_enough(candidate.scene)) return false;
                best = std::move(candidate);
                return true;
            });
            if (level < 1) {
                throw InputError{model_.source,
                                 fmt::format("even at its simplest it runs at {:.1f} frames/s; lower --fps, "
                                             "or use a smaller --screen",
                                             budgets_.last_fps())};
            }
        }
        std::vector<std::string> kept;
        if (level < detail_levels)
            kept.push_back(fmt::format("detail down to {:.2g} lines", least_detail(level)));
        best.given_up = budgets_.describe(kept, level < level_for_room,
                                          static_cast<int>(best.scene.frames.size()), wanted_steps_);
        return best;
    }

private:
    [[nodiscard]] double least_detail(int level) const {
        return level == detail_levels
                   ? 0
                   : options_.screen.lines * coarsest_share * std::pow(finer_by, level - 1);
    }

    [[nodiscard]] Animator animator_at(int level) const {
        return {model_, flight_.coarsened(least_detail(level)), budgets_.given_inks()};
    }

    [[nodiscard]] int level_that_fits() const {
        return std::max(
            1, largest_good(1, detail_levels / 2, detail_levels, 0, [&](int level) {
                options_.progress(
                    fmt::format("fitting {} steps into {}", needed_steps_, room_name(options_.player)));
                return fits_player(budgets_.scene_of(animator_at(level), needed_steps_), options_.player);
            }));
    }

    [[nodiscard]] Compiled longest_loop(int level) const {
        return budgets_.longest_loop(animator_at(level), options_.fps > 0 ? needed_steps_ : 1, wanted_steps_);
    }

    const Model& model_;
    const CompileOptions& options_;
    Budgets budgets_;
    Flight flight_;
    int wanted_steps_ = 0;
    int needed_steps_ = 0;
};

}  // namespace

Compiled compile_flight(const Model& model, const CompileOptions& options) {
    return FlightCompiler{model, options}.run();
}

}  // namespace tribeam
