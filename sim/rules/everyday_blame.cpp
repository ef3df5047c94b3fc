#include "rules/everyday_blame.hpp"

namespace tribeam {

const Rule* rule_shown_by_pins(Signal signal, const CrtcState& was, const CrtcState& now,
                               const CoreCharacter& core_was, const CoreCharacter& core_now) {
    const bool line_began = now.c0 == 0;
    const bool row_began = line_began && now.c9 == 0;
    const bool frame_began = row_began && now.c4 == 0;
    if (signal == Signal::de) {
        const bool ends_display = row_began && !frame_began && now.v_display && !core_now.is_displayed;
        return ends_display ? find_rule("C4=R6 ends the display") : nullptr;
    }
    if (!address_signals.has(signal)) return nullptr;

    const bool core_began_line = core_now.ra != core_was.ra || core_now.ma <= core_was.ma;
    const bool core_went_on = core_now.ra == core_was.ra && core_now.ma == core_was.ma + 1;
    const bool core_began_frame = core_now.ra == 0 && core_now.ma == (now.r[12] << 8 | now.r[13]);
    if (line_began ? core_went_on : core_began_line) return find_rule("a line ends at C0=R0");
    if (!line_began) return find_rule("MA counts the characters");
    if (was.in_adjust || now.in_adjust) return nullptr;
    if (core_now.ra != now.pins.ra)
        return find_rule(core_now.ra == 0 || row_began ? "a row ends at C9=R9" : "C9 counts the lines");
    const bool frames_differ = frame_began ? core_now.ma == was.ma_row : core_began_frame;
    if (frames_differ) return find_rule("a frame ends with R5=0");
    return now.c4 == 0 ? nullptr : find_rule("MA' is saved at C0=R1");
}

}  // namespace tribeam
