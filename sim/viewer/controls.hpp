#pragma once

#include <filesystem>
#include <functional>

#include "session/session.hpp"
#include "viewer/host_keyboard.hpp"
#include "viewer/monitor_image.hpp"

namespace tribeam {

enum class Speed : std::uint8_t { paused, slow, real, unthrottled };

// The machine stands still until it is answered, or cancelled with Escape.
struct Question {
    struct Answer {
        std::int32_t key;  // SDL's code
        std::string label;
        // Throws InputError.
        std::function<void()> act;
    };

    std::string text;
    std::vector<Answer> answers;
};

// What the user has chosen, and the machine that it applies to.
struct Controls {
    HostKeyboard& keyboard;
    Session* session = nullptr;
    Warn tell{};  // one line, on the terminal and in the window
    Speed speed = Speed::real;
    Look look{};
    bool shows_help = false;
    bool shows_panels = false;
    bool is_full_screen = false;
    bool is_muted = false;
    std::optional<Question> question{};
    std::optional<std::filesystem::path> file_to_start{};
    bool is_closed = false;

    [[nodiscard]] Debugger& debugger() const { return session->debugger(); }
    [[nodiscard]] Machine& machine() const { return session->machine(); }
    // A breakpoint pauses it.
    void step(Debugger::Step step);
    // Bad input is told, and ends nothing.
    void attempt(const std::function<void()>& act) const;
};

// "tribeam-001.png", or the first after it that the current folder lacks.
std::string unused_name(const char* extension);

}  // namespace tribeam
