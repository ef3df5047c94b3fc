#include "media/disc/track_layout.hpp"

#include <array>
#include <optional>

namespace tribeam {
namespace {

// From the position of one ID to that of the next, if the sector's own bytes tell it.
std::optional<int> evident_pitch(const Sector& sector, const Sector& next) {
    constexpr int syncs = 3;
    const std::array<std::uint8_t, 8> id{0xa1, 0xa1, 0xa1, 0xfe, next.id.c, next.id.h, next.id.r, next.id.n};
    const std::span<const std::uint8_t> data = sector.reading(0);
    // Protections hide sectors inside others.
    const auto found = std::search(data.begin(), data.end(), id.begin(), id.end());
    if (found != data.end()) return Sector::data_begins + static_cast<int>(found - data.begin()) + syncs;
    // Gap data that ends in the zeros before an ID was stored up to that ID.
    const bool has_whole_gap =
        std::ssize(data) >= sector.size() + 2 - Sector::id_begins - syncs &&
        std::ranges::count(data.last(-Sector::id_begins - syncs), 0) == -Sector::id_begins - syncs;
    if (has_whole_gap) return Sector::data_begins + static_cast<int>(data.size()) + syncs;
    return std::nullopt;
}

bool is_sound(const Sector& sector) {
    return !sector.has_data_error && !sector.lacks_data_mark;
}

// What may be given up to make the sectors fit.
struct SectorSpacing {
    int first_position = Track::first_position;
    int gap3 = 0;
    // A sector with a data error is often far shorter than its ID says.
    int longest_unsound = bytes_in_sector(8);
};

class SectorPlaces {
public:
    explicit SectorPlaces(const Track& track) : sectors_{track.sectors}, evident_(sectors_.size()) {
        for (std::size_t n = 0; n + 1 < sectors_.size(); ++n)
            evident_[n] = evident_pitch(sectors_[n], sectors_[n + 1]);
    }

    // Of each sector, and then of the end of the last one's CRC.
    [[nodiscard]] std::vector<int> positions(const SectorSpacing& spacing) const {
        std::vector<int> positions{spacing.first_position};
        for (std::size_t n = 0; n < sectors_.size(); ++n) {
            const Sector& sector = sectors_[n];
            const int size =
                is_sound(sector) ? sector.size() : std::min(sector.size(), spacing.longest_unsound);
            const int after = n + 1 < sectors_.size() ? spacing.gap3 : Sector::id_begins;
            positions.push_back(positions.back() + evident_[n].value_or(Sector::overhead + size + after));
        }
        return positions;
    }

private:
    const std::vector<Sector>& sectors_;
    std::vector<std::optional<int>> evident_;
};

}  // namespace

void lay_out(Track& track) {
    constexpr int narrow_gap3 = 8;
    constexpr int widest_gap3 = 256;  // assumed where the image gives none
    constexpr int earliest_position = 32;
    constexpr int give_up_divisor = 64;  // each step gives up this fraction of a part, and one byte more
    constexpr int longest_track = 6500;  // duplicators wrote up to 4% more than a drive does

    const SectorPlaces layout{track};
    SectorSpacing spacing{.gap3 = track.gap3 == 0 ? widest_gap3 : track.gap3};
    const auto give_up = [&](int& part, int least) {
        while (part > least && layout.positions(spacing).back() > Track::usual_length) {
            part = std::max(least, part - 1 - part / give_up_divisor);
        }
    };
    int longest_sound = 0;
    for (const Sector& sector : track.sectors) {
        if (is_sound(sector)) longest_sound = std::max(longest_sound, sector.size());
    }
    give_up(spacing.longest_unsound, longest_sound);
    give_up(spacing.gap3, narrow_gap3);
    give_up(spacing.longest_unsound, 0);
    give_up(spacing.first_position, earliest_position);

    // What still does not fit overlaps. Each sector keeps its own data, so only the timing suffers.
    const std::vector<int> positions = layout.positions(spacing);
    const int needed = positions.back();
    track.length = needed > Track::usual_length && needed <= longest_track ? needed : Track::usual_length;
    const int count = static_cast<int>(track.sectors.size());
    for (int n = 0; n < count; ++n) {
        track.sectors[n].position = needed <= track.length
                                        ? positions[n]
                                        : earliest_position + n * (track.length - earliest_position) / count;
    }
}

bool has_plausible_layout(const Track& track) {
    constexpr int shortest = Track::usual_length * 4 / 5;
    constexpr int longest = Track::usual_length * 6 / 5;
    int free_from = 0;
    for (const Sector& sector : track.sectors) {
        if (sector.position < free_from) return false;
        free_from = sector.position + Sector::id_ends + 1;
    }
    return track.length >= shortest && track.length <= longest && free_from <= track.length;
}

}  // namespace tribeam
