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

bool start_video() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Left to itself, SDL settles for a driver that shows nothing. The environment still overrides this.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland,kmsdrm,cocoa,windows");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    return SDL_Init(SDL_INIT_VIDEO) == 0;
}

}  // namespace

Display::Display() : is_there_{start_video()} {}

Display::~Display() {
    SDL_Quit();
}

Window::Window(Size size)
    : window_{checked(SDL_CreateWindow("tribeam", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                       size.height, SDL_WINDOW_RESIZABLE)),
              SDL_DestroyWindow},
      renderer_{checked(SDL_CreateRenderer(window_.get(), -1, 0)), SDL_DestroyRenderer} {}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) SDL_SetWindowTitle(window_.get(), title.c_str());
}

int Window::widen(int pixels) {
    if ((SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0) return 0;
    SDL_Rect screen{};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_.get()), &screen);
    const int width = std::clamp(size().width + pixels, std::min(Picture::width / 2, screen.w), screen.w);
    const int gained = width - size().width;
    SDL_Point place{};
    SDL_GetWindowPosition(window_.get(), &place.x, &place.y);
    SDL_SetWindowSize(window_.get(), width, size().height);
    if (place.x + width > screen.x + screen.w)
        SDL_SetWindowPosition(window_.get(), screen.x + screen.w - width, place.y);
    return gained;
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
