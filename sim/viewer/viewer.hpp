#pragma once

#include <filesystem>

#include "viewer/controls.hpp"
#include "viewer/fast_load.hpp"
#include "viewer/game_controllers.hpp"
#include "viewer/imgui_layer.hpp"
#include "viewer/live_sound.hpp"
#include "viewer/pacer.hpp"
#include "viewer/panels/panes.hpp"
#include "viewer/prompt_box.hpp"

namespace tribeam {

// The window on a machine: its monitor, its speaker, its keyboard, and the debugger's controls.
class Viewer {
public:
    // Throws InputError.
    Viewer(HostKeyboard& keyboard, const WindowOptions& options, const Warn& print);
    // It keeps the layout for the next time.
    ~Viewer();
    Viewer(const Viewer&) = delete;
    Viewer& operator=(const Viewer&) = delete;

    // The session must last until the next call.
    void attach(Session& session);
    // Takes the user's input, runs the machine for a moment, and draws. False once the window is closed.
    bool advance();
    void tell(const std::string& message) const { controls_.tell(message); }

    // Goes on once the user has had the offer to save each changed disc, and has not cancelled.
    void before_dropping_discs(const std::function<void()>& go_on);
    // A file that the user has dropped, once.
    std::optional<std::filesystem::path> take_file_to_start();

private:
    void take_events();
    void press(std::int32_t key, bool is_shifted, bool is_repeat);
    void answer(std::int32_t key);
    [[nodiscard]] Speed speed() const;
    void run();
    void run_field();
    void draw();
    void fit_window();
    void follow_pointer();
    void mark_enquiry() const;
    void draw_notes();
    [[nodiscard]] Size picture_area() const;
    [[nodiscard]] Box picture_box() const;
    [[nodiscard]] std::string status() const;

    Layout stored_layout_;
    Window window_{{stored_layout_.width, stored_layout_.height}};
    ImguiLayer imgui_{window_};
    Panes panes_{window_};
    PromptBox prompt_box_;
    Texture picture_;
    GameControllers game_controllers_;
    LiveSound sound_;
    bool loads_fast_;
    FastLoad fast_load_;
    Warn print_;
    Controls controls_;
    // What the window has followed so far.
    Speed paced_speed_ = Speed::real;
    bool has_panels_ = false;
    bool is_full_screen_ = false;
    Size grown_;  // for the panels
    Pacer pacer_;
    std::string message_;
    Pacer::Clock::time_point message_ends_;
};

}  // namespace tribeam
