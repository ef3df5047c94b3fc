#pragma once

#include <chrono>
#include <deque>
#include <functional>

#include "viewer/window.hpp"

struct ImGuiIO;
union SDL_Event;

namespace tribeam {

// Dear ImGui on an SDL renderer. Debian ships ImGui's own SDL back ends only as documentation, which slim
// systems leave out.
class ImguiLayer {
public:
    explicit ImguiLayer(const Window& window);
    ~ImguiLayer();
    ImguiLayer(const ImguiLayer&) = delete;
    ImguiLayer& operator=(const ImguiLayer&) = delete;

    void take(const SDL_Event& event);
    void begin_frame();
    void draw();

    [[nodiscard]] static bool wants_keys();

private:
    // ImGui looks at its input once a frame. So a press gets a frame to itself, and what follows it waits.
    struct Change {
        std::function<void(ImGuiIO&)> make;
        bool is_press = false;
    };

    void make_changes();

    const Window& window_;
    SdlHandle<SDL_Texture> font_{nullptr, nullptr};
    std::chrono::steady_clock::time_point last_frame_ = std::chrono::steady_clock::now();
    std::deque<Change> changes_;
};

}  // namespace tribeam
