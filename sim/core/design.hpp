#pragma once

#include "core/description.hpp"

namespace tribeam {

// A user's sources, as Verilator has understood them.
struct Design {
    struct Port {
        std::string name;
        std::string direction;  // "input", "output" or "inout"
        int bits = 1;           // 0 for anything but a plain vector
        std::string place;      // "crtc.v:12"
    };
    struct Module {
        std::string name;
        std::string place;
        std::vector<Port> ports;
    };

    std::vector<Module> tops;                    // the one asked for, or all that no other module holds
    std::vector<std::filesystem::path> verilog;  // for Verilator, with the VHDL translated
    Words loose_ends;  // a line for each input or wire of the top module that nothing drives
    std::vector<std::filesystem::path> read;  // every file of the user's that went into it
};

// Translations are written in `work`. Throws InputError.
Design read_design(const CoreSources& sources, const std::filesystem::path& work);

}  // namespace tribeam
