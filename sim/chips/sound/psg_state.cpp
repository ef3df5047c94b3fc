#include "chips/sound/psg_state.hpp"

#include <string>

#include "chips/sound/stereo_level.hpp"
#include "chips/state_table.hpp"

namespace tribeam {

void list_state(StateTable& table, PsgState& state) {
    const auto add_divider = [&](const std::string& name, PsgDivider& divider, int bits) {
        table.add(name + "_count", divider.count, 0, (1 << bits) - 1);
        table.add(name + "_output", divider.output);
    };
    constexpr int last_microsecond = sample_period.count() - 1;

    table.add("psg.index", state.index);
    table.add_each("psg.r", state.r, 0, 0xff);
    table.add("psg.prescaler", state.prescaler, 0, last_microsecond);
    add_divider("psg.tone_a", state.tone[0], 12);
    add_divider("psg.tone_b", state.tone[1], 12);
    add_divider("psg.tone_c", state.tone[2], 12);
    add_divider("psg.noise", state.noise, 5);
    add_divider("psg.envelope", state.envelope, 16);
    table.add("psg.noise_bits", state.noise_bits, 0, (1 << 17) - 1);
    table.add("psg.envelope_step", state.envelope_step, 0, 31);
    table.add("psg.left_sum", state.left_sum, 0, last_microsecond * StereoLevel::full);
    table.add("psg.right_sum", state.right_sum, 0, last_microsecond * StereoLevel::full);
}

}  // namespace tribeam
