#pragma once

#include "board/device.hpp"
#include "chips/tape/tape_deck.hpp"

namespace tribeam {

// The cassette socket, which the PPI drives.
class TapeWires : public virtual sc_core::sc_interface {
public:
    virtual void set_motor(bool on, Microseconds time) = 0;
    virtual bool level_during(Microseconds time) = 0;
};

class TapeModule : public Device, public TapeWires {
public:
    TapeModule(const sc_core::sc_module_name& name, const MachineState& state, const Backplane& backplane)
        : Device{name}, core_{state.tape}, time_{backplane}, outside_{backplane.outside} {}

    void catch_up(Microseconds time) override {
        const Microseconds elapsed = time_.advance_to(time);
        if (!outside_.is_tape_stopped) core_.run(elapsed);
    }
    void save(MachineState& state) const override { state.tape = core_.state(); }
    void list_signals(ChipSignals& signals) const override { core_.list_signals(signals); }
    // A tape that stands still may be rewound or changed at any time.
    [[nodiscard]] Microseconds signals_steady_for() const override {
        return core_.state().tape ? Microseconds{} : Microseconds::max();
    }
    [[nodiscard]] bool is_loading() const override { return core_.is_playing() && !outside_.is_tape_stopped; }

    void set_motor(bool on, Microseconds time) override {
        if (on == core_.state().motor) return;
        catch_up(time);
        core_.set_motor(on);
    }
    bool level_during(Microseconds time) override {
        catch_up(time);
        return core_.level();
    }

    [[nodiscard]] TapeDeck& core() { return core_; }

private:
    TapeDeck core_;
    LocalTime time_;
    const Outside& outside_;
};

}  // namespace tribeam
