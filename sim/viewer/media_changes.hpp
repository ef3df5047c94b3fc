#pragma once

// Changing discs and tapes in the window. No changed disc is dropped without the offer to save it.
// Everything here throws InputError.

#include "viewer/controls.hpp"

namespace tribeam {

// Asks about each of these drives whose disc is unsaved. Then it goes on, unless the user cancels.
void offer_to_save(Controls& controls, std::vector<int> drives, const std::function<void()>& go_on);

// A disc or tape could be the other side of the one that is running, so then it asks what to do.
void take_dropped_file(Controls& controls, const std::filesystem::path& path);

void change_to_next_in_set(Controls& controls);
void rewind_tape(Controls& controls);
// To a new file, never over the one that it came from.
void save_disc(Controls& controls, int drive);

}  // namespace tribeam
