#include "viewer/controls.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace tribeam {

void Controls::step(Debugger::Step step) {
    const bool had_goal = debugger().has_goal();
    const std::optional<Condition> hit = debugger().step(step);
    if (hit || had_goal != debugger().has_goal()) speed = Speed::paused;
    if (!hit) return;
    layout.shows_panels = true;
    tell(fmt::format("breakpoint {} at {}", hit->text, describe(machine().beam())));
}

void Controls::pause() {
    speed = Speed::paused;
    debugger().aim({});
}

void Controls::run_to(Goal goal) {
    debugger().aim(std::move(goal));
    if (speed == Speed::paused) speed = Speed::real;
}

void Controls::go_back(const std::function<int(Debugger&)>& way) {
    pause();
    if (const int undone = way(debugger()); undone > 0)
        tell("going back has undone " + counted(undone, "edit"));
}

void Controls::attempt(const std::function<void()>& act) const {
    try {
        act();
    } catch (const InputError& error) {
        tell(error.what());
    }
}

std::string unused_name(const char* extension) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        std::string name = fmt::format("tribeam-{:03}.{}", number, extension);
        if (!std::filesystem::exists(name, ignored)) return name;
    }
}

}  // namespace tribeam
