#pragma once

#include <memory>
#include <string>

#include "viewer/geometry.hpp"

struct SDL_Window;
struct SDL_Renderer;
struct SDL_Texture;

namespace tribeam {

template <typename T>
using SdlHandle = std::unique_ptr<T, void (*)(T*)>;

// SDL's video, for as long as the object lasts.
class Display {
public:
    Display();
    ~Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    [[nodiscard]] bool is_there() const { return is_there_; }

private:
    bool is_there_;
};

class Window {
public:
    // No larger than the display. Throws InputError.
    explicit Window(Size size);

    void set_title(const std::string& title);
    // By as much as the display allows, which it returns.
    Size grow(Size wanted);
    void toggle_full_screen();

    // Full screen or maximised, so that its size is not the user's own.
    [[nodiscard]] bool fills_display() const;
    [[nodiscard]] Size size() const;
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }

private:
    SdlHandle<SDL_Window> window_;
    SdlHandle<SDL_Renderer> renderer_;
    std::string title_;
};

// An image that the renderer can draw. It must not outlast the window.
class Texture {
public:
    SDL_Texture* load(const Window& window, const HostImage& image);

private:
    SdlHandle<SDL_Texture> texture_{nullptr, nullptr};
    Size size_;
};

}  // namespace tribeam
