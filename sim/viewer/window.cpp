#include "viewer/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <vector>

namespace tribeam {
namespace {

template <typename T>
T* checked(T* created) {
    if (created == nullptr) throw NoDisplay{SDL_GetError()};
    return created;
}

constexpr auto host_colours = [] {
    std::array<std::uint32_t, 256> colours{};
    for (std::size_t rgb = 0; rgb < colours.size(); ++rgb) {
        const auto [red, green, blue] = display_colour(rgb);
        colours[rgb] = red << 16 | green << 8 | blue;
    }
    return colours;
}();

}  // namespace

Window::Library::Library() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Left to itself, SDL settles for a driver that shows nothing. The environment still overrides this.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland,kmsdrm,cocoa,windows");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw NoDisplay{"there is no display"};
}

Window::Library::~Library() {
    SDL_Quit();
}

Window::Window(const std::string& title)
    : window_{checked(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       Picture::width, Picture::shown_height, SDL_WINDOW_RESIZABLE)),
              SDL_DestroyWindow},
      renderer_{checked(SDL_CreateRenderer(window_.get(), -1, 0)), SDL_DestroyRenderer},
      texture_{checked(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                         Picture::width, Picture::height)),
               SDL_DestroyTexture} {
    SDL_RenderSetLogicalSize(renderer_.get(), Picture::width, Picture::shown_height);
}

void Window::show(const Picture& picture) {
    std::vector<std::uint32_t> pixels(picture.pixels.size());
    std::ranges::transform(picture.pixels, pixels.begin(), [](Rgb rgb) { return host_colours[rgb]; });
    SDL_UpdateTexture(texture_.get(), nullptr, pixels.data(), Picture::width * sizeof(std::uint32_t));
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
}

bool Window::handle_events() {
    bool open = true;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) open = false;
        if (event.type == SDL_KEYDOWN) keyboard_.press(event.key.keysym.sym);
        if (event.type == SDL_KEYUP) keyboard_.release(event.key.keysym.sym);
    }
    keyboard_.latch();
    return open;
}

}  // namespace tribeam
