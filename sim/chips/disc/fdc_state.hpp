#pragma once

#include <array>
#include <cstdint>

#include "chips/disc/track.hpp"
#include "chips/time.hpp"

namespace tribeam {

// What the µPD765A keeps for each of the four drives that it can select.
struct FdcUnit {
    enum class Motion : std::uint8_t { none, seek, recalibrate };

    Motion motion = Motion::none;
    std::uint8_t pcn = 0;        // present cylinder number
    std::uint8_t ncn = 0;        // new cylinder number
    std::uint8_t steps = 0;      // that a recalibration has made
    std::uint8_t interrupt = 0;  // the ST0 that waits for Sense Interrupt Status, or 0
    bool was_ready = false;      // when it was last polled
    Microseconds until_step{};

    bool operator==(const FdcUnit&) const = default;
};

struct FdcState {
    // The execution phase is cut into stages, each of which ends when `until_event` runs out.
    enum class Stage : std::uint8_t {
        command,
        head_load,
        to_first_index,  // where Read a Track and Format begin
        to_index,        // searching, with no more IDs in this turn
        to_id,           // searching, until the end of the next ID
        to_data_mark,
        data,
        data_crc,
        format_id,
        format_gap,
        ending,  // the last of the execution phase
        to_result,
        result,
    };

    // The chip's timers count these: 1.024 ms at 8 MHz, and the CPC gives it 4.
    static constexpr Microseconds timer_tick{2048};

    // Set by Specify. At power-on the chip is in DMA mode, with the slowest steps.
    std::uint8_t srt = 0;  // step rate time
    std::uint8_t hut = 0;  // head unload time
    std::uint8_t hlt = 0;  // head load time
    bool non_dma = false;

    Stage stage = Stage::command;
    std::array<std::uint8_t, 9> command{};
    std::array<std::uint8_t, 7> result{};
    std::uint8_t bytes_done = 0;  // of the command, or of the result
    std::uint8_t result_size = 0;
    std::uint8_t data = 0;
    bool is_requesting = false;  // a byte of the execution phase waits for the processor

    SectorId id{};                         // the ID register
    std::array<std::uint8_t, 4> new_id{};  // what Format is to write next
    std::uint8_t st1 = 0;
    std::uint8_t st2 = 0;
    std::uint8_t index_pulses = 0;    // in this search
    bool has_seen_id = false;         // in this search
    std::uint8_t cylinder_flags = 0;  // ST2's WC and BC, which count only if the search fails
    bool scan_differs = false;
    bool scan_fails = false;
    bool overwrites_ids = false;  // this write may be longer than the room that its sector has
    std::uint8_t weak_reads = 0;  // chooses among a weak sector's readings
    std::uint16_t sector = 0;     // its place on the track, or the number that Format has written
    std::uint16_t byte = 0;       // of the data field, or of the ID that Format is given

    Microseconds until_event{};
    Microseconds until_rqm{};       // after a byte of a command or result
    Microseconds until_not_busy{};  // after a seek is given
    Microseconds until_head_unload{};
    Microseconds until_poll = timer_tick;
    std::array<FdcUnit, 4> units{};

    bool operator==(const FdcState&) const = default;
};

}  // namespace tribeam
