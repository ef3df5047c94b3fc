#pragma once

#include <filesystem>

#include "viewer/actions.hpp"
#include "viewer/host_keyboard.hpp"
#include "viewer/imgui_layer.hpp"
#include "viewer/machine_panels.hpp"
#include "viewer/pacer.hpp"

namespace tribeam {

// The window on a machine: its monitor, its keyboard, and the debugger's controls.
class Viewer {
public:
    // Throws InputError.
    Viewer(HostKeyboard& keyboard, const Warn& print);

    // The debugger must last until the next call.
    void attach(Debugger& debugger, const std::string& name);
    // Takes the user's input, runs the machine for a moment, and draws. False once the window is closed.
    bool advance();
    void tell(const std::string& message) const { controls_.tell(message); }

    std::optional<std::filesystem::path> dropped_file;

private:
    bool take_events();
    void press(std::int32_t key, bool is_repeat);
    void perform(const Action& action);
    void click(int x, int y);
    void run();
    void draw();
    void draw_panels();
    void draw_notes();
    [[nodiscard]] Box picture_box() const;
    [[nodiscard]] std::string status() const;

    Window window_{{Picture::width, Picture::shown_height}};
    ImguiLayer imgui_{window_};
    MachinePanels panels_{window_};
    Texture picture_;
    HostKeyboard& keyboard_;
    Warn print_;
    Controls controls_;
    Controls applied_;  // to the window
    int widened_ = 0;
    Pacer pacer_;
    std::string name_;
    std::string message_;
    Pacer::Clock::time_point message_ends_;
    std::string story_;
};

}  // namespace tribeam
