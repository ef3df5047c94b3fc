// The data fields of the reads, writes and scans, a byte at a time.

#include "chips/disc/fdc.hpp"

namespace tribeam::upd765 {

namespace {

// "Read Deleted Data": the two reads differ in the mark that they expect.
bool has_other_mark(Command command, const Sector& sector) {
    return !is_write(command) && sector.is_deleted != (command == Command::read_deleted_data);
}

// Where the request for a byte is made: after the byte has been read, or before it is written.
int request_position(Command command, const Sector& sector, int offset) {
    return sector.position + Sector::data_begins + offset + (is_write(command) ? -1 : 1);
}

}  // namespace

// "Read Data": with N = 0 the bytes beyond DTL do not pass to the processor.
int Fdc::bytes_to_transfer() const {
    const int size = bytes_in_sector(fdc_.id.n);
    const int dtl = fdc_.command[at::dtl];
    return fdc_.id.n == 0 && dtl != 0 && !is_scan(command()) ? std::min(dtl, size) : size;
}

void Fdc::pass_data_mark() {
    fdc_.byte = 0;
    fdc_.scan_differs = fdc_.scan_fails = false;
    if (is_write(command())) {
        // A sector that was sound has room for its data, even where an image's places are only guessed.
        fdc_.overwrites_ids = sector().has_data_error || sector().lacks_data_mark;
        drive().track_to_write(side()).open_field(fdc_.sector, command() == Command::write_deleted_data);
        return pass_data_byte();
    }
    if (sector().lacks_data_mark) {
        fdc_.st1 |= st1::ma;
        fdc_.st2 |= st2::md;
        return finish(st0::abnormal);
    }
    if (has_other_mark(command(), sector())) {
        fdc_.st2 |= st2::cm;
        // Measured: Read a Track skips too.
        if (has_option(sk)) return go_to_next_sector();
    }
    if (sector().readings() > 1) ++fdc_.weak_reads;
    wait(Stage::data, sector().position + Sector::data_begins - 1, request_position(command(), sector(), 0));
}

// The processor has until the next byte is due (application note, on the time between interrupts). Measured:
// after an overrun the chip goes on to the end of the field without it.
void Fdc::pass_data_byte() {
    const int offset = fdc_.byte;
    const int size = bytes_in_sector(fdc_.id.n);
    const int wanted = bytes_to_transfer();
    // "Differences between µPD765A and µPD765B": only a scan notices an overrun on the last byte.
    if (fdc_.is_requesting && (offset < wanted || is_scan(command()))) fdc_.st1 |= st1::overrun;
    if (offset > 0 && takes_data(command())) take_byte(offset - 1);

    fdc_.is_requesting = offset < wanted && (fdc_.st1 & st1::overrun) == 0;
    const int here = request_position(command(), sector(), offset);
    if (offset >= size)
        return wait(Stage::data_crc, here, sector().position + Sector::data_begins + offset + 2);
    if (fdc_.is_requesting && !takes_data(command())) {
        fdc_.data = track().field_byte(sector(), fdc_.weak_reads, offset);
    }
    ++fdc_.byte;
    wait(Stage::data, here, here + 1);
}

// Measured: after an overrun a write goes on with whatever the data register holds.
void Fdc::take_byte(int offset) {
    if (is_write(command())) {
        std::vector<std::uint8_t>& data = drive().track_to_write(side()).sectors[fdc_.sector].data;
        if (offset < std::ssize(data)) data[offset] = offset < bytes_to_transfer() ? fdc_.data : 0;
        return;
    }
    // "Scan Commands". Measured: &FF matches anything only when it comes from the processor.
    const std::uint8_t on_disc = track().field_byte(sector(), fdc_.weak_reads, offset);
    if (fdc_.data == 0xff || fdc_.data == on_disc) return;
    fdc_.scan_differs = true;
    if (command() != (on_disc < fdc_.data ? Command::scan_low_or_equal : Command::scan_high_or_equal)) {
        fdc_.scan_fails = true;
    }
}

void Fdc::pass_data_crc() {
    const int size = bytes_in_sector(fdc_.id.n);
    const bool is_last = has_other_mark(command(), sector()) && command() != Command::read_track;
    if (is_write(command())) {
        Track& written = drive().track_to_write(side());
        written.sectors[fdc_.sector].has_data_error = false;
        if (fdc_.overwrites_ids) written.erase(sector().position + Sector::data_begins, size + 2);
    } else if (!track().crc_holds(sector(), size)) {
        fdc_.st1 |= st1::de;
        fdc_.st2 |= st2::dd;
        if (command() != Command::read_track) {
            // Measured: the error hides an overrun.
            fdc_.st1 &= ~st1::overrun;
            return finish(st0::abnormal);
        }
    }
    if ((fdc_.st1 & st1::overrun) != 0) return finish(st0::abnormal);

    // "Scan Commands", table 4.
    if (is_scan(command()) && (!fdc_.scan_fails || is_last)) {
        fdc_.st2 |= fdc_.scan_fails ? st2::sn : fdc_.scan_differs ? 0 : st2::sh;
        return finish(st0::normal);
    }
    // Measured: a sector with the other mark ends the command normally, and R stays.
    if (is_last) return finish(st0::normal);
    go_to_next_sector();
}

void Fdc::go_to_next_sector() {
    if (fdc_.id.r != fdc_.command[at::eot]) {
        fdc_.id.r += is_scan(command()) ? fdc_.command[at::stp] : 1;
        return begin_search();
    }
    // Measured: an odd H counts as side 1, and Read a Track heeds MT too.
    if (has_option(mt) && side() == 0 && fdc_.id.h % 2 == 0) {
        fdc_.command[at::unit] |= hd;
        fdc_.id.h ^= 1;
        fdc_.id.r = 1;
        return begin_search();
    }
    if (is_scan(command())) {
        fdc_.st2 |= st2::sn;
        return finish(st0::normal);
    }
    // Only TC ends a transfer normally, and the CPC has none. Table 2 of "Read Data" is for that ending.
    // Measured: without it the ID stays that of the last sector.
    fdc_.st1 |= st1::en;
    finish(st0::abnormal);
}

}  // namespace tribeam::upd765
