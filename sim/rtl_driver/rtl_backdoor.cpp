#include "rtl_driver/rtl_backdoor.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "chips/video_state_table.hpp"

namespace tribeam {
namespace {

Registers flip_flops_of(auto state, const std::string& scope) {
    StateTable table;
    list_state(table, state);
    Registers registers;
    for (const auto& [path, value] : table.flip_flops()) registers.emplace(scope + path, value);
    return registers;
}

}  // namespace

Registers registers_for(const VideoState& state) {
    return flip_flops_of(state, video_scope);
}

Registers registers_for(const GateArrayState& state, const std::string& scope) {
    return flip_flops_of(state, scope);
}

void load_registers(std::span<const RtlSignal> signals, const Registers& registers) {
    for (const auto& [path, value] : registers) {
        const auto signal = std::ranges::find(signals, path, &RtlSignal::path);
        if (signal == signals.end()) throw std::logic_error{"the RTL has no register " + path};
        std::memcpy(signal->place, &value, signal->bytes);
    }
}

}  // namespace tribeam
