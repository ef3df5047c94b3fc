#include "debug/wave/device_signals.hpp"

namespace tribeam {

DeviceSignals::DeviceSignals(Timeline& timeline, Machine& machine)
    : timeline_{timeline}, machine_{machine}, first_signal_(timeline.signals().all.size()) {
    machine.list_signals(last_, machine.moment().time);
    for (const ChipSignal& signal : last_) timeline.add(signal.name, signal.bits, signal.value);
}

void DeviceSignals::sample(Microseconds time) {
    machine_.list_signals(fresh_, time);
    for (std::uint32_t n = 0; n < fresh_.size(); ++n) {
        if (fresh_[n].value != last_[n].value) timeline_.set(time, first_signal_ + n, fresh_[n].value);
    }
    std::swap(last_, fresh_);
}

}  // namespace tribeam
