#pragma once

#include "core/description.hpp"

namespace tribeam {

// An entity that GHDL has turned into Verilog.
struct Translation {
    std::filesystem::path verilog;
    std::filesystem::path vhdl;  // the file that declares it
};

// Of each entity that is the top, or that a Verilog file names. With no top, also of each that no VHDL uses.
// The Verilog is written in `work`. Throws InputError.
std::vector<Translation> translate_vhdl(const CoreSources& sources, const std::filesystem::path& work);

// The first line that has this word, in any letter case and outside comments; otherwise 1.
int line_of_vhdl_word(const std::filesystem::path& file, const std::string& word);

}  // namespace tribeam
