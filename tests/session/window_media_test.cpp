// What the window does with discs, text and game controllers. None of it needs a display.

#include <SDL.h>

#include "session/media.hpp"
#include "viewer/fast_load.hpp"
#include "viewer/game_controllers.hpp"
#include "viewer/media_changes.hpp"
#include "viewer/pasted_text.hpp"

namespace tribeam::test {
namespace {

// A window on a zip file of two discs. Saved files go to the scratch folder.
class Desk {
public:
    Desk() {
        std::filesystem::current_path(folder.path());
        put_disc(folder, "side a.dsk", {marking_program("A.BIN", 1)});
        put_disc(folder, "side b.dsk", {marking_program("B.BIN", 2)});
        zip_up(folder, "game.zip", {"side a.dsk", "side b.dsk"});
        controls.session = &session.emplace(options_for(folder / "game.zip"), &keyboard);
    }
    ~Desk() { std::filesystem::current_path(started_in_); }
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;

    // Formats a track, and does not wait to give the IDs.
    void let_the_program_write() {
        DiscSystem& discs = session->machine().discs();
        for (const int byte : {0x4d, 0, 2, 1, 0x52, 0x33}) {
            discs.write_data(byte);
            discs.run(Microseconds{12});
        }
        discs.run(std::chrono::seconds{1});
    }

    void answer(SDL_Keycode key) {
        const Question question = std::exchange(controls.question, {}).value();
        const auto chosen = std::ranges::find(question.answers, key, &Question::Answer::key);
        REQUIRE(chosen != question.answers.end());
        chosen->act();
    }

    [[nodiscard]] Disc disc(int drive = 0) {
        return session->machine().discs().state().drives.at(drive).disc.value();
    }
    [[nodiscard]] std::string first_file(int drive = 0) { return files_of(disc(drive)).at(0).name; }

