#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "chips/picture.hpp"
#include "viewer/host_keyboard.hpp"

struct SDL_Window;
struct SDL_Renderer;
struct SDL_Texture;

namespace tribeam {

struct NoDisplay : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Presents the monitor's pictures, and gathers the keys.
class Window {
public:
    // Throws NoDisplay.
    explicit Window(const std::string& title);

    void show(const Picture& picture);
    // False once the user has closed the window.
    bool handle_events();

    [[nodiscard]] Keyboard& keyboard() { return keyboard_; }

private:
    struct Library {
        Library();
        ~Library();
    };
    template <typename T>
    using Handle = std::unique_ptr<T, void (*)(T*)>;

    Library library_;
    Handle<SDL_Window> window_;
    Handle<SDL_Renderer> renderer_;
    Handle<SDL_Texture> texture_;
    HostKeyboard keyboard_;
};

}  // namespace tribeam
