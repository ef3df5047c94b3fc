#include "scene/compiler/budgets.hpp"

#include <fmt/format.h>

#include "base/input_error.hpp"

namespace tribeam {

int faces_of(const Model& model) {
    const auto faces = [](const Mesh& mesh) { return static_cast<int>(mesh.faces.size()); };
    return faces(*std::ranges::max_element(model.meshes, {}, faces));
}

GivenInks Budgets::given_inks() const {
    GivenInks given{.shares_pen_0 = options_.background || options_.view.camera};
    if (options_.background && !options_.background->inks.empty()) given.inks = options_.background->inks;
    given.inks = options_.inks.value_or(given.inks);
    given.inks.resize(std::min<std::size_t>(given.inks.size(), options_.screen.pens()));
    return given;
}

Scene Budgets::scene_of(const Animator& animator, int steps) const {
    Scene scene = animator.animate(steps);
    if (options_.background) scene.background = options_.background->page;
    return scene;
}

Compiled Budgets::longest_loop(Animator animator, int first_try, int wanted) const {
    Compiled compiled{std::move(animator), {}, {}};
    const int faces = faces_of(compiled.animator.model());
    const int steps = largest_good(1, first_try, wanted, 0, [&](int tried) {
        options_.progress(fmt::format("drawing {} triangles in {} steps", faces, tried));
        Scene scene = scene_of(compiled.animator, tried);
        if (!fits_player(scene, options_.player)) return false;
        compiled.scene = std::move(scene);
        return true;
    });
    const std::string& source = compiled.animator.model().source;
    const std::string room = room_name(options_.player);
    if (steps == 0) {
        throw InputError{
            source, fmt::format("one step of {} triangles does not fit in {}; raise --fps to simplify it",
                                faces, room)};
    }
    if (options_.steps && steps < wanted)
        throw InputError{source,
                         fmt::format("{} steps do not fit in {}; the most is {}", wanted, room, steps)};
    return compiled;
}

double Budgets::measure(const Scene& scene) const {
    options_.progress(fmt::format("timing {} frames on the Z80", scene.frames.size()));
    return options_.measure_fps(scene);
}

bool Budgets::is_fast_enough(const Scene& scene) {
    last_fps_ = measure(scene);
    return last_fps_ >= options_.fps;
}

std::string Budgets::describe(std::vector<std::string> kept, bool is_for_speed, int steps, int wanted) const {
    if (steps < wanted) kept.push_back(fmt::format("{} of {} steps", steps, wanted));
    if (kept.empty()) return {};

    std::vector<std::string> reasons;
    if (is_for_speed) reasons.push_back(fmt::format("reach {} frames/s", options_.fps));
    if (steps < wanted || !is_for_speed) reasons.push_back("fit " + room_name(options_.player));
    return fmt::format("kept {}, to {}", fmt::join(kept, " and "), fmt::join(reasons, " and "));
}

}  // namespace tribeam
