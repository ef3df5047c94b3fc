// What the commands that use the head do first: load it, and read IDs until the wanted one passes.

#include "chips/disc/fdc.hpp"

namespace tribeam::upd765 {

void Fdc::load_head() {
    fdc_.st1 = fdc_.st2 = 0;
    if (bytes_in(command()) > at::eot) {
        fdc_.id = {fdc_.command[at::c], fdc_.command[at::h], fdc_.command[at::r], fdc_.command[at::n]};
    }
    if (!is_ready(unit())) return finish(st0::abnormal | st0::nr);
    if ((is_write(command()) || command() == Command::format_track) && drive().is_write_protected()) {
        fdc_.st1 = st1::nw;
        return finish(st0::abnormal);
    }
    // Measured: even with the head loaded, EXM takes this long to rise. Cosa Nostra's loader counts on that.
    constexpr Microseconds set_up_time{140};
    if (fdc_.until_head_unload > Microseconds{}) return wait(Stage::head_load, set_up_time);
    // "Specify": in units of 2 ms. A counter that starts at 0 goes all the way round.
    wait(Stage::head_load, (fdc_.hlt == 0 ? 128 : fdc_.hlt) * 2 * FdcState::timer_tick);
}

void Fdc::begin_on_track() {
    if (command() != Command::read_track && command() != Command::format_track) return begin_search();
    // Measured: Read a Track counts its sectors in R, from 1, whatever R it is given.
    fdc_.id.r = 1;
    wait(Stage::to_first_index, drive().until_index());
}

void Fdc::begin_search() {
    if (!is_ready(unit())) return finish(st0::abnormal | st0::nr);
    fdc_.index_pulses = 0;
    fdc_.has_seen_id = false;
    fdc_.cylinder_flags = 0;
    await_id();
}

void Fdc::await_id() {
    const Track& passing = track();
    const Microseconds now = drive().since_index;
    const auto next = std::ranges::find_if(passing.sectors, [&](const Sector& sector) {
        return drive().time_to(passing, sector.position) >= now;
    });
    // Measured: the CPC's data separator finds nothing in FM.
    if (next == passing.sectors.end() || passing.is_fm || !has_option(mf)) {
        return wait(Stage::to_index, drive().until_index());
    }
    fdc_.sector = next - passing.sectors.begin();
    wait(Stage::to_id, drive().time_to(passing, next->position + Sector::id_ends) - now);
}

// "Read Data", "Read ID": the search ends at the second index pulse.
void Fdc::pass_index() {
    if (fdc_.index_pulses == 0) {
        fdc_.index_pulses = 1;
        return await_id();
    }
    fdc_.st1 |= fdc_.has_seen_id ? st1::nd : st1::ma;
    fdc_.st2 |= fdc_.cylinder_flags;
    finish(st0::abnormal);
}

void Fdc::pass_id() {
    const Sector& found = sector();
    fdc_.has_seen_id = true;
    if (command() == Command::read_id) {
        fdc_.id = found.id;
        if (found.has_id_error) fdc_.st1 |= st1::de | st1::nd;
        return finish(found.has_id_error ? st0::abnormal : st0::normal);
    }
    if (command() == Command::read_track) {
        // "Read a Track": it notes a wrong ID or CRC, and reads on.
        if (found.id != fdc_.id) fdc_.st1 |= st1::nd;
        if (found.has_id_error) fdc_.st1 |= st1::de;
    } else if (found.id != fdc_.id) {
        // Measured: BC comes without WC.
        if (found.id.c != fdc_.id.c) fdc_.cylinder_flags |= found.id.c == 0xff ? st2::bc : st2::wc;
        return await_id();
    } else if (found.has_id_error) {
        fdc_.st1 |= st1::de;
        return finish(st0::abnormal);
    }
    wait(Stage::to_data_mark, found.position + Sector::id_ends, found.position + Sector::data_begins - 1);
}

}  // namespace tribeam::upd765
