#pragma once

#include <map>

#include "debug/expression.hpp"

namespace tribeam {

// A name that an expression knows without a symbol file.
struct MachineName {
    enum Kind : std::uint8_t {
        pointer,  // a register of 16 bits, which in parentheses reads memory
        fixed,    // another name that always means this
        spare,    // a program's symbol of the same name comes first
    };

    Kind kind = spare;
    Evaluator read;
};

// In lower case.
const std::map<std::string, MachineName>& machine_names();

}  // namespace tribeam
