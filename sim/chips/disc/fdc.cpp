#include "chips/disc/fdc.hpp"

namespace tribeam::upd765 {

namespace {

// "Processor Interface": RQM is to be read 12 µs after a byte. The application note gives 2 to 50 µs.
constexpr Microseconds handshake_time{12};
// The least of those, doubled. The chip has not yet taken a byte from its data register, so another replaces
// it. Every Second Counts sends it two stray bytes that fast.
constexpr Microseconds fetch_time{4};
// Measured: after a result byte, RQM is back for a loop that looks 11 µs later.
constexpr Microseconds result_handshake_time{10};
// Measured: from a sector's CRC to the end of the execution phase, and from there to the first result.
constexpr Microseconds ending_time{88};
constexpr Microseconds result_time{20};

}  // namespace

bool is_executing(const FdcState& fdc) {
    return fdc.stage != FdcState::Stage::command && fdc.stage != FdcState::Stage::result;
}

// "Main Status Register".
std::uint8_t main_status(const FdcState& fdc) {
    int status = 0;
    for (std::size_t n = 0; n < fdc.units.size(); ++n) {
        // "Seek": a drive is busy until Sense Interrupt Status reports the end.
        const FdcUnit& unit = fdc.units[n];
        if (unit.motion != FdcUnit::Motion::none || (unit.interrupt & st0::se) != 0) status |= 1 << n;
    }
    const Command command = command_of(fdc.command[at::code]);
    const int rqm = fdc.until_rqm == Microseconds{} ? msr::rqm : 0;
    switch (fdc.stage) {
    case FdcState::Stage::command:
        return status | rqm | (fdc.bytes_done > 0 || fdc.until_not_busy > Microseconds{} ? msr::cb : 0);
    case FdcState::Stage::result: return status | rqm | msr::dio | msr::cb;
    // Measured: EXM rises only when the head is loaded.
    case FdcState::Stage::head_load:
    case FdcState::Stage::to_result: return status | msr::cb;
    default:
        // Measured: Read ID sets EXM in DMA mode too.
        if (!fdc.non_dma && command != Command::read_id) return status | msr::cb;
        return status | (fdc.is_requesting ? msr::rqm : 0) | (takes_data(command) ? 0 : msr::dio) | msr::exm |
               msr::cb;
    }
}

// "Polling Feature": the chip neither polls nor steps during a read or write. Measured: that lasts from the
// command's first byte to the result's last.
bool Fdc::is_held_by_command() const {
    return (fdc_.stage != Stage::command || fdc_.bytes_done > 0) && uses_head(command());
}

Microseconds Fdc::until_next_event() const {
    Microseconds time = is_executing(fdc_) ? fdc_.until_event : Microseconds::max();
    if (is_held_by_command()) return time;
    for (const FdcUnit& unit : fdc_.units) {
        if (unit.motion != FdcUnit::Motion::none) time = std::min(time, unit.until_step);
    }
    return has_any_ready_changed() ? std::min(time, fdc_.until_poll) : time;
}

void Fdc::count_down(Microseconds elapsed) {
    const auto count = [elapsed](Microseconds& time) { time -= std::min(time, elapsed); };
    count(fdc_.until_rqm);
    count(fdc_.until_not_busy);
    count(is_executing(fdc_) ? fdc_.until_event : fdc_.until_head_unload);
    if (is_held_by_command()) return;
    for (FdcUnit& unit : fdc_.units) count(unit.until_step);
    if (has_any_ready_changed()) count(fdc_.until_poll);
}

void Fdc::do_events() {
    if (is_executing(fdc_) && fdc_.until_event == Microseconds{}) end_stage();
    if (is_held_by_command()) return;
    for (int n = 0; n < std::ssize(fdc_.units); ++n) {
        if (fdc_.units[n].motion != FdcUnit::Motion::none && fdc_.units[n].until_step == Microseconds{})
            step(n);
    }
    if (fdc_.until_poll == Microseconds{}) poll();
}

std::uint8_t Fdc::read_data() {
    if (fdc_.stage == Stage::result) {
        if (fdc_.bytes_done < fdc_.result_size) fdc_.data = fdc_.result[fdc_.bytes_done++];
        fdc_.until_rqm = result_handshake_time;
        if (fdc_.bytes_done >= fdc_.result_size) {
            fdc_.stage = Stage::command;
            fdc_.bytes_done = 0;
        }
    } else if (fdc_.non_dma) {
        fdc_.is_requesting = false;
    }
    return fdc_.data;
}

void Fdc::write_data(std::uint8_t value) {
    if (fdc_.stage == Stage::result) return;
    fdc_.data = value;
    if (is_executing(fdc_)) {
        if (fdc_.non_dma) fdc_.is_requesting = false;
        return;
    }
    if (fdc_.bytes_done > 0 && handshake_time - fdc_.until_rqm <= fetch_time) --fdc_.bytes_done;
    fdc_.command[fdc_.bytes_done++] = value;
    fdc_.until_rqm = handshake_time;
    if (fdc_.bytes_done < bytes_in(command())) return;
    fdc_.bytes_done = 0;
    execute();
}

void Fdc::execute() {
    switch (command()) {
    case Command::invalid: return give_result({st0::invalid});
    case Command::specify:
        fdc_.srt = fdc_.command[1] >> 4;
        fdc_.hut = fdc_.command[1] & 15;
        fdc_.hlt = fdc_.command[2] >> 1;
        fdc_.non_dma = (fdc_.command[2] & 1) != 0;
        return;
    case Command::sense_drive_status: return sense_drive_status();
    case Command::sense_interrupt_status: return sense_interrupt_status();
    case Command::seek: return start_motion(FdcUnit::Motion::seek);
    case Command::recalibrate: return start_motion(FdcUnit::Motion::recalibrate);
    default: return load_head();
    }
}

void Fdc::sense_drive_status() {
    give_result({(fdc_.command[at::unit] & (hd | us)) |
                 (drive().is_write_protected() ? st3::wp | st3::ts : 0) | (is_ready(unit()) ? st3::ry : 0) |
                 (drive().cylinder == 0 ? st3::t0 : 0)});
}

void Fdc::give_result(std::initializer_list<int> bytes) {
    std::ranges::copy(bytes, fdc_.result.begin());
    fdc_.result_size = bytes.size();
    fdc_.bytes_done = 0;
    fdc_.stage = Stage::result;
}

void Fdc::end_stage() {
    // Only a snapshot that was changed by hand can fail these.
    const bool is_in_sector = fdc_.stage >= Stage::to_id && fdc_.stage <= Stage::data_crc;
    if ((is_in_sector && fdc_.sector >= track().sectors.size()) ||
        (fdc_.stage < Stage::ending && !drive().disc)) {
        return finish(st0::abnormal | st0::nr);
    }
    switch (fdc_.stage) {
    case Stage::head_load: return begin_on_track();
    case Stage::to_first_index: return command() == Command::format_track ? begin_format() : begin_search();
    case Stage::to_index: return pass_index();
    case Stage::to_id: return pass_id();
    case Stage::to_data_mark: return pass_data_mark();
    case Stage::data: return pass_data_byte();
    case Stage::data_crc: return pass_data_crc();
    case Stage::format_id: return pass_format_byte();
    case Stage::format_gap: return pass_format_gap();
    case Stage::ending: return wait(Stage::to_result, result_time);
    default: fdc_.stage = Stage::result;
    }
}

void Fdc::finish(std::uint8_t st0) {
    const bool has_begun = fdc_.stage > Stage::head_load;
    give_result({st0 | (fdc_.command[at::unit] & (hd | us)), fdc_.st1, fdc_.st2, fdc_.id.c, fdc_.id.h,
                 fdc_.id.r, fdc_.id.n});
    fdc_.is_requesting = false;
    if (!has_begun) return wait(Stage::to_result, result_time);
    // "Specify": in units of 16 ms. A counter that starts at 0 goes all the way round.
    fdc_.until_head_unload = (fdc_.hut == 0 ? 16 : fdc_.hut) * 16 * FdcState::timer_tick;
    wait(Stage::ending, ending_time);
}

// Measured: the disc coasts to the end of a data field, and a search ends with NR but not "ready changed".
void Fdc::notice_motor_off() {
    if (fdc_.stage >= Stage::head_load && fdc_.stage <= Stage::to_id) finish(st0::abnormal | st0::nr);
}

void Fdc::notice_disc_change(int drive) {
    if (fdc_.stage >= Stage::head_load && fdc_.stage < Stage::ending && unit() % 2 == drive) {
        finish(st0::ready_changed | st0::nr);
    }
}

}  // namespace tribeam::upd765
