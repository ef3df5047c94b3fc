#pragma once

// What a click offers on each part of the machine.

#include "debug/edits.hpp"
#include "viewer/controls.hpp"

namespace tribeam {

Prompt register_prompt(Controls& controls, const Z80Register& which);
Prompt byte_prompt(Controls& controls, const MemoryView& view, std::uint16_t address);
Prompt instruction_prompt(Controls& controls, std::uint16_t address);
Prompt crtc_prompt(Controls& controls, int index);
// Of a pen, or of the border.
Prompt ink_prompt(Controls& controls, int pen);
Prompt beam_prompt(Controls& controls, int line, int us);

}  // namespace tribeam
