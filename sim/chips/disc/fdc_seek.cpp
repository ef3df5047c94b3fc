// Seek, Recalibrate, Sense Interrupt Status, and the polling of the READY lines.

#include <utility>

#include "chips/disc/fdc.hpp"

namespace tribeam::upd765 {

// Measured: the first step is made at once, and a new command takes over from one that has not ended.
void Fdc::start_motion(FdcUnit::Motion motion) {
    // Measured: CB outlasts the command's last byte.
    fdc_.until_not_busy = Microseconds{40};
    FdcUnit& moved = fdc_.units[unit()];
    moved.motion = motion;
    moved.interrupt = 0;
    moved.steps = 0;
    if (motion == FdcUnit::Motion::seek) {
        // Measured: NCN passes through the ID register, where a later result may show it.
        moved.ncn = fdc_.id.c = fdc_.command[at::ncn];
    } else {
        moved.pcn = 0;
    }
    step(unit());
}

// "Seek" and "Recalibrate". The end is noticed one step time after the last step.
void Fdc::step(int unit) {
    constexpr int most_recalibration_steps = 77;
    FdcUnit& moved = fdc_.units[unit];
    DriveState& drive = drive_of(unit);
    const auto end = [&](int flags) {
        moved.motion = FdcUnit::Motion::none;
        moved.until_step = {};
        moved.interrupt = st0::se | flags | unit;
    };

    // Measured: a recalibration that loses READY on its way also sets EC.
    if (!is_ready(unit)) return end(st0::abnormal | st0::nr | (moved.steps > 0 ? st0::ec : 0));
    if (moved.motion == FdcUnit::Motion::seek) {
        if (moved.pcn == moved.ncn) return end(st0::normal);
        const bool inwards = moved.pcn < moved.ncn;
        moved.pcn += inwards ? 1 : -1;
        drive.step(inwards);
    } else {
        if (drive.cylinder == 0) return end(st0::normal);
        if (moved.steps >= most_recalibration_steps) return end(st0::abnormal | st0::ec);
        ++moved.steps;
        drive.step(false);
    }
    moved.until_step = (16 - fdc_.srt) * FdcState::timer_tick;
}

// Measured: the end of a seek is not overwritten.
bool Fdc::has_ready_changed(int unit) const {
    const FdcUnit& polled = fdc_.units[unit];
    return polled.was_ready != is_ready(unit) && polled.motion == FdcUnit::Motion::none &&
           (polled.interrupt & st0::se) == 0;
}

bool Fdc::has_any_ready_changed() const {
    return has_ready_changed(0) || has_ready_changed(1) || has_ready_changed(2) || has_ready_changed(3);
}

// "Polling Feature". Its timer runs only while there is a change to find, so that an idle chip stands still.
void Fdc::poll() {
    fdc_.until_poll = FdcState::timer_tick;
    for (int n = 0; n < std::ssize(fdc_.units); ++n) {
        if (!has_ready_changed(n)) continue;
        fdc_.units[n].was_ready = is_ready(n);
        fdc_.units[n].interrupt = st0::ready_changed | (is_ready(n) ? 0 : st0::nr) | n;
    }
}

// "Sense Interrupt Status": with no interrupt waiting it is an invalid command.
void Fdc::sense_interrupt_status() {
    for (FdcUnit& unit : fdc_.units) {
        if (unit.interrupt != 0) return give_result({std::exchange(unit.interrupt, 0), unit.pcn});
    }
    give_result({st0::invalid});
}

}  // namespace tribeam::upd765
