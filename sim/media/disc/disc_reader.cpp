#include <array>
#include <numeric>

#include "chips/disc/fdc_registers.hpp"
#include "media/disc/disc_image.hpp"
#include "media/disc/dsk_format.hpp"
#include "media/disc/track_layout.hpp"

namespace tribeam {
namespace {

// Programs spell the rest of each signature in their own ways.
bool is_extended_dsk(ByteView file) {
    return starts_with(file, dsk::extended_signature.substr(0, 12));
}
bool is_dsk(ByteView file) {
    return starts_with(file, dsk::standard_signature) || is_extended_dsk(file);
}
bool is_track_header(ByteView bytes) {
    return starts_with(bytes, dsk::track_signature.substr(0, 10));
}

// Empty if it is none that we know.
std::string_view foreign_disc_format(ByteView file) {
    using namespace std::string_view_literals;
    constexpr std::string_view caps = "CAPS\0\0\0\x0c"sv;
    constexpr std::size_t caps_record = 12;
    if (starts_with(file, caps)) {
        return file.size() > caps_record && starts_with(file.subspan(caps_record), "DATA") ? "a CT-RAW"
                                                                                           : "an IPF";
    }
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> others{
        {{"HXCPICFE", "an HFE"},
         {"HXCHFEV3", "an HFE"},
         {"HXCMFM\0"sv, "an HxC MFM"},
         {"MAMEFLOPPYIMAGE", "an MFI"},
         {"MESSFLOPPYIMAGE", "an MFI"},
         {"LBS\1DSK", "an LDBS"}}};
    for (const auto& [signature, format] : others) {
        if (starts_with(file, signature)) return format;
    }
    return {};
}

// ST1 and ST2 are what the controller said when the sector was read for the image.
Sector sector_of(ByteView entry) {
    using namespace upd765;
    const auto has = [&](std::size_t status, int flag) { return (entry[status] & flag) != 0; };
    return {.id = {entry[dsk::sector_at::c], entry[dsk::sector_at::h], entry[dsk::sector_at::r],
                   entry[dsk::sector_at::n]},
            .is_deleted = has(dsk::sector_at::st2, st2::cm),
            .has_id_error = has(dsk::sector_at::st1, st1::de) && !has(dsk::sector_at::st2, st2::dd),
            .has_data_error = has(dsk::sector_at::st2, st2::dd),
            .lacks_data_mark = has(dsk::sector_at::st1, st1::ma) || has(dsk::sector_at::st2, st2::md)};
}

class DskReader {
public:
    DskReader(const std::string& name, ByteView file)
        : file_{name, file}, header_{file_.take(dsk::page, "the disc's header")} {}

    Disc read(const std::string& name, const Warn& warn) {
        const int cylinders = header_[dsk::disc_at::cylinders];
        const int sides = header_[dsk::disc_at::sides];
        if (cylinders * sides == 0 || sides > 2 || cylinders * sides > Disc::most_tracks) {
            throw file_.error(fmt::format("no disc has {} tracks on {} sides", cylinders, sides));
        }
        std::vector<Track> tracks(cylinders * sides);
        for (std::size_t n = 0; n < tracks.size(); ++n) {
            // Some headers count tracks that the file leaves out.
            if (n > 0 && is_past_tracks(file_.rest()) && declared_size(n) > 0) {
                warn(fmt::format("{}: cut short after {} of its {} tracks; the rest are unformatted", name, n,
                                 tracks.size()));
                break;
            }
            tracks[n] = read_track(fmt::format("track {}", n / sides), declared_size(n));
        }
        if (starts_with(file_.rest(), offsets_start)) read_offsets(tracks);

        Disc disc{cylinders, sides};
        disc.is_extended = is_extended_dsk(header_);
        disc.creator = label_of(header_.first(dsk::disc_at::cylinders).subspan(dsk::disc_at::creator));
        disc.is_write_protected = starts_with(file_.rest(), dsk::protection_signature);
        for (int n = 0; n < cylinders * sides; ++n) {
            if (tracks[n] != Track{}) disc.track_to_change(n / sides, n % sides) = std::move(tracks[n]);
        }
        return disc;
    }

private:
    static constexpr std::string_view offsets_start = dsk::offsets_signature.substr(0, 13);

    static bool is_past_tracks(ByteView rest) { return rest.empty() || starts_with(rest, offsets_start); }

    [[nodiscard]] std::size_t declared_size(std::size_t track) const {
        return is_extended_dsk(header_) ? header_[dsk::disc_at::track_sizes + track] * dsk::page
                                        : little_endian(header_.subspan(dsk::disc_at::track_size, 2));
    }

