#pragma once

#include "board/device.hpp"
#include "chips/sound/psg.hpp"

namespace tribeam {

// The sound chip's bus, which the PPI drives.
class SoundWires : public virtual sc_core::sc_interface {
public:
    // BDIR and BC1. BC2 is tied high (AY-3-8910 Data Manual, 2.3).
    enum class Function : std::uint8_t { inactive, read, write, latch_address };

    // The chip follows its bus for as long as the function is held.
    virtual void drive(Function function, std::uint8_t data, Microseconds time) = 0;
    // The selected register. The chip's I/O port is on one line of the keyboard.
    virtual std::uint8_t read(int keyboard_line) = 0;
};

// The AY-3-8912, with the keyboard on its port and the listeners on its outputs.
class SoundModule : public Device, public SoundWires {
public:
    SoundModule(const sc_core::sc_module_name& name, const MachineState& state, const Backplane& backplane);

    void catch_up(Microseconds time) override;
    void save(MachineState& state) const override { state.psg = core_.state(); }
    void list_signals(ChipSignals& signals) const override { core_.list_signals(signals); }
    [[nodiscard]] Microseconds signals_steady_for() const override { return core_.until_next_step(); }

    void drive(Function function, std::uint8_t data, Microseconds time) override;
    std::uint8_t read(int keyboard_line) override;

private:
    Psg core_;
    LocalTime time_;
    const Outside& outside_;
    std::vector<StereoLevel> samples_;
};

}  // namespace tribeam
