#pragma once

#include "debug/debugger.hpp"
#include "viewer/geometry.hpp"

namespace tribeam {

struct Look {
    bool whole_raster = false;
    bool green = false;
    bool scan_lines = false;
    bool events = false;
    bool routines = false;
};

struct MarkColour {
    FieldTrace::Mark mark;
    HostColour colour;
    const char* name;
};

inline constexpr std::array<MarkColour, 3> event_colours{
    {{FieldTrace::visible_write, 0xff3030, "visible-page write"},
     {FieldTrace::port_write, 0xffd000, "port write"},
     {FieldTrace::interrupt, 0x30ff60, "interrupt"}}};

// Code with no symbol goes by its 256 bytes.
inline std::uint16_t routine_shown(const SymbolTable& symbols, std::uint16_t pc) {
    return symbols.routine_at(pc).value_or(pc & 0xff00);
}
HostColour routine_colour(std::uint16_t routine);

// In ticks and lines.
Box raster_shown(const Look& look);

// What the tube shows, each line twice. In mid-field that is the new field down to the beam, and below it the
// last one, fading.
HostImage monitor_image(Debugger& debugger, const Look& look);

}  // namespace tribeam
