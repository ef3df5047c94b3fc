#pragma once

#include <filesystem>
#include <optional>

#include "base/input_error.hpp"
#include "chips/machine_state.hpp"

namespace tribeam {

inline constexpr std::size_t largest_program_file = 16 << 20;

struct ProgramOptions {
    std::optional<CrtcType> crtc{};
    std::optional<int> ram_kb{};
    std::optional<std::uint16_t> load{};
    std::optional<std::uint16_t> entry{};
};

// Whether this is a file for the CPC, as opposed to a scene.
bool is_program(const std::filesystem::path& path, const ProgramOptions& options);

// A machine ready to run the snapshot or binary, or to show the screen. Throws InputError.
MachineState load_program(const std::filesystem::path& path, const ProgramOptions& options, const Warn& warn);

}  // namespace tribeam