    // A track's size and its sectors' lengths can disagree. What follows shows which is right.
    [[nodiscard]] std::size_t true_size(std::size_t declared, std::size_t needed) const {
        const ByteView rest = file_.rest();
        const auto ends_at = [&](std::size_t size) {
            return size <= rest.size() &&
                   (is_past_tracks(rest.subspan(size)) || is_track_header(rest.subspan(size)));
        };
        for (const std::size_t size : {declared, dsk::whole_pages(needed), needed}) {
            if (ends_at(size)) return size;
        }
        return declared;
    }

    Track read_track(const std::string& what, std::size_t declared) {
        if (declared == 0) return {};
        if (file_.rest().size() < dsk::page || !is_track_header(file_.rest())) {
            // A standard image has to give an unformatted track its room.
            const ByteReader start = file_;
            const ByteView block = file_.take(declared, what);
            if (std::ranges::count(block, block[0]) == std::ssize(block)) return {};
            throw start.error(what + " has no Track-Info");
        }
        const ByteView header = file_.rest().first(dsk::page);
        Track track{
            .sectors = std::vector<Sector>(header[dsk::track_at::sectors]),
            .is_fm = is_extended_dsk(header_) && header[dsk::track_at::recording_mode] == dsk::fm_recording,
            .size_code = header[dsk::track_at::size_code],
            .gap3 = header[dsk::track_at::gap3],
            .filler = header[dsk::track_at::filler]};
        const std::size_t header_size = track.header_bytes();
        const ByteView list =
            ByteReader{file_}.take(header_size, what + "'s header").subspan(dsk::track_at::sector_list);
        const std::vector<std::size_t> lengths = stored_lengths(track, list, declared > header_size);
        const std::size_t size =
            true_size(declared, std::accumulate(lengths.begin(), lengths.end(), header_size));
        if (size < header_size) {
            throw file_.error(
                fmt::format("{} has {} bytes, too few for {} sectors", what, size, lengths.size()));
        }

        ByteView data = file_.take(size, what).subspan(header_size);
        for (std::size_t n = 0; n < lengths.size(); ++n) {
            const ByteView stored = data.first(std::min(lengths[n], data.size()));
            data = data.subspan(stored.size());
            Sector& sector = track.sectors[n] = sector_of(list.subspan(n * dsk::sector_at::next));
            sector.data.assign(stored.begin(), stored.end());
            // A standard image pads every sector to the size of the largest.
            if (!is_extended_dsk(header_) && std::ssize(stored) > sector.size())
                sector.data.resize(sector.size());
            if (stored.size() < lengths[n] && std::ssize(stored) < sector.size()) {
                sector.has_data_error = !sector.has_id_error;
            }
        }
        track.shed_excess();
        lay_out(track);
        return track;
    }

    [[nodiscard]] std::vector<std::size_t> stored_lengths(const Track& track, ByteView list,
                                                          bool has_data) const {
        std::vector<std::size_t> lengths(track.sectors.size());
        for (std::size_t n = 0; n < lengths.size(); ++n) {
            lengths[n] = little_endian(list.subspan(n * dsk::sector_at::next + dsk::sector_at::length, 2));
        }
        // Early writers of the extended format left the lengths at 0.
        const bool are_missing = has_data && std::ranges::count(lengths, 0U) == std::ssize(lengths);
        if (!is_extended_dsk(header_) || are_missing)
            std::ranges::fill(lengths, bytes_in_sector(track.size_code));
        return lengths;
    }

    // They only refine the timing, so any that make no sense are passed over.
    void read_offsets(std::vector<Track>& tracks) {
        file_.take(std::min(dsk::offsets_signature.size(), file_.rest().size()), "Offset-Info");
        for (std::size_t n = 0; n < tracks.size(); ++n) {
            Track& track = tracks[n];
            if (file_.rest().size() < 2 * (1 + track.sectors.size())) return;
            track.length = static_cast<int>(file_.number(2, "a track's length"));
            for (Sector& sector : track.sectors)
                sector.position = static_cast<int>(file_.number(2, "an offset"));
            if (declared_size(n) == 0 || !has_plausible_layout(track)) lay_out(track);
        }
    }

    ByteReader file_;
    ByteView header_;
};

}  // namespace

bool is_disc(ByteView file) {
    return is_dsk(file) || !foreign_disc_format(file).empty();
}

Disc decode_disc(const std::string& name, ByteView file, const Warn& warn) {
    if (const std::string_view format = foreign_disc_format(file); !format.empty()) {
        throw InputError{
            name, fmt::format("this is {} disc image, and only DSK is read; convert it to an extended DSK",
                              format)};
    }
    if (!is_dsk(file)) throw InputError{name, "not a CPC disc image: it has no DSK signature"};
    return DskReader{name, file}.read(name, warn);
}

}  // namespace tribeam
