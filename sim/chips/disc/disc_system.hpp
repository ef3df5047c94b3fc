#pragma once

#include "chips/chip_signals.hpp"
#include "chips/disc/disc_system_state.hpp"

namespace tribeam {

// The CPC's disc interface: a µPD765A (see fdc.hpp), the motor's latch, and drives A and B.
class DiscSystem {
public:
    explicit DiscSystem(const DiscSystemState& state = {}) : state_{state} {}

    void run(Microseconds elapsed);

    void set_motor(bool on);
    [[nodiscard]] std::uint8_t read_status() const;
    std::uint8_t read_data();
    void write_data(std::uint8_t value);

    // Drive 0 is A. With no disc, it takes out the one that is there.
    void insert(int drive, std::optional<Disc> disc);

    // Seeking, searching or transferring.
    [[nodiscard]] bool is_busy() const;
    // The motors are off, and the controller waits for a command.
    [[nodiscard]] bool is_at_rest() const;
    [[nodiscard]] const DiscSystemState& state() const { return state_; }
    void list_signals(ChipSignals& signals) const;

private:
    DiscSystemState state_;
};

}  // namespace tribeam
