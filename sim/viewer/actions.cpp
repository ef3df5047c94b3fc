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
    controls.speed = Speed::paused;
    controls.step(Length);
}

void step_back(Controls& controls) {
    controls.speed = Speed::paused;
    controls.debugger().step_back();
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
    {SDLK_F2, "Panels", "", [](Controls& c) { c.shows_panels = !c.shows_panels; }},
    {SDLK_F3, "The whole raster, with blanking and sync", "",
     [](Controls& c) { c.look.whole_raster = !c.look.whole_raster; }},
    {SDLK_F4, "Scan lines, green screen, both", "",
     [](Controls& c) { cycle(c.look.scan_lines, c.look.green); }},
    {SDLK_HOME, "Overlays: events, routines, both", "",
     [](Controls& c) { cycle(c.look.events, c.look.routines); }},
    {SDLK_F11, "Full screen", "", [](Controls& c) { c.is_full_screen = !c.is_full_screen; }},
    {SDLK_F5, "Pause, or go on", "Pause/go", toggle_speed<Speed::paused>},
    {SDLK_F6, "Step an instruction", "Instr", step_by<Step::instruction>},
    {SDLK_F7, "Step a line", "Line", step_by<Step::line>},
    {SDLK_F8, "Step a field", "Field", step_by<Step::field>},
    {SDLK_F9, "Step a frame", "Frame", step_by<Step::frame>},
    {SDLK_PAGEUP, "Step back a field", "Back", step_back},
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
        if (action.key == key && (is_shifted || !action.needs_shift)) found = &action;
    }
    return found;
}

}  // namespace tribeam
