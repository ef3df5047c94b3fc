#include "viewer/media_changes.hpp"

#include <SDL_keycode.h>
#include <fmt/core.h>

namespace tribeam {
namespace {

void change_disc(Controls& controls, int drive, const std::filesystem::path& path) {
    offer_to_save(controls, {drive}, [&controls, drive, path] {
        DriveBay& bay = controls.session->drive_bay();
        bay.insert_disc(drive, path);
        controls.debugger().note_edit();
        controls.tell(fmt::format("drive {} has {}", drive_letter(drive), bay.disc_name(drive)));
    });
}

void change_tape(Controls& controls, const std::filesystem::path& path) {
    controls.session->drive_bay().insert_tape(path);
    controls.debugger().note_edit();
    controls.tell("the tape deck has " + path.filename().string());
}

// The ways to give a file to the program that is running.
std::vector<Question::Answer> ways_to_insert(Controls& controls, const std::filesystem::path& path) {
    Machine& machine = controls.machine();
    const bool has_firmware = !controls.session->input().roms.lower.empty();
    const bool uses_media = has_firmware || machine.discs().state().drives[0].disc;
    if (!uses_media || !is_media_file(path)) return {};

    const Medium medium = read_media_file(path).medium;
    if (medium == Medium::tape)
        return {{SDLK_t, "Put it in the tape deck", [&controls, path] { change_tape(controls, path); }}};
    if (medium != Medium::disc || !controls.session->drive_bay().has_drives()) return {};
    return {{SDLK_a, "Put it in drive A", [&controls, path] { change_disc(controls, 0, path); }},
            {SDLK_b, "Put it in drive B", [&controls, path] { change_disc(controls, 1, path); }}};
}

}  // namespace

void offer_to_save(Controls& controls, std::vector<int> drives, const std::function<void()>& go_on) {
    DriveBay& bay = controls.session->drive_bay();
    std::erase_if(drives, [&](int drive) { return !bay.is_unsaved(drive); });
    if (drives.empty()) return go_on();

    const int drive = drives.front();
    const auto answer = [&](bool saves) {
        return [&controls, &bay, drives, drive, go_on, saves] {
            saves ? save_disc(controls, drive) : bay.give_up(drive);
            offer_to_save(controls, drives, go_on);
        };
    };
    controls.question = {fmt::format("The disc in drive {} has changed.", drive_letter(drive)),
                         {{SDLK_RETURN, "Save it as " + unused_name("dsk"), answer(true)},
                          {SDLK_d, "Drop the changes", answer(false)}}};
}

void take_dropped_file(Controls& controls, const std::filesystem::path& path) {
    const auto start = [&controls, path] {
        offer_to_save(controls, {0, 1}, [&controls, path] { controls.file_to_start = path; });
    };
    std::vector<Question::Answer> answers = ways_to_insert(controls, path);
    if (answers.empty()) return start();
    answers.insert(answers.begin(), {SDLK_RETURN, "Start it", start});
    controls.question = {path.filename().string(), std::move(answers)};
}

void change_to_next_in_set(Controls& controls) {
    const DriveBay& bay = controls.session->drive_bay();
    const std::filesystem::path next = bay.next_in_set();
    bay.set_is_of_tapes() ? change_tape(controls, next) : change_disc(controls, 0, next);
}

void rewind_tape(Controls& controls) {
    controls.session->drive_bay().rewind_tape();
    controls.debugger().note_edit();
    controls.tell("the tape is rewound");
}

void save_disc(Controls& controls, int drive) {
    const std::string name = unused_name("dsk");
    controls.session->drive_bay().save(drive, name);
    controls.tell("saved " + name);
}

}  // namespace tribeam
