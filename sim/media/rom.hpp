#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "chips/cpc_model.hpp"
#include "chips/memory.hpp"

namespace tribeam {

inline constexpr int basic_rom = 0;
inline constexpr int amsdos_rom = 7;

// Each argument is FILE, holding the lower ROM and perhaps upper ROMs 0 and 7 after it, or N=FILE for upper
// ROM N. Adds the files to `read`. Throws InputError.
Roms load_roms(const std::vector<std::string>& arguments, std::vector<std::filesystem::path>& read);

// Where a user keeps the ROMs of all three models, under their usual names.
class RomFolder {
public:
    // By default $TRIBEAM_ROMS, or else tribeam/roms in the XDG data folder.
    explicit RomFolder(const std::optional<std::filesystem::path>& given);

    // Those that are there. Adds the files to `read`. Throws InputError for one of the wrong size.
    [[nodiscard]] Roms load(CpcModel model, bool with_amsdos, std::vector<std::filesystem::path>& read) const;

    // "put cpc6128.rom in ...", for the files whose images are not among these.
    [[nodiscard]] std::string advice(CpcModel model, bool with_amsdos, const Roms& roms) const;

private:
    std::filesystem::path path_;
};

[[nodiscard]] inline bool has_basic(const Roms& roms) {
    return !roms.lower.empty() && roms.upper.contains(basic_rom);
}

}  // namespace tribeam
