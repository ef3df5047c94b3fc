#pragma once

#include <chrono>

#include "viewer/window.hpp"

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
    const Window& window_;
    SdlHandle<SDL_Texture> font_{nullptr, nullptr};
    std::chrono::steady_clock::time_point last_frame_ = std::chrono::steady_clock::now();
    // ImGui looks once a frame, so a release waits until it has seen the press.
    std::vector<bool*> releases_;
};

}  // namespace tribeam
