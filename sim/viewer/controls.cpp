#include "viewer/controls.hpp"

#include <fmt/core.h>

namespace tribeam {

void Controls::step(Debugger::Step step) {
    if (const std::optional<Condition> hit = debugger().step(step)) {
        speed = Speed::paused;
        shows_panels = true;
        tell(fmt::format("breakpoint {} at {}", hit->text, describe(machine().beam())));
    }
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
