#include "viewer/window.hpp"

#include <SDL.h>

#include <utility>

#include "base/input_error.hpp"

namespace tribeam {
namespace {

template <typename T>
T* checked(T* created) {
    if (created == nullptr) throw InputError{"window", SDL_GetError()};
    return created;
}

SDL_Rect usable_part_of(int display) {
    SDL_Rect screen{0, 0, Picture::width, Picture::shown_height};
    SDL_GetDisplayUsableBounds(display, &screen);
    return screen;
}

Size held_within(Size size, const SDL_Rect& screen) {
    return {std::min(std::max(size.width, Picture::width / 2), screen.w),
            std::min(std::max(size.height, Picture::height), screen.h)};
}

SDL_Window* open_window(Size size) {
    return checked(SDL_CreateWindow("tribeam", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                    size.height, SDL_WINDOW_RESIZABLE));
}

// Wayland's library prints an error of its own if it is asked with nowhere to look for a server.
bool may_have_wayland() {
    const auto is_path = [](const char* variable) {
        const char* value = SDL_getenv(variable);
        return value != nullptr && *value == '/';
    };
    return is_path("XDG_RUNTIME_DIR") || is_path("WAYLAND_DISPLAY") ||
           SDL_getenv("WAYLAND_SOCKET") != nullptr;
}

bool start_video() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Left to itself, SDL settles for a driver that shows nothing. The environment still overrides this.
    SDL_SetHint(SDL_HINT_VIDEODRIVER,
                may_have_wayland() ? "x11,wayland,kmsdrm,cocoa,windows" : "x11,kmsdrm,cocoa,windows");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    return SDL_Init(SDL_INIT_VIDEO) == 0;
}

}  // namespace

Display::Display() : is_there_{start_video()} {}

Display::~Display() {
    SDL_Quit();
}

Window::Window(Size size)
    : window_{open_window(held_within(size, usable_part_of(0))), SDL_DestroyWindow},
      renderer_{checked(SDL_CreateRenderer(window_.get(), -1, 0)), SDL_DestroyRenderer} {}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) SDL_SetWindowTitle(window_.get(), title.c_str());
}

Size Window::grow(Size wanted) {
    if (fills_display()) return {};
    const SDL_Rect screen = usable_part_of(SDL_GetWindowDisplayIndex(window_.get()));
    const Size before = size();
    const Size after = held_within({before.width + wanted.width, before.height + wanted.height}, screen);
    SDL_Point place{};
    SDL_GetWindowPosition(window_.get(), &place.x, &place.y);
    SDL_SetWindowSize(window_.get(), after.width, after.height);
    const SDL_Point furthest{screen.x + screen.w - after.width, screen.y + screen.h - after.height};
    if (place.x > furthest.x || place.y > furthest.y)
        SDL_SetWindowPosition(window_.get(), std::min(place.x, furthest.x), std::min(place.y, furthest.y));
    return {after.width - before.width, after.height - before.height};
}

bool Window::fills_display() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0;
}

// At the size of whichever display the window is on.
void Window::toggle_full_screen() {
    const bool is_full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

Size Window::size() const {
    Size size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return size;
}

SDL_Texture* Texture::load(const Window& window, const HostImage& image) {
    if (std::exchange(size_, image.size) != image.size) {
        texture_ = {checked(SDL_CreateTexture(window.renderer(), SDL_PIXELFORMAT_RGB888,
                                              SDL_TEXTUREACCESS_STREAMING, size_.width, size_.height)),
                    SDL_DestroyTexture};
    }
    SDL_UpdateTexture(texture_.get(), nullptr, image.pixels.data(), size_.width * sizeof(HostColour));
    return texture_.get();
}

}  // namespace tribeam
