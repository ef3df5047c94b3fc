#pragma once

#include <filesystem>
#include <functional>

#include "session/session.hpp"
#include "viewer/host_keyboard.hpp"
#include "viewer/layout.hpp"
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

// What opens at the pointer when the user clicks on something: a value to change, things to do, or both.
// Its functions throw InputError, which it shows.
struct Prompt {
    struct Choice {
        std::string label;
        std::function<void()> act;
    };

    std::string title;
    std::string text{};
    std::function<void(const std::string&)> take{};  // the text; without it, there is none to type
    std::vector<Choice> choices{};
    bool offers_colours = false;  // a click on one types its number
};

// Instructions that the user has marked, by where they start. The cursor is the end that moved last.
struct Selection {
    std::uint16_t anchor = 0;
    std::uint16_t cursor = 0;

    [[nodiscard]] std::uint16_t first() const { return std::min(anchor, cursor); }
    [[nodiscard]] std::uint16_t last() const { return std::max(anchor, cursor); }
    [[nodiscard]] bool holds(std::uint16_t address) const { return address >= first() && address <= last(); }
};

// A place on the picture that the user has asked about, and the answer.
struct Enquiry {
    int raster_x = 0;
    int line = 0;
    std::string story{};
    std::vector<Prompt::Choice> ways_back{};  // to the instructions that it names
};

// What the user has chosen, and the machine that it applies to.
struct Controls {
    HostKeyboard& keyboard;
    Session* session = nullptr;
    Warn tell{};  // one line, on the terminal and in the window
    Speed speed = Speed::real;
    Look look{};
    Layout layout{};
    bool shows_help = false;
    bool is_full_screen = false;
    bool is_muted = false;
    std::optional<Question> question{};
    std::optional<Prompt> prompt{};
    std::optional<Selection> selection{};
    std::optional<Enquiry> enquiry{};
    Microseconds counter_zero{};
    std::optional<std::filesystem::path> file_to_start{};
    bool is_closed = false;

    [[nodiscard]] Debugger& debugger() const { return session->debugger(); }
    [[nodiscard]] Machine& machine() const { return session->machine(); }
    [[nodiscard]] const SymbolTable& symbols() const { return debugger().symbols(); }
    // A breakpoint pauses it, and so does the goal.
    void step(Debugger::Step step);
    // It gives up the goal.
    void pause();
    // The window stays alive on the way, since a goal may be far off or never come.
    void run_to(Goal goal);
    // Takes one of the debugger's ways back, and tells what that has undone. Throws InputError.
    void go_back(const std::function<int(Debugger&)>& way);
    // Bad input is told, and ends nothing.
    void attempt(const std::function<void()>& act) const;
};

// "tribeam-001.png", or the first after it that the current folder lacks.
std::string unused_name(const char* extension);

}  // namespace tribeam
