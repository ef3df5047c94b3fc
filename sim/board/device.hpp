#pragma once

#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

#include "board/io_bus.hpp"
#include "board/machine_options.hpp"
#include "board/observer.hpp"
#include "chips/chip_signals.hpp"
#include "chips/keyboard.hpp"
#include "chips/machine_state.hpp"
#include "core_bench/findings.hpp"

namespace tribeam {

// All that is outside the machine. It stays as it is when the machine goes back in time.
// So a device keeps nothing but its state: its inputs come from here, and its outputs go here.
struct Outside {
    MachineOptions options;
    std::vector<Keyboard*> keyboards{};
    std::vector<Observer*> listeners{};
    bool is_tape_stopped = false;  // by the deck's STOP key
    std::shared_ptr<Findings> findings = std::make_shared<Findings>();
};

class Device;

// What a device plugs into.
struct Backplane {
    const Outside& outside;
    Moment origin;
    IoBus io{"io"};
    std::vector<std::unique_ptr<Device>> devices{};

    // The device that is, or has, these wires.
    template <typename Wires>
    [[nodiscard]] Wires& find() const;
};

// A chip on the board: a thin module round a plain core.
//
// Its constructor takes a name, the machine's state and the backplane. Stepping back and replaying build a
// new board from an earlier state, so all that a device remembers must go into save(). A device lags behind
// the Z80. It catches up before it answers a cycle, and whenever the machine pauses.
class Device : public sc_core::sc_module {
public:
    // Binds its ports, and names the I/O addresses that it answers. All devices exist by now.
    virtual void plug_in(Backplane& /*backplane*/) {}
    // A time that it has passed changes nothing.
    virtual void catch_up(Microseconds /*time*/) {}
    virtual void save(MachineState& state) const = 0;

    virtual void list_signals(ChipSignals& /*signals*/) const {}
    // Those signals stay as they are for at least this long, unless the Z80 uses a port.
    [[nodiscard]] virtual Microseconds signals_steady_for() const { return Microseconds::max(); }
    // The program is waiting for a disc or a tape.
    [[nodiscard]] virtual bool is_loading() const { return false; }

protected:
    explicit Device(const sc_core::sc_module_name& name) : sc_module{name} {}
};

// How far a core has run. Cores know only how much time passes, so that their states hold at any origin.
class LocalTime {
public:
    explicit LocalTime(const Backplane& backplane) : now_{backplane.origin.time} {}

    // Returns what has passed.
    Microseconds advance_to(Microseconds time) {
        return time > now_ ? time - std::exchange(now_, time) : Microseconds{};
    }

private:
    Microseconds now_;
};

template <typename Wires>
Wires& Backplane::find() const {
    for (const std::unique_ptr<Device>& device : devices) {
        if (auto* const wires = dynamic_cast<Wires*>(device.get())) return *wires;
    }
    throw std::logic_error{"the board lacks a device that another needs"};
}

}  // namespace tribeam
