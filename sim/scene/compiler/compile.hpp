#pragma once

#include <functional>
#include <optional>
#include <string>

#include "scene/compiler/animator.hpp"
#include "scene/player/player.hpp"

namespace tribeam {

inline constexpr int max_steps = 1024;

struct CompileOptions {
    // Frames in one loop, 1 to max_steps. By default as many as fit, up to 64 or the length of a camera's
    // clip.
    std::optional<int> steps{};
    // The least frame rate, over a whole loop. With 0 every face is kept, whatever it costs.
    double fps = 3;
    View view{};
    Screen screen{};
    std::optional<Inks> inks{};
    std::optional<Background> background{};
    PlayerOptions player{};

    // The frame rate on a CPC, which only a simulator can tell. Without it, only the RAM is a budget.
    std::function<double(const Scene&)> measure_fps{};
    std::function<void(const std::string&)> progress = [](const std::string&) {};
};

struct Compiled {
    Animator animator;
    Scene scene;
    std::string given_up;  // in words, or empty
    // What else the user should know: whole sentences, without the file's name or a full stop.
    std::vector<std::string> remarks{};
};

// The best animation of the model that keeps to the budgets. Throws InputError if there is none.
Compiled compile(const Model& model, const CompileOptions& options);

}  // namespace tribeam
