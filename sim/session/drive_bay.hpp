#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "board/machine.hpp"
#include "session/input.hpp"

namespace tribeam {

// "A" or "B".
constexpr char drive_letter(int drive) {
    return static_cast<char>('A' + drive);
}

// The user's hands on the drives and the tape deck of a running machine. It knows which discs hold changes
// that no file does. Everything here throws InputError.
class DriveBay {
public:
    DriveBay(Machine& machine, const Input& input);

    [[nodiscard]] bool has_drives() const { return has_drives_; }
    // These drop what was in there, saved or not.
    void insert_disc(int drive, const std::filesystem::path& path);
    void insert_tape(const std::filesystem::path& path);
    void rewind_tape();
    // Without its folder. Empty if it came with a snapshot.
    [[nodiscard]] const std::string& disc_name(int drive) const { return disc_names_.at(drive); }

    // The disc or tape after the present one in its zip file, and after the last one the first.
    [[nodiscard]] std::filesystem::path next_in_set() const;
    [[nodiscard]] bool set_is_of_tapes() const { return set_.medium == Medium::tape; }

    [[nodiscard]] bool is_unsaved(int drive) const;
    void save(int drive, const std::filesystem::path& path);
    // The user does not want the changes so far.
    void give_up(int drive);
    // Its disc is about to go, with nobody there to ask.
    void warn_of_loss(int drive) const;
    // The machine is about to be given this state.
    void before_restart(const MachineState& state);

private:
    Machine& machine_;
    bool has_drives_;
    std::array<std::string, 2> disc_names_;
    std::array<std::optional<Disc>, 2> settled_;  // each disc as it was last loaded, saved or given up
    MediaSet set_;
};

}  // namespace tribeam
