#pragma once

#include <optional>

#include "base/input_error.hpp"
#include "chips/machine_state.hpp"
#include "media/media_file.hpp"

namespace tribeam {

struct ProgramOptions {
    std::optional<CrtcType> crtc{};
    std::optional<int> ram_kb{};
    std::optional<std::uint16_t> load{};
    std::optional<std::uint16_t> entry{};
    std::optional<CpcModel> model{};
    std::optional<int> screen_mode{};  // of a screen, whatever its palette says

    [[nodiscard]] CrtcType crtc_or_usual() const { return crtc.value_or(CrtcType::um6845r); }
    [[nodiscard]] CpcModel model_or_usual() const { return model.value_or(CpcModel::cpc6128); }
    [[nodiscard]] int ram_kb_or_usual() const { return ram_kb.value_or(facts_of(model_or_usual()).ram_kb); }
};

// A machine ready to run the snapshot or binary, or to show the screen. Throws InputError.
MachineState load_program(const MediaFile& file, const ProgramOptions& options, const Warn& warn);

struct PlacedBinary {
    std::span<const std::uint8_t> code;  // in the file
    std::uint16_t load = 0;
    std::uint16_t entry = 0;
};

// Where the options put it, or else its AMSDOS header. Throws InputError.
PlacedBinary place_binary(const std::string& name, std::span<const std::uint8_t> file,
                          const ProgramOptions& options);

// Into the base RAM, with PC at its entry. Throws InputError.
void load_binary(const std::string& name, std::span<const std::uint8_t> file, const ProgramOptions& options,
                 MachineState& machine);

// Throws InputError if --load or --entry is given for this file, which is no binary.
void refuse_addresses(const MediaFile& file, const ProgramOptions& options);
// The same, where there is no file for the CPC at all.
void refuse_addresses(const ProgramOptions& options);

}  // namespace tribeam
