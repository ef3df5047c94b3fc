#include "core_init/pin_roles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>

#include "base/letter_case.hpp"

namespace tribeam {
namespace {

// The names that authors give a pin: in lower case, with no underscores and no mark of polarity.
struct Naming {
    Role role;
    const char* names;
};

// The first to match is taken, so NCLKEN is an enable of its own and not an inverted CLKEN.
constexpr Naming input_namings[] = {
    {Role::clock, "(sys|m)?(clk|clock|ck)(sys|16|32|48|64)?(m|mhz)?"},
    {Role::reset, "a?(rst|reset|res)"},
    {Role::tick_enable, "(ce|cen|clken|clkena|en)16(m|mhz)?|ticken"},
    {Role::half_enable, "n(clken|ce|cen)|(clken|clkena|ce|cen)(h|half|n)|half(en|ce|clken)?"},
    {Role::character_enable, "(char|cclk)?(clken|clkena|ce|cen)(p|1m|1mhz)?|(char|cclk)en|cechar"},
    {Role::crtc_type, "(crtc)?type"},
    {Role::chip_select, "cs|chipselect|sel"},
    {Role::register_select, "rs|regsel"},
    {Role::read_not_write, "rw|rnw|rwn|rwb"},
    {Role::access_enable, "e|en|enable|strobe|stb"},
    {Role::video_in, "(vram|ram|video|vid|vmem)(d|di|din|data|byte)"},
    {Role::data_in, "(cpu|z80)?(d|di|din|data|datain|db|dat)"},
    {Role::iorq, "(cpu|z80)?(iorq|ioreq)"},
    {Role::mreq, "(cpu|z80)?mreq"},
    {Role::m1, "(cpu|z80)?m1"},
    {Role::read, "(cpu|z80)?rd"},
    {Role::write, "(cpu|z80)?wr|we"},
    {Role::address, "(cpu|z80)?(a|addr|address|ab)"},
    {Role::a15, "a15"},
    {Role::a14, "a14"},
    {Role::a13, "a13"},
    {Role::a9, "a9"},
    {Role::a8, "a8"},
    {Role::hsync_in, "(crtc)?(hsync|hs)"},
    {Role::vsync_in, "(crtc)?(vsync|vs)"},
    {Role::display_in, "(crtc)?(de|dispen|disptmg|displayenable)"},
};

constexpr Naming output_namings[] = {
    {Role::data_out, "d|do|dout|data|dataout|dat|q"},
    {Role::ma, "(crtc)?ma|memaddr"},
    {Role::ra, "(crtc)?ra|(row|raster)addr"},
    {Role::display, "(crtc)?(de|dispen|disptmg|displayenable)"},
    {Role::hsync, "(crtc)?(hsync|hs)"},
    {Role::vsync, "(crtc)?(vsync|vs)"},
    {Role::phi, "phi|(cpu|z80)clk"},
    {Role::ready, "ready|rdy|waitn|nwait"},
    {Role::cclk_falls, "cclkenn"},
    {Role::cclk_rises, "cclkenp"},
    {Role::cclk, "cclk|crtcclk"},
    {Role::cpu_has_bus, "e244|en244|244en|cpubus"},
    {Role::interrupt, "int|irq|interrupt"},
    {Role::sync, "c?sync"},
    {Role::rgb, "rgb"},
    {Role::red, "r|red"},
    {Role::green, "g|green"},
    {Role::blue, "b|blue"},
    {Role::red_enable, "(r|red)oe"},
    {Role::green_enable, "(g|green)oe"},
    {Role::blue_enable, "(b|blue)oe"},
};

// "rstn" for "rst_ni", and "hsync" for "I_HSYNC".
std::string stem_of(const std::string& name) {
    static const std::regex direction{R"(^[io]_|_(n?)(?:i|o|in|out)$)"};
    return replaced(std::regex_replace(in_lower_case(name), direction, "$1"), "_", "");
}

Pin pin_for(const Design::Port& port) {
    const std::span<const Naming> namings =
        port.direction == "input" ? std::span<const Naming>{input_namings} : output_namings;
    const std::string stem = stem_of(port.name);
    for (const bool is_active_low : {false, true}) {
        for (const auto& [role, names] : namings) {
            const std::string pattern = is_active_low ? fmt::format("n({0})|({0})[nbl]", names) : names;
            if (std::regex_match(stem, std::regex{pattern})) return {port, role, is_active_low};
        }
    }
    return {port};
}

}  // namespace

Chip::Chip(const Design::Module& module) : name{module.name} {
    for (const Design::Port& port : module.ports) {
        Pin found = pin_for(port);
        if (has(found.role) || port.bits == 0 || port.direction == "inout") found.role = Role::unknown;
        pins.push_back(std::move(found));
    }
    // A Gate Array makes the CRTC's clock, so its own enable is the tick's.
    if (!is_gate_array() || has(Role::tick_enable)) return;
    for (Pin& each : pins) {
        if (each.role == Role::character_enable) each.role = Role::tick_enable;
    }
}

const Pin* Chip::pin(Role role) const {
    const auto found = std::ranges::find(pins, role, &Pin::role);
    return found == pins.end() ? nullptr : &*found;
}

}  // namespace tribeam
