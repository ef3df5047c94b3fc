#include "debug/wave/device_signals.hpp"

namespace tribeam {

DeviceSignals::DeviceSignals(Timeline& timeline, Machine& machine)
    : timeline_{timeline}, machine_{machine}, first_signal_(timeline.signals().all.size()) {
    machine.list_signals(last_, machine.moment().time);
    for (const ChipSignal& signal : last_) timeline.add(signal.name, signal.bits, signal.value);
}

void DeviceSignals::add_cycle(const MachineCycle& cycle) {
    const auto time = std::chrono::floor<Microseconds>(cycle.end);
    const bool uses_port = cycle.kind == MachineCycle::in || cycle.kind == MachineCycle::out;
    if (!uses_port && time - sampled_at_ < steady_for_) return;
    sampled_at_ = time;
    steady_for_ = machine_.list_signals(fresh_, time);
    for (std::uint32_t n = 0; n < fresh_.size(); ++n) {
        if (fresh_[n].value != last_[n].value) timeline_.set(time, first_signal_ + n, fresh_[n].value);
    }
    std::swap(last_, fresh_);
}

}  // namespace tribeam
