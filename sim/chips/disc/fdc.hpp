#pragma once

// The NEC µPD765A floppy disc controller, wired as on the CPC.
//
//              +-----------+
//   D0-D7 <--> |           | --> US0, SIDE, STEP, DIR      US1 is not connected: units 2 and 3 are A and B
//      A0  --> |  µPD765A  | <-- READY, INDEX, TRK0, WPRT  WPRT is also the two-side input
//   4 MHz  --> |           | <-> data, in MFM only         INT, DRQ, DACK and TC are not used
//              +-----------+
//
// With no interrupt and no DMA, the Z80 must poll RQM and move each byte itself. Reading a sector:
//
//   phase   |  command  |  search  |        execution        | result  |
//   RQM     /\/\/\/\/\/\____________/\____/\____/\____/\______/\/\/\/\/\_
//             9 bytes               |<--->| 32 us a byte       7 bytes
//
// A byte that is not taken in time is an overrun, which makes the command fail.
//
// Sections in quotes are those of NEC's data sheet. Its times are for 8 MHz, and are doubled here. "Measured"
// marks what Kevin Thacker's acid tests record of real CPCs, where the data sheet is silent or says
// otherwise. Not modelled: single bits and the data separator, GPL in reads and writes, and the FAULT input.

#include <initializer_list>

#include "chips/disc/disc_system_state.hpp"
#include "chips/disc/fdc_registers.hpp"

namespace tribeam::upd765 {

std::uint8_t main_status(const FdcState& fdc);
bool is_executing(const FdcState& fdc);

// Works on a state that it does not own, and keeps nothing else.
class Fdc {
public:
    explicit Fdc(DiscSystemState& system) : system_{system}, fdc_{system.fdc} {}

    // The drives must be turned by the same time in between, which is at most until_next_event().
    [[nodiscard]] Microseconds until_next_event() const;
    void count_down(Microseconds elapsed);
    void do_events();

    std::uint8_t read_data();
    void write_data(std::uint8_t value);
    void notice_motor_off();
    void notice_disc_change(int drive);

private:
    using Stage = FdcState::Stage;

    // fdc.cpp: the command and result phases.
    [[nodiscard]] bool is_held_by_command() const;
    void execute();
    void sense_drive_status();
    void give_result(std::initializer_list<int> bytes);
    void end_stage();
    void finish(std::uint8_t st0);

    // fdc_seek.cpp: stepping and polling.
    void start_motion(FdcUnit::Motion motion);
    void step(int unit);
    [[nodiscard]] bool has_ready_changed(int unit) const;
    [[nodiscard]] bool has_any_ready_changed() const;
    void poll();
    void sense_interrupt_status();

    // fdc_search.cpp: from loading the head to finding a sector.
    void load_head();
    void begin_on_track();
    void begin_search();
    void await_id();
    void pass_index();
    void pass_id();

    // fdc_transfer.cpp: data fields.
    void pass_data_mark();
    void pass_data_byte();
    void take_byte(int offset);
    void pass_data_crc();
    void go_to_next_sector();
    [[nodiscard]] int bytes_to_transfer() const;

    // fdc_format.cpp
    void begin_format();
    void pass_format_byte();
    void pass_format_gap();
    [[nodiscard]] int format_position(int sector) const;

    [[nodiscard]] Command command() const { return command_of(fdc_.command[at::code]); }
    [[nodiscard]] bool has_option(std::uint8_t bit) const { return (fdc_.command[at::code] & bit) != 0; }
    [[nodiscard]] int unit() const { return fdc_.command[at::unit] & us; }
    [[nodiscard]] int side() const { return (fdc_.command[at::unit] & hd) != 0 ? 1 : 0; }
    [[nodiscard]] DriveState& drive_of(int unit) const { return system_.drives[unit % 2]; }
    [[nodiscard]] DriveState& drive() const { return drive_of(unit()); }
    [[nodiscard]] bool is_ready(int unit) const { return drive_of(unit).is_ready(system_.motor); }
    [[nodiscard]] const Track& track() const { return drive().track(side()); }
    [[nodiscard]] const Sector& sector() const { return track().sectors[fdc_.sector]; }

    void wait(Stage stage, Microseconds time) {
        fdc_.stage = stage;
        fdc_.until_event = time;
    }
    // While the track passes from one position to another.
    void wait(Stage stage, int from, int to) {
        wait(stage, drive().time_to(track(), to) - drive().time_to(track(), from));
    }

    DiscSystemState& system_;
    FdcState& fdc_;
};

}  // namespace tribeam::upd765
