#pragma once

#include <optional>
#include <string>
#include <vector>

#include "media/disc/disc_files.hpp"

namespace tribeam {

// What a user would start on a disc.
struct DiscProgram {
    std::optional<DiscFile> file{};
    bool is_cpm = false;
    // If it is neither: the programs that there are.
    std::vector<std::string> choices{};

    // What to type at BASIC's prompt: RUN"NAME, |CPM or CAT.
    [[nodiscard]] std::string command() const;
    // It needs no BASIC.
    [[nodiscard]] bool is_binary() const;
};

// `title` is the image's file name, which may name the program.
DiscProgram program_on(const Disc& disc, const std::string& title);

}  // namespace tribeam
