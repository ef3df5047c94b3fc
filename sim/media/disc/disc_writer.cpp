#include "chips/disc/fdc_registers.hpp"
#include "media/disc/disc_image.hpp"
#include "media/disc/dsk_format.hpp"
#include "media/disc/track_layout.hpp"

namespace tribeam {
namespace {

void append_dsk_text(Bytes& file, std::string_view text) {
    file.insert(file.end(), text.begin(), text.end());
}

void append_dsk_word(Bytes& file, std::size_t value) {
    file.push_back(value & 0xff);
    file.push_back(value >> 8);
}

void append_sector_entry(Bytes& block, const Sector& sector) {
    using namespace upd765;
    block.insert(block.end(), {sector.id.c, sector.id.h, sector.id.r, sector.id.n});
    block.push_back((sector.has_id_error || sector.has_data_error ? st1::de : 0) |
                    (sector.lacks_data_mark ? st1::ma : 0));
    // The controller stops at a bad ID, and never learns about the data.
    block.push_back((sector.is_deleted ? st2::cm : 0) |
                    (sector.has_data_error && !sector.has_id_error ? st2::dd : 0) |
                    (sector.lacks_data_mark ? st2::md : 0));
    append_dsk_word(block, sector.data.size());
}

Bytes track_block(const Track& track, int cylinder, int side) {
    Bytes block;
    if (track == Track{}) return block;
    append_dsk_text(block, dsk::track_signature);
    block.resize(dsk::track_at::sector_list);
    block[dsk::track_at::cylinder] = cylinder;
    block[dsk::track_at::side] = side;
    block[dsk::track_at::recording_mode] = track.is_fm ? dsk::fm_recording : 0;
    block[dsk::track_at::size_code] = track.size_code;
    block[dsk::track_at::sectors] = track.sectors.size();
    block[dsk::track_at::gap3] = track.gap3;
    block[dsk::track_at::filler] = track.filler;
    for (const Sector& sector : track.sectors) append_sector_entry(block, sector);
    block.resize(track.header_bytes());
    for (const Sector& sector : track.sectors)
        block.insert(block.end(), sector.data.begin(), sector.data.end());
    block.resize(dsk::whole_pages(block.size()));
    return block;
}

bool has_usual_layout(const Track& track) {
    Track usual = track;
    lay_out(usual);
    return usual == track;
}

}  // namespace

Bytes encode_disc(const Disc& disc) {
    Bytes file;
    append_dsk_text(file, dsk::extended_signature);
    append_dsk_text(file, disc.creator.substr(0, dsk::disc_at::cylinders - dsk::disc_at::creator));
    file.resize(dsk::page);
    file[dsk::disc_at::cylinders] = disc.cylinders();
    file[dsk::disc_at::sides] = disc.sides();

    Bytes offsets;
    append_dsk_text(offsets, dsk::offsets_signature);
    bool needs_offsets = false;
    for (int n = 0; n < disc.cylinders() * disc.sides(); ++n) {
        const Track& track = disc.track(n / disc.sides(), n % disc.sides());
        const Bytes block = track_block(track, n / disc.sides(), n % disc.sides());
        file[dsk::disc_at::track_sizes + n] = block.size() / dsk::page;
        file.insert(file.end(), block.begin(), block.end());

        append_dsk_word(offsets, track.length);
        for (const Sector& sector : track.sectors) append_dsk_word(offsets, sector.position);
        needs_offsets = needs_offsets || !has_usual_layout(track);
    }
    if (needs_offsets) file.insert(file.end(), offsets.begin(), offsets.end());
    if (disc.is_write_protected) append_dsk_text(file, dsk::protection_signature);
    return file;
}

}  // namespace tribeam
