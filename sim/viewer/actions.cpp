#include "viewer/actions.hpp"

#include <SDL.h>

#include "debug/wave/waveform.hpp"
#include "media/png.hpp"
#include "media/snapshot.hpp"
#include "viewer/media_changes.hpp"

namespace tribeam {
namespace {

using Step = Debugger::Step;

template <Step Length>
void step_by(Controls& controls) {
    controls.pause();
    controls.step(Length);
}

// A key that repeats must not aim again from inside the call that is being stepped over.
template <Goal (*Aim)(Machine&, const CallTrail&)>
void step_to(Controls& controls) {
    if (!controls.debugger().has_goal())
        controls.run_to(Aim(controls.machine(), controls.debugger().trail()));
}

void step_over_line(Controls& controls) {
    if (!controls.debugger().has_goal())
        controls.run_to(
            past_line(controls.machine(), controls.debugger().trail(), controls.symbols().source()));
}

void run_to_cursor(Controls& controls) {
    if (!controls.selection) throw InputError{"run to the cursor", "first click on a line of code"};
    controls.run_to(at_address(controls.machine(), controls.selection->cursor));
}

void toggle_pause(Controls& controls) {
    if (controls.speed != Speed::paused) return controls.pause();
    controls.speed = Speed::real;
}

template <Speed Other>
void toggle_speed(Controls& controls) {
    controls.speed = controls.speed == Other ? Speed::real : Other;
}

// Through both off, one, the other, and both on.
void cycle(bool& first, bool& second) {
    second = second != first;
    first = !first;
}

void save(Controls& controls, const char* extension, const Bytes& file) {
    const std::string name = unused_name(extension);
    write_file(name, file);
    controls.tell("saved " + name);
}

void save_waveform(Controls& controls) {
    const std::string name = unused_name("fst");
    const bool saved = controls.debugger().history().replay_last_field([&](Machine& machine) {
        const auto waveform =
            std::make_shared<Waveform>(machine, controls.debugger().symbols(), WaveOptions{name});
        return [waveform] { waveform->finish(); };
    });
    controls.tell(saved ? "saved " + name : "no field has ended yet");
}

void paste(Controls& controls) {
    const std::unique_ptr<char, void (*)(void*)> text{SDL_GetClipboardText(), SDL_free};
    controls.keyboard.paste(text ? text.get() : "");
}

void toggle_joystick_keys(Controls& controls) {
    bool& is_on = controls.keyboard.keys_are_joystick;
    is_on = !is_on;
    controls.tell(is_on ? "the cursor keys are the joystick, and Ctrl and Alt its buttons"
                        : "the cursor keys are the CPC's own");
}

void toggle_sound(Controls& controls) {
    controls.is_muted = !controls.is_muted;
    controls.tell(controls.is_muted ? "sound off" : "sound on");
}

constexpr bool with_shift = true;

constexpr auto all = std::to_array<Action>({
    {SDLK_F1, "These keys", "", [](Controls& c) { c.shows_help = !c.shows_help; }},
    {SDLK_F2, "Panels", "", [](Controls& c) { c.layout.shows_panels = !c.layout.shows_panels; }},
    {SDLK_F3, "The whole raster, with blanking and sync", "",
     [](Controls& c) { c.look.whole_raster = !c.look.whole_raster; }},
    {SDLK_F4, "Scan lines, green screen, both", "",
     [](Controls& c) { cycle(c.look.scan_lines, c.look.green); }},
    {SDLK_HOME, "Overlays: events, routines, both", "",
     [](Controls& c) { cycle(c.look.events, c.look.routines); }},
    {SDLK_F11, "Full screen", "", [](Controls& c) { c.is_full_screen = !c.is_full_screen; }},
    {SDLK_F5, "Pause, or go on", "Pause/go", toggle_pause},
    {SDLK_F5, "Step back an instruction", "Back",
     [](Controls& c) { c.go_back(&Debugger::step_back_an_instruction); }, with_shift},
    {SDLK_F6, "Step an instruction", "Step", step_by<Step::instruction>},
    {SDLK_F6, "Step over a call, a HALT or an LDIR", "Over", step_to<past_instruction>, with_shift},
    {SDLK_F9, "Step over a line of the source", "", step_over_line, with_shift},
    {SDLK_F7, "Step out of this call", "Out", step_to<out_of_call>, with_shift},
    {SDLK_F8, "Run to the cursor", "Cursor", run_to_cursor, with_shift},
    {SDLK_F7, "Step a scan line", "Line", step_by<Step::line>},
    {SDLK_F8, "Step a field", "Field", step_by<Step::field>},
    {SDLK_F9, "Step a frame", "Frame", step_by<Step::frame>},
    {SDLK_PAGEUP, "Step back a field", "Rewind", [](Controls& c) { c.go_back(&Debugger::step_back); }},
    {SDLK_F2, "Zero the microsecond counter", "",
     [](Controls& c) { c.counter_zero = c.machine().cpu_time(); }, with_shift},
    {SDLK_F10, "Slow motion", "Slow", toggle_speed<Speed::slow>},
    {SDLK_PAGEDOWN, "Unthrottled", "Fast", toggle_speed<Speed::unthrottled>},
    {SDLK_F12, "Save a screenshot", "",
     [](Controls& c) { save(c, "png", encode_png(c.machine().monitor().picture())); }},
    {SDLK_END, "Save a snapshot", "",
     [](Controls& c) {
         save(c, "sna",
              encode_snapshot(c.machine().state(), SnapshotVersion::v3, c.session->input().snapshot_roms));
     }},
    {SDLK_INSERT, "Save a waveform of the last field", "", save_waveform},
    {SDLK_F3, "Cursor keys as the joystick", "", toggle_joystick_keys, with_shift},
    {SDLK_F4, "Sound off, or on", "", toggle_sound, with_shift},
    {SDLK_INSERT, "Type the clipboard's text", "", paste, with_shift},
    {SDLK_PAGEDOWN, "The zip file's next disc or tape", "", change_to_next_in_set, with_shift},
    {SDLK_PAGEUP, "Rewind the tape", "", rewind_tape, with_shift},
    {SDLK_END, "Save drive A's disc", "", [](Controls& c) { save_disc(c, 0); }, with_shift},
});

}  // namespace

std::span<const Action> actions() {
    return all;
}

const Action* action_for(std::int32_t key, bool is_shifted) {
    const Action* found = nullptr;
    for (const Action& action : all) {
        if (action.key != key) continue;
        if (action.needs_shift == is_shifted) return &action;
        if (is_shifted) found = &action;
    }
    return found;
}

std::string key_name(const Action& action) {
    return std::string{action.needs_shift ? "Shift+" : ""} + SDL_GetKeyName(action.key);
}

}  // namespace tribeam
