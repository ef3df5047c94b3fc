#pragma once

#include "core_init/pin_roles.hpp"

namespace tribeam {

// What starts a comment on anything that the user has to check.
inline constexpr std::string_view guess_mark = "GUESS: ";

// The chips that go in a socket. In `video`, one module may be both.
struct Seating {
    Socket socket;
    const Chip* crtc = nullptr;
    const Chip* gate_array = nullptr;
};

// A SystemVerilog module with the socket's ports, round those chips.
std::string adapter_for(const Seating& seating);

}  // namespace tribeam
