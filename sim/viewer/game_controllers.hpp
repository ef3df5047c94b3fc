#pragma once

#include <vector>

#include "chips/keyboard.hpp"

union SDL_Event;

namespace tribeam {

// The host's first two game controllers as the CPC's two joysticks. They may come and go at any time.
class GameControllers {
public:
    GameControllers();
    ~GameControllers();
    GameControllers(const GameControllers&) = delete;
    GameControllers& operator=(const GameControllers&) = delete;

    void take(const SDL_Event& event);
    [[nodiscard]] KeyMatrix joysticks() const;

private:
    bool has_sdl_;
    std::vector<std::int32_t> plugged_;  // SDL's numbers for them, oldest first
};

}  // namespace tribeam
