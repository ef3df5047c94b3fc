#include "chips/disc/disc.hpp"

namespace tribeam {
namespace {

const Track& track_or_blank(const std::shared_ptr<Track>& track) {
    static const Track blank;
    return track ? *track : blank;
}

}  // namespace

Disc::Disc(int cylinders, int sides) : sides_{sides}, tracks_(cylinders * sides) {}

const Track& Disc::track(int cylinder, int side) const {
    if (cylinder >= cylinders() || side >= sides_) return track_or_blank(nullptr);
    return track_or_blank(tracks_[cylinder * sides_ + side]);
}

Track& Disc::track_to_change(int cylinder, int side) {
    if (side >= sides_) {
        std::vector<std::shared_ptr<Track>> both_sides(2 * tracks_.size());
        for (std::size_t n = 0; n < tracks_.size(); ++n) both_sides[2 * n] = std::move(tracks_[n]);
        tracks_ = std::move(both_sides);
        sides_ = 2;
    }
    if (cylinder >= cylinders()) tracks_.resize((cylinder + 1) * sides_);
    std::shared_ptr<Track>& track = tracks_[cylinder * sides_ + side];
    if (track.use_count() != 1) track = std::make_shared<Track>(track_or_blank(track));
    return *track;
}

bool Disc::operator==(const Disc& other) const {
    return is_write_protected == other.is_write_protected && sides_ == other.sides_ &&
           std::ranges::equal(tracks_, other.tracks_, [](const auto& one, const auto& another) {
               return one == another || track_or_blank(one) == track_or_blank(another);
           });
}

}  // namespace tribeam
