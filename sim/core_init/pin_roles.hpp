#pragma once

#include "core/design.hpp"

namespace tribeam {

// What a pin of a CRTC or a Gate Array is for.
enum class Role : std::uint8_t {
    unknown,
    // Inputs.
    clock,
    reset,
    tick_enable,
    character_enable,
    half_enable,
    crtc_type,
    chip_select,
    register_select,
    read_not_write,
    access_enable,
    data_in,
    video_in,
    iorq,
    mreq,
    m1,
    read,
    write,
    address,
    a15,
    a14,
    a13,
    a9,
    a8,
    hsync_in,
    vsync_in,
    display_in,
    // Outputs.
    data_out,
    ma,
    ra,
    display,
    hsync,
    vsync,
    phi,
    ready,
    cclk,
    cclk_falls,
    cclk_rises,
    cpu_has_bus,
    interrupt,
    sync,
    rgb,
    red,
    green,
    blue,
    red_enable,
    green_enable,
    blue_enable,
};

struct Pin {
    Design::Port port;
    Role role = Role::unknown;
    bool is_active_low = false;
};

// A user's module, with its pins' roles guessed from their names.
struct Chip {
    explicit Chip(const Design::Module& module);

    // Null if it has none.
    [[nodiscard]] const Pin* pin(Role role) const;
    [[nodiscard]] bool has(Role role) const { return pin(role) != nullptr; }
    [[nodiscard]] bool is_crtc() const { return has(Role::ma) && has(Role::ra); }
    [[nodiscard]] bool is_gate_array() const { return has(Role::interrupt) && has(Role::ready); }

    std::string name;
    std::vector<Pin> pins;
};

}  // namespace tribeam
