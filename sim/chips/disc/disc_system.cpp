#include "chips/disc/disc_system.hpp"

#include <utility>

#include "chips/disc/fdc.hpp"

namespace tribeam {

using upd765::Fdc;

// From event to event, so that the cost does not grow with the time.
void DiscSystem::run(Microseconds elapsed) {
    Fdc fdc{state_};
    while (elapsed > Microseconds{}) {
        Microseconds step = std::min(elapsed, fdc.until_next_event());
        for (const DriveState& drive : state_.drives) {
            const Microseconds until_change = state_.motor ? drive.until_ready : drive.until_stopped;
            if (drive.disc && until_change > Microseconds{}) step = std::min(step, until_change);
        }
        fdc.count_down(step);
        for (DriveState& drive : state_.drives) {
            if (drive.is_turning(state_.motor)) drive.turn(step);
        }
        fdc.do_events();
        elapsed -= step;
    }
}

void DiscSystem::set_motor(bool on) {
    if (on == state_.motor) return;
    state_.motor = on;
    for (DriveState& drive : state_.drives) {
        if (!drive.disc) continue;
        if (!on) {
            drive.start_coasting();
        } else if (std::exchange(drive.until_stopped, {}) == Microseconds{}) {
            drive.start_turning();
        }
    }
    if (!on) Fdc{state_}.notice_motor_off();
}

std::uint8_t DiscSystem::read_status() const {
    return upd765::main_status(state_.fdc);
}

std::uint8_t DiscSystem::read_data() {
    return Fdc{state_}.read_data();
}

void DiscSystem::write_data(std::uint8_t value) {
    Fdc{state_}.write_data(value);
}

void DiscSystem::insert(int drive, std::optional<Disc> disc) {
    Fdc{state_}.notice_disc_change(drive);
    DriveState& changed = state_.drives.at(drive);
    changed.disc = std::move(disc);
    changed.is_written = false;
    changed.until_stopped = {};
    changed.start_turning();
}

bool DiscSystem::is_busy() const {
    return upd765::is_executing(state_.fdc) || std::ranges::any_of(state_.fdc.units, [](const FdcUnit& unit) {
               return unit.motion != FdcUnit::Motion::none;
           });
}

bool DiscSystem::is_at_rest() const {
    return !state_.motor && read_status() == upd765::msr::rqm;
}

void DiscSystem::list_signals(ChipSignals& signals) const {
    using namespace upd765;
    constexpr Microseconds index_pulse{4000};
    const FdcState& fdc = state_.fdc;
    const std::uint8_t status = read_status();
    const int unit = fdc.command[at::unit] & us;
    const DriveState& drive = state_.drives[unit % 2];
    const auto add = [&](const char* name, int bits, std::uint32_t value) {
        signals.push_back({name, bits, value});
    };
    const auto add_flag = [&](const char* name, bool is_set) { add(name, 1, is_set ? 1 : 0); };

    add("fdc.msr", 8, status);
    add_flag("fdc.rqm", (status & msr::rqm) != 0);
    add_flag("fdc.dio", (status & msr::dio) != 0);
    add_flag("fdc.exm", (status & msr::exm) != 0);
    add_flag("fdc.busy", (status & msr::cb) != 0);
    add("fdc.command", 8, fdc.command[at::code]);
    add("fdc.data", 8, fdc.data);
    add("fdc.c", 8, fdc.id.c);
    add("fdc.h", 8, fdc.id.h);
    add("fdc.r", 8, fdc.id.r);
    add("fdc.n", 8, fdc.id.n);
    add("fdc.st0", 8, fdc.result[0]);
    add("fdc.st1", 8, fdc.st1);
    add("fdc.st2", 8, fdc.st2);
    add("fdc.unit", 2, unit);
    add_flag("fdc.motor", state_.motor);
    add_flag("fdc.ready", drive.is_ready(state_.motor));
    add_flag("fdc.index", state_.motor && drive.disc && drive.since_index < index_pulse);
    add("fdc.cylinder_a", 8, state_.drives[0].cylinder);
    add("fdc.cylinder_b", 8, state_.drives[1].cylinder);
}

}  // namespace tribeam
