#include "media/disc/disc_image.hpp"

namespace tribeam {
namespace {

constexpr std::string_view standard_signature = "MV - CPC";
constexpr std::string_view extended_signature = "EXTENDED CPC DSK File\r\nDisk-Info\r\n";
constexpr std::string_view track_signature = "Track-Info\r\n";
constexpr std::size_t header_size = 256;

namespace disc_at {
constexpr std::size_t creator = 0x22, tracks = 0x30, sides = 0x31, track_size = 0x32, track_sizes = 0x34;
}
namespace track_at {
constexpr std::size_t number = 0x10, size_code = 0x14, sectors = 0x15, sector_list = 0x18;
}
constexpr std::size_t sector_entry_size = 8;
constexpr std::uint8_t size_code_512 = 2;

DiscImage::Track decode_track(ByteReader track, bool is_extended) {
    if (track.at_end()) return {};
    if (!starts_with(track.rest(), track_signature.substr(0, 10)))
        throw track.error("a track has no Track-Info");
    const ByteView header = track.take(header_size, "a track's header");
    if (track_at::sector_list + header[track_at::sectors] * sector_entry_size > header_size) {
        throw track.error(fmt::format("a track claims {} sectors", header[track_at::sectors]));
    }
    DiscImage::Track sectors;
    for (std::size_t i = 0; i < header[track_at::sectors]; ++i) {
        const ByteView entry =
            header.subspan(track_at::sector_list + i * sector_entry_size, sector_entry_size);
        const std::size_t size = is_extended ? little_endian(entry.last(2))
                                             : std::min<std::size_t>(128 << (header[track_at::size_code] & 7),
                                                                     track.rest().size());
        const ByteView data = track.take(size, "a sector");
        sectors.push_back({entry[2], {data.begin(), data.end()}});
    }
    return sectors;
}

}  // namespace

std::size_t DiscImage::size_of(const Track& track) {
    std::size_t size = track.empty() ? 0 : header_size;
    for (const Sector& sector : track) size += sector.data.size();
    return size;
}

bool is_disc(ByteView file) {
    return starts_with(file, standard_signature) || starts_with(file, extended_signature.substr(0, 12));
}

DiscImage decode_disc(const std::string& name, ByteView file) {
    if (!is_disc(file)) throw InputError{name, "not a CPC disc image: it has no DSK signature"};
    ByteReader reader{name, file};
    const ByteView header = reader.take(header_size, "the disc's header");
    DiscImage disc{.is_extended = !starts_with(file, standard_signature),
                   .creator = label_of(header.subspan(disc_at::creator, disc_at::tracks - disc_at::creator)),
                   .sides = header[disc_at::sides]};
    const std::size_t count = header[disc_at::tracks] * disc.sides;
    if (count == 0 || disc.sides > 2 || disc_at::track_sizes + count > header_size) {
        throw InputError{
            name, fmt::format("no disc has {} tracks on {} sides", header[disc_at::tracks], disc.sides)};
    }
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t size = disc.is_extended ? header[disc_at::track_sizes + i] * header_size
                                                  : little_endian(header.subspan(disc_at::track_size, 2));
        disc.tracks.push_back(
            decode_track(reader.part(size, fmt::format("track {}", i / disc.sides)), disc.is_extended));
    }
    return disc;
}

Bytes encode_disc(const DiscImage& disc) {
    constexpr std::uint8_t gap = 0x52;
    constexpr std::uint8_t filler = 0xe5;
    Bytes file(header_size);
    std::ranges::copy(extended_signature, file.begin());
    std::ranges::copy(disc.creator, file.begin() + disc_at::creator);
    file[disc_at::tracks] = disc.tracks.size();
    file[disc_at::sides] = 1;
    for (std::size_t number = 0; number < disc.tracks.size(); ++number) {
        const DiscImage::Track& track = disc.tracks[number];
        file[disc_at::track_sizes + number] = DiscImage::size_of(track) / header_size;

        Bytes header{track_signature.begin(), track_signature.end()};
        header.resize(track_at::size_code);
        header[track_at::number] = number;
        header.insert(header.end(), {size_code_512, static_cast<std::uint8_t>(track.size()), gap, filler});
        for (const DiscImage::Sector& sector : track) {
            header.insert(header.end(),
                          {header[track_at::number], 0, sector.id, size_code_512, 0, 0, 0x00, 0x02});
        }
        header.resize(header_size);
        file.insert(file.end(), header.begin(), header.end());
        for (const DiscImage::Sector& sector : track)
            file.insert(file.end(), sector.data.begin(), sector.data.end());
    }
    return file;
}

}  // namespace tribeam