    ScratchFolder folder;
    HostKeyboard keyboard;
    std::optional<Session> session;
    Controls controls{.keyboard = keyboard, .tell = [](const std::string&) {}};

private:
    std::filesystem::path started_in_ = std::filesystem::current_path();
};

// Each key as it goes down, with a plus for SHIFT.
std::string keys_seen(HostKeyboard& keyboard, int fields) {
    const auto is_down = [](const Bytes& lines, std::string_view name) {
        const Key key = key_named(name).value();
        return (lines[key.line] >> key.bit & 1) == 0;
    };
    std::string seen;
    Bytes before;
    for (int line = 0; line < KeyMatrix::lines; ++line) before.push_back(keyboard.scan(line));
    for (; fields > 0; --fields) {
        keyboard.latch();
        Bytes lines;
        for (int line = 0; line < KeyMatrix::lines; ++line) lines.push_back(keyboard.scan(line));
        // As the firmware debounces it.
        const bool is_shifted = is_down(lines, "SHIFT") || is_down(before, "SHIFT");
        for (const char* name : {"A", "B", "[", "RETURN"}) {
            if (is_down(lines, name) && !is_down(before, name))
                seen += (is_shifted ? "+" : "") + std::string{name};
        }
        before = lines;
    }
    return seen;
}

TEST_CASE("The next disc of a zip file goes into drive A, and after the last the first") {
    Desk desk;
    change_to_next_in_set(desk.controls);
    CHECK(desk.first_file() == "B.BIN");
    change_to_next_in_set(desk.controls);
    CHECK(desk.first_file() == "A.BIN");
    CHECK_FALSE(desk.controls.question);
}

TEST_CASE("A changed disc stays in its drive until the user has saved it or given it up") {
    const bool saves = GENERATE(true, false);
    Desk desk;
    desk.let_the_program_write();
    const Disc changed = desk.disc();
    CHECK(desk.session->drives_at_risk() == std::vector{0});
    change_to_next_in_set(desk.controls);
    CHECK(desk.disc() == changed);
    desk.answer(saves ? SDLK_RETURN : SDLK_d);
    CHECK(desk.first_file() == "B.BIN");
    CHECK(desk.session->drives_at_risk().empty());
    REQUIRE(exists(desk.folder / "tribeam-001.dsk") == saves);
    if (saves) CHECK(read_disc(desk.folder / "tribeam-001.dsk") == changed);
}

TEST_CASE("A dropped disc can be started, or given to the program that is running") {
    Desk desk;
    const std::filesystem::path dropped = put_disc(desk.folder, "data.dsk", {marking_program("C.BIN", 3)});
    take_dropped_file(desk.controls, dropped);
    desk.answer(SDLK_b);
    CHECK(desk.first_file(1) == "C.BIN");
    CHECK_FALSE(desk.controls.file_to_start);

    desk.let_the_program_write();
    take_dropped_file(desk.controls, dropped);
    desk.answer(SDLK_RETURN);
    CHECK_FALSE(desk.controls.file_to_start);
    desk.answer(SDLK_d);
    CHECK(desk.controls.file_to_start == dropped);
}

TEST_CASE("A damaged disc that is dropped leaves the one in the drive") {
    Desk desk;
    take_dropped_file(desk.controls, desk.folder.write("bad.dsk", "EXTENDED CPC DSK"));
    CHECK_THROWS_WITH(desk.answer(SDLK_a), Catch::Contains("cut short"));
    CHECK(desk.first_file() == "A.BIN");
}

TEST_CASE("A load runs fast through the gaps between sectors, but a disc does not hurry music") {
    FastLoad fast;
    const auto after = [&](int fields, FastLoad::Field field) {
        while (fields-- > 0) fast.note(field);
        return fast.is_on();
    };
    CHECK(after(1, {.reads_disc = true}));
    CHECK(after(9, {}));
    CHECK_FALSE(after(1, {}));
    CHECK_FALSE(after(1, {.reads_disc = true, .is_silent = false}));
    CHECK_FALSE(after(49, {.reads_disc = true}));
    CHECK(after(1, {.reads_disc = true}));
    CHECK(after(1, {.reads_tape = true, .is_silent = false}));
}

TEST_CASE("Pasted text is typed once the host's keys are up, until a key is pressed") {
    HostKeyboard keyboard;
    keyboard.press(SDLK_LSHIFT);
    keyboard.paste("aB{\r\nab");
    CHECK(keys_seen(keyboard, 10).empty());
    keyboard.release(SDLK_LSHIFT);
    CHECK(keys_seen(keyboard, 23) == "A+B+[RETURNA");
    keyboard.press(SDLK_ESCAPE);
    keyboard.release(SDLK_ESCAPE);
    CHECK(keys_seen(keyboard, 20).empty());
    CHECK_FALSE(keyboard.is_pasting());
}

TEST_CASE("Text from a web page pastes as plain text, and what has no key is refused with its place") {
    CHECK(script_for_text("\uFEFF10\u00A0PRINT\t“£”\r20 a=2↑3–1\r\n") ==
          "10 PRINT \"{SHIFT+^}\"\n20 a=2^3-1\n");
    CHECK_THROWS_WITH(script_for_text("10 REM\n20 ‘é"), Catch::Contains("line 2, character 5"));
    CHECK_THROWS_WITH(script_for_text(std::string(300'000, 'a')), Catch::Contains("256 KB"));
    for (char character = ' '; character < '~'; ++character)
        CHECK(Typist{script_for_text({&character, 1})}.keys_left() == 1);
}

TEST_CASE("The cursor keys can be the joystick") {
    HostKeyboard keyboard;
    keyboard.keys_are_joystick = true;
    for (const SDL_Keycode key : {SDLK_UP, SDLK_LCTRL}) keyboard.press(key);
    keyboard.latch();
    CHECK(keyboard.scan(9) == 0xee);
    CHECK(keyboard.scan(0) == 0xff);
}

TEST_CASE("Two game controllers are the two joysticks, and may be unplugged") {
    // The host's own controllers stay out of it.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    GameControllers controllers;
    const auto lines_9_and_6 = [&] {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) controllers.take(event);
        return std::pair<int, int>{controllers.joysticks().read(9), controllers.joysticks().read(6)};
    };
    const auto plug_in = [] {
        return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                         SDL_CONTROLLER_BUTTON_MAX, 0);
    };
    const int first = plug_in();
    const int second = plug_in();
    REQUIRE(lines_9_and_6() == std::pair{0xff, 0xff});
    SDL_JoystickSetVirtualAxis(SDL_JoystickOpen(first), SDL_CONTROLLER_AXIS_LEFTX, -30'000);
    SDL_JoystickSetVirtualButton(SDL_JoystickOpen(first), SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualButton(SDL_JoystickOpen(second), SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1);
    CHECK(lines_9_and_6() == std::pair{0xeb, 0xfd});
    SDL_JoystickDetachVirtual(first);
    CHECK(lines_9_and_6() == std::pair{0xfd, 0xff});
}

}  // namespace
}  // namespace tribeam::test
