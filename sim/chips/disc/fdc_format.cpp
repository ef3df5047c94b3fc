// "Format a Track". The chip writes from the index hole until all its sectors are done, and then fills the
// track up to the next index pulse. Sectors that need more than a turn therefore wipe out the first ones.

#include "chips/disc/fdc.hpp"

namespace tribeam::upd765 {

namespace {

constexpr Microseconds written_byte_time{32};
constexpr int bytes_in_id = 4;

// Measured, for SC and GPL.
int count_from_1_to_256(std::uint8_t count) {
    return count == 0 ? 256 : count;
}

}  // namespace

int Fdc::format_position(int sector) const {
    const int pitch = Sector::overhead + bytes_in_sector(fdc_.command[at::format_n]) +
                      count_from_1_to_256(fdc_.command[at::format_gpl]);
    return Track::first_position + sector * pitch;
}

void Fdc::begin_format() {
    Track& written = drive().track_to_write(side());
    written.length = drive().turn_time / written_byte_time;
    std::erase_if(written.sectors, [&](const Sector& old) {
        return written.is_fm || old.position + Sector::id_ends >= written.length;
    });
    written.is_fm = false;
    written.size_code = fdc_.command[at::format_n];
    written.gap3 = fdc_.command[at::format_gpl];
    written.filler = fdc_.command[at::format_d];
    written.erase(0, Track::first_position);
    // The result's ID "has no meaning". Measured: H counts a sector's blocks of 128 bytes, and R the sectors.
    fdc_.id.h = bytes_in_sector(written.size_code) / bytes_in_sector(0);
    fdc_.id.r = 0;
    fdc_.id.n = written.size_code;
    fdc_.sector = fdc_.byte = 0;
    wait(Stage::format_id, 0, Track::first_position);
}

// Each byte of the ID is asked for one byte before it is written.
void Fdc::pass_format_byte() {
    const int offset = std::min<int>(fdc_.byte, bytes_in_id);
    const int position = format_position(fdc_.sector);
    if (fdc_.is_requesting && offset < bytes_in_id) fdc_.st1 |= st1::overrun;
    if (offset > 0) fdc_.new_id[offset - 1] = fdc_.data;
    fdc_.is_requesting = offset < bytes_in_id && (fdc_.st1 & st1::overrun) == 0;
    if (offset < bytes_in_id) {
        ++fdc_.byte;
        return wait(Stage::format_id, position + offset, position + offset + 1);
    }

    Track& written = drive().track_to_write(side());
    const int field_end = position + Sector::data_begins + bytes_in_sector(fdc_.command[at::format_n]) + 2;
    // Measured: what a CPC writes in FM it cannot read back.
    if (has_option(mf)) {
        const auto [c, h, r, n] = fdc_.new_id;
        written.format_sector(position, {c, h, r, n});
    } else {
        written.erase(position, field_end - position);
    }
    const bool is_last = fdc_.sector + 1 >= count_from_1_to_256(fdc_.command[at::format_sc]);
    const int next_index = (field_end + written.length - 1) / written.length * written.length;
    const int gap_end = (fdc_.st1 & st1::overrun) != 0 ? field_end
                        : is_last                      ? next_index
                                                       : format_position(fdc_.sector + 1);
    written.erase(field_end, gap_end - field_end);
    ++fdc_.id.r;
    wait(Stage::format_gap, position + offset, gap_end);
}

void Fdc::pass_format_gap() {
    if ((fdc_.st1 & st1::overrun) != 0) return finish(st0::abnormal);
    if (fdc_.sector + 1 >= count_from_1_to_256(fdc_.command[at::format_sc])) return finish(st0::normal);
    if (!is_ready(unit())) return finish(st0::abnormal | st0::nr);
    ++fdc_.sector;
    fdc_.byte = 0;
    pass_format_byte();
}

}  // namespace tribeam::upd765
