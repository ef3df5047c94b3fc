#include "session/drive_bay.hpp"

#include "base/console.hpp"
#include "media/disc/disc_image.hpp"
#include "media/tape/tape_file.hpp"

namespace tribeam {

DriveBay::DriveBay(Machine& machine, const Input& input)
    : machine_{machine},
      has_drives_{input.machine.has_disc_interface},
      disc_names_{input.disc_names},
      settled_{input.machine.discs.drives[0].disc, input.machine.discs.drives[1].disc},
      set_{input.set} {}

void DriveBay::insert_disc(int drive, const std::filesystem::path& path) {
    if (!has_drives_) throw InputError{path.string(), "this machine has no disc drive"};
    const MediaFile file = read_media_file(path, Medium::disc);
    settled_.at(drive) = decode_disc(file.name(), file.bytes, warn);
    machine_.discs().insert(drive, settled_[drive]);
    disc_names_[drive] = file.path.filename().string();
    if (drive == 0) set_ = file.set;
}

void DriveBay::insert_tape(const std::filesystem::path& path) {
    const MediaFile file = read_media_file(path, Medium::tape);
    machine_.tape_deck().insert(decode_tape(file.name(), file.bytes, warn));
    set_ = file.set;
}

void DriveBay::rewind_tape() {
    TapeDeck& deck = machine_.tape_deck();
    if (!deck.state().tape) throw InputError{"rewind", "the tape deck is empty"};
    deck.insert(deck.state().tape);
}

std::filesystem::path DriveBay::next_in_set() const {
    if (set_.members.empty())
        throw InputError{"next disc", "there is no zip file with several; drop the next one on the window"};
    return set_.members[(set_.chosen + 1) % set_.members.size()];
}

bool DriveBay::is_unsaved(int drive) const {
    const DriveState& state = machine_.discs().state().drives.at(drive);
    return state.is_written && state.disc != settled_[drive];
}

void DriveBay::save(int drive, const std::filesystem::path& path) {
    const std::optional<Disc>& disc = machine_.discs().state().drives.at(drive).disc;
    if (!disc) throw InputError{"save disc", fmt::format("drive {} is empty", drive_letter(drive))};
    write_file(path, encode_disc(*disc));
    settled_[drive] = disc;
}

void DriveBay::give_up(int drive) {
    settled_.at(drive) = machine_.discs().state().drives[drive].disc;
}

void DriveBay::warn_of_loss(int drive) const {
    if (is_unsaved(drive))
        warn(fmt::format("what the program wrote to drive {} leaves with its disc", drive_letter(drive)));
}

void DriveBay::before_restart(const MachineState& state) {
    has_drives_ = state.has_disc_interface;
    for (const int drive : {0, 1}) {
        const std::optional<Disc>& disc = state.discs.drives[drive].disc;
        if (disc == machine_.discs().state().drives[drive].disc) continue;
        warn_of_loss(drive);
        settled_[drive] = disc;
        disc_names_[drive].clear();
    }
}

}  // namespace tribeam
