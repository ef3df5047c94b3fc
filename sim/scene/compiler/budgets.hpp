#pragma once

// What a turning model and a flight have in common, in keeping to the RAM and the frame rate.

#include <algorithm>

#include "scene/compiler/compile.hpp"

namespace tribeam {

inline constexpr int usual_steps = 64;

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

// Of its largest mesh.
int faces_of(const Model& model);

class Budgets {
public:
    explicit Budgets(const CompileOptions& options) : options_{options} {}

    [[nodiscard]] GivenInks given_inks() const;
    // Detail is given up to keep this many steps.
    [[nodiscard]] int smooth_steps() const { return options_.player.ram_kb == 64 ? 16 : 32; }
    [[nodiscard]] bool has_rate() const { return options_.fps > 0 && options_.measure_fps; }

    // With its background, which takes room too.
    [[nodiscard]] Scene scene_of(const Animator& animator, int steps) const;
    // As many steps as fit, up to `wanted`. Throws InputError if none does, or fewer than the user asked for.
    [[nodiscard]] Compiled longest_loop(Animator animator, int first_try, int wanted) const;

    [[nodiscard]] double measure(const Scene& scene) const;
    bool is_fast_enough(const Scene& scene);
    [[nodiscard]] double last_fps() const { return last_fps_; }

    // The line for `Compiled::given_up`, from phrases for the detail that was kept.
    [[nodiscard]] std::string describe(std::vector<std::string> kept, bool is_for_speed, int steps,
                                       int wanted) const;

private:
    const CompileOptions& options_;
    double last_fps_ = 0;
};

}  // namespace tribeam
