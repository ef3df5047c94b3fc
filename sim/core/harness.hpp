#pragma once

#include "core/design.hpp"

namespace tribeam {

// The SystemVerilog half of the harness round a user's core. It packs the ports into two words.
struct Harness {
    static constexpr const char* module = "tribeam_harness";

    std::string text;
    Pins inputs_used = 0;
};

// Throws InputError, with the port's own line, unless the module fits the socket.
Harness harness_for(const Design::Module& top, Socket socket);

}  // namespace tribeam
