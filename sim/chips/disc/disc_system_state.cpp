#include "chips/disc/disc_system_state.hpp"

#include "chips/state_table.hpp"

namespace tribeam {
namespace {

constexpr std::int64_t longest_disc_wait_us = 10'000'000;

void list_fdc_unit(StateTable& table, const std::string& name, FdcUnit& unit) {
    table.add(name + "motion", unit.motion, 0, static_cast<int>(FdcUnit::Motion::recalibrate));
    table.add(name + "pcn", unit.pcn);
    table.add(name + "ncn", unit.ncn);
    table.add(name + "steps", unit.steps);
    table.add(name + "interrupt", unit.interrupt);
    table.add(name + "was_ready", unit.was_ready);
    table.add(name + "until_step", unit.until_step, 0, longest_disc_wait_us);
}

void list_fdc(StateTable& table, FdcState& fdc) {
    table.add("fdc.srt", fdc.srt, 0, 15);
    table.add("fdc.hut", fdc.hut, 0, 15);
    table.add("fdc.hlt", fdc.hlt, 0, 127);
    table.add("fdc.non_dma", fdc.non_dma);
    table.add("fdc.stage", fdc.stage, 0, static_cast<int>(FdcState::Stage::result));
    table.add_each("fdc.command", fdc.command, 0, 255);
    table.add_each("fdc.result", fdc.result, 0, 255);
    table.add("fdc.bytes_done", fdc.bytes_done, 0, std::ssize(fdc.command) - 1);
    table.add("fdc.result_size", fdc.result_size, 0, std::ssize(fdc.result));
    table.add("fdc.data", fdc.data);
    table.add("fdc.is_requesting", fdc.is_requesting);
    table.add("fdc.c", fdc.id.c);
    table.add("fdc.h", fdc.id.h);
    table.add("fdc.r", fdc.id.r);
    table.add("fdc.n", fdc.id.n);
    table.add_each("fdc.new_id", fdc.new_id, 0, 255);
    table.add("fdc.st1", fdc.st1);
    table.add("fdc.st2", fdc.st2);
    table.add("fdc.index_pulses", fdc.index_pulses, 0, 1);
    table.add("fdc.has_seen_id", fdc.has_seen_id);
    table.add("fdc.cylinder_flags", fdc.cylinder_flags);
    table.add("fdc.scan_differs", fdc.scan_differs);
    table.add("fdc.scan_fails", fdc.scan_fails);
    table.add("fdc.overwrites_ids", fdc.overwrites_ids);
    table.add("fdc.weak_reads", fdc.weak_reads);
    table.add("fdc.sector", fdc.sector, 0, 256);
    table.add("fdc.byte", fdc.byte, 0, bytes_in_sector(8));
    table.add("fdc.until_event", fdc.until_event, 0, longest_disc_wait_us);
    table.add("fdc.until_rqm", fdc.until_rqm, 0, longest_disc_wait_us);
    table.add("fdc.until_not_busy", fdc.until_not_busy, 0, longest_disc_wait_us);
    table.add("fdc.until_head_unload", fdc.until_head_unload, 0, longest_disc_wait_us);
    table.add("fdc.until_poll", fdc.until_poll, 0, FdcState::timer_tick.count());
    for (std::size_t n = 0; n < fdc.units.size(); ++n) {
        list_fdc_unit(table, "fdc.unit" + std::to_string(n) + ".", fdc.units[n]);
    }
}

void list_drive(StateTable& table, const std::string& name, DriveState& drive) {
    constexpr std::int64_t shortest_turn_us = 180'000;
    constexpr std::int64_t longest_turn_us = 220'000;
    table.add(name + "turn_time", drive.turn_time, shortest_turn_us, longest_turn_us);
    table.add(name + "heads", drive.heads, 1, 2);
    table.add(name + "last_cylinder", drive.last_cylinder, 0, Disc::most_tracks / 2 - 1);
    table.add_bulk(name + "disc", drive.disc);
    table.add(name + "is_written", drive.is_written);
    table.add(name + "cylinder", drive.cylinder, 0, Disc::most_tracks - 1);
    table.add(name + "since_index", drive.since_index, 0, longest_turn_us - 1);
    table.add(name + "until_ready", drive.until_ready, 0, longest_disc_wait_us);
    table.add(name + "until_stopped", drive.until_stopped, 0, longest_turn_us);
    table.add_rule(name + "since_index", [&drive] { return drive.since_index < drive.turn_time; });
}

}  // namespace

void list_state(StateTable& table, DiscSystemState& state) {
    list_fdc(table, state.fdc);
    table.add("fdc.motor", state.motor);
    list_drive(table, "drive_a.", state.drives[0]);
    list_drive(table, "drive_b.", state.drives[1]);
}

void leave_as_amsdos_does(DiscSystemState& state) {
    // AMSDOS sends 03 A1 03: steps of 12 ms, and the shortest times for the head.
    state.fdc = {.srt = 10, .hut = 1, .hlt = 1, .non_dma = true};
    state.motor = true;
    for (DriveState& drive : state.drives) drive.until_ready = {};
    for (std::size_t n = 0; n < state.fdc.units.size(); ++n) {
        const DriveState& drive = state.drives[n % 2];
        state.fdc.units[n].was_ready = drive.is_ready(state.motor);
        if (n < state.drives.size()) state.fdc.units[n].pcn = drive.cylinder;
    }
}

}  // namespace tribeam
