#include "chips/disc/drive.hpp"

namespace tribeam {
namespace {

int side_under_head(const DriveState& drive, int side) {
    // A second side must leave the disc small enough for a DSK file.
    const bool has_room = 2 * std::max(drive.disc->cylinders(), drive.cylinder + 1) <= Disc::most_tracks;
    return drive.disc->sides() == 2 || (drive.heads == 2 && has_room) ? side : 0;
}

// The head may have gone further for the disc before this one.
int cylinder_under_head(const DriveState& drive) {
    return std::min(drive.cylinder, Disc::most_tracks / drive.disc->sides() - 1);
}

}  // namespace

void DriveState::turn(Microseconds elapsed) {
    since_index += elapsed;
    if (since_index >= turn_time) since_index %= turn_time;
    until_ready -= std::min(until_ready, elapsed);
    until_stopped -= std::min(until_stopped, elapsed);
}

void DriveState::step(bool inwards) {
    const int stop = std::max(last_cylinder, disc ? disc->cylinders() - 1 : 0);
    if (inwards && cylinder < stop) ++cylinder;
    if (!inwards && cylinder > 0) --cylinder;
}

const Track& DriveState::track(int side) const {
    static const Track none;
    return disc ? disc->track(cylinder_under_head(*this), side_under_head(*this, side)) : none;
}

Track& DriveState::track_to_write(int side) {
    is_written = true;
    return disc->track_to_change(cylinder_under_head(*this), side_under_head(*this, side));
}

}  // namespace tribeam
