#include "viewer/game_controllers.hpp"

#include <SDL.h>

#include <algorithm>

namespace tribeam {
namespace {

// The second joystick shares its line with the keys 6, 5, R, T, G, F and B.
constexpr std::array joystick_lines{9, 6};

// In the order of their bits: up, down, left, right, and three buttons.
std::array<bool, 7> switches_of(SDL_GameController* controller) {
    constexpr int dead_zone = SDL_JOYSTICK_AXIS_MAX / 2;
    const auto is_down = [&](SDL_GameControllerButton button) {
        return SDL_GameControllerGetButton(controller, button) != 0;
    };
    const int x = SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTX);
    const int y = SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTY);
    return {y < -dead_zone || is_down(SDL_CONTROLLER_BUTTON_DPAD_UP),
            y > dead_zone || is_down(SDL_CONTROLLER_BUTTON_DPAD_DOWN),
            x < -dead_zone || is_down(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
            x > dead_zone || is_down(SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
            is_down(SDL_CONTROLLER_BUTTON_A),
            is_down(SDL_CONTROLLER_BUTTON_B),
            is_down(SDL_CONTROLLER_BUTTON_X)};
}

}  // namespace

GameControllers::GameControllers() : has_sdl_{SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0} {}

// That closes the controllers too.
GameControllers::~GameControllers() {
    if (has_sdl_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

// SDL also announces those that were there from the start.
void GameControllers::take(const SDL_Event& event) {
    const int which = event.cdevice.which;
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        const SDL_JoystickID number = SDL_JoystickGetDeviceInstanceID(which);
        if (std::ranges::count(plugged_, number) == 0 && SDL_GameControllerOpen(which) != nullptr)
            plugged_.push_back(number);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && std::erase(plugged_, which) > 0) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(which));
    }
}

KeyMatrix GameControllers::joysticks() const {
    KeyMatrix matrix;
    for (std::size_t n = 0; n < std::min(plugged_.size(), joystick_lines.size()); ++n) {
        const std::array switches = switches_of(SDL_GameControllerFromInstanceID(plugged_[n]));
        for (int bit = 0; bit < std::ssize(switches); ++bit) {
            if (switches[bit]) matrix.press({joystick_lines[n], bit});
        }
    }
    return matrix;
}

}  // namespace tribeam
