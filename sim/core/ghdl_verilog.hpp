#pragma once

#include <string>

namespace tribeam {

// One entity after GHDL's synthesis, printed in both languages. Its nets have the same names in each.
struct GhdlNetlist {
    std::string verilog;
    std::string vhdl;
};

// GHDL 2.0 prints Verilog that is wrong in places, and does not say so. This mends it, and gives the top
// module the name that its users know it by.
std::string fit_for_verilator(const GhdlNetlist& netlist, const std::string& top,
                              const std::string& top_file);

}  // namespace tribeam
