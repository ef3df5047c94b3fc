#pragma once

#include "debugger/pasmo.hpp"
#include "viewer/actions.hpp"
#include "viewer/breakpoints.hpp"

namespace tribeam::test {

// A program for &8000, paused at its start under the window's controls. It needs no display.
class Debugged {
public:
    explicit Debugged(const std::string& source, Engine engine = Engine::model) {
        assemble(folder, "demo", "        org #8000\n" + source);
        RunOptions options;
        options.input.path = folder / "demo.bin";
        options.input.program.load = 0x8000;
        options.machine.engine = engine;
        options.debug.listings = {folder / "demo.lst"};
        controls.session = &session_.emplace(options, &keyboard_);
    }

    // As in "Shift+F6".
    void press(const std::string& key) {
        const auto action = std::ranges::find(actions(), key, key_name);
        REQUIRE(action != actions().end());
        action->perform(controls);
        run_on();
    }

    static void choose(const Prompt& prompt, const std::string& label) {
        const auto choice = std::ranges::find(prompt.choices, label, &Prompt::Choice::label);
        REQUIRE(choice != prompt.choices.end());
        choice->act();
    }

    // As the window does, until something pauses it.
    void run_on() {
        for (int field = 0; field < 10 && controls.speed != Speed::paused; ++field)
            controls.step(Debugger::Step::field);
    }

    // False if it never came true.
    bool run_until(const std::string& condition) {
        add_breakpoint(controls.debugger(), condition);
        controls.speed = Speed::real;
        run_on();
        controls.debugger().breakpoints().clear();
        return std::exchange(controls.speed, Speed::paused) == Speed::paused;
    }

    [[nodiscard]] std::int64_t value(const std::string& expression) const {
        return Expression{"a test", expression, controls.symbols()}.value({controls.machine()});
    }
    [[nodiscard]] std::string label() const {
        return controls.symbols().name_at(controls.machine().cpu().pc);
    }

private:
    HostKeyboard keyboard_;
    std::optional<Session> session_;

public:
    ScratchFolder folder;
    std::string told;
    Controls controls{.keyboard = keyboard_,
                      .tell = [this](const std::string& line) { told = line; },
                      .speed = Speed::paused};
};

inline const std::string calls_and_writes = R"(
twice   macro
        call inner
        call inner
        endm
start:  ld sp,#8000
        ld b,3
again:  call outer
back:   djnz again
doubled: twice
copying: ld hl,start
        ld de,#9000
        ld bc,20
block:  ldir
copied: ld bc,#BC0C
        out (c),c
        ld bc,#BD20
turns:  out (c),c
done:   jr done
outer:  call inner
middle: ret
inner:  ld hl,score
bump:   inc (hl)
bumped: ret
score:  db 0
)";

}  // namespace tribeam::test
