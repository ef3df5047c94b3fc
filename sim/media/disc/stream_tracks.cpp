#include "media/disc/stream_tracks.hpp"

#include "media/disc/track_layout.hpp"

namespace tribeam {

void write_stream_tracks(Disc& disc, SectorId first, ByteView bytes) {
    constexpr int sectors = 10;
    // With this gap, a drive that is 2% fast can still format the track within one turn.
    constexpr std::uint8_t gap3 = 24;
    const std::size_t size = bytes_in_sector(first.n);
    for (SectorId id = first; !bytes.empty(); ++id.c) {
        for (int side = 0; side < disc.sides(); ++side) {
            Track& track = disc.track_to_change(id.c, side) = {.size_code = first.n, .gap3 = gap3};
            id.h = first.h + side;
            for (id.r = first.r; id.r < first.r + sectors; ++id.r) {
                Sector& sector =
                    track.sectors.emplace_back(Sector{.id = id, .data = Bytes(size, track.filler)});
                const std::size_t taken = std::min(size, bytes.size());
                std::ranges::copy(bytes.first(taken), sector.data.begin());
                bytes = bytes.subspan(taken);
            }
            lay_out(track);
        }
    }
}

}  // namespace tribeam
