#pragma once

#include <array>
#include <filesystem>
#include <optional>

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "chips/machine_state.hpp"

namespace tribeam {

struct PaletteFile {
    std::filesystem::path path;
    std::uint8_t mode = 0;                // 0 to 3
    std::array<std::uint8_t, 17> inks{};  // hardware colours; the last is the border's
};

// An OCP Art Studio screen, and the .pal file beside it.
struct ScreenFile {
    Bytes page;  // its last few bytes may be missing
    std::optional<PaletteFile> palette{};
};

// Throws InputError.
ScreenFile read_screen(const std::filesystem::path& path);

// Puts the screen at &C000, with its palette's mode and inks. A `mode` overrides the palette's.
// Throws InputError.
void load_screen(const std::filesystem::path& path, std::optional<int> mode, MachineState& machine,
                 const Warn& warn);

}  // namespace tribeam
