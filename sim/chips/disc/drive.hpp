#pragma once

#include <optional>

#include "chips/disc/disc.hpp"
#include "chips/time.hpp"

namespace tribeam {

// A disc drive: by default the CPC's own 3-inch one. A disc with two sides or more cylinders makes it as
// large a drive as that disc needs. Not modelled: the fastest rate at which the head can step.
struct DriveState {
    // What kind of drive it is.
    Microseconds turn_time{200'000};  // 300 rpm
    int heads = 1;
    int last_cylinder = 42;  // where the head meets its stop

    std::optional<Disc> disc{};
    bool is_written = false;  // the disc has changed since it went in
    int cylinder = 0;
    Microseconds since_index{};
    Microseconds until_ready{};    // while the motor is on
    Microseconds until_stopped{};  // after it goes off

    // READY rises at the second index pulse.
    void start_turning() { until_ready = until_index() + turn_time; }
    // The disc keeps its speed for a turn. The Krypton Factor's loader stops the motor between two commands,
    // and then needs READY at once.
    void start_coasting() { until_stopped = turn_time; }
    [[nodiscard]] bool is_turning(bool motor) const {
        return disc && (motor || until_stopped > Microseconds{});
    }
    void turn(Microseconds elapsed);
    void step(bool inwards);

    [[nodiscard]] bool is_ready(bool motor) const { return motor && disc && until_ready == Microseconds{}; }
    // An empty drive says so too: nothing covers its sensor.
    [[nodiscard]] bool is_write_protected() const { return !disc || disc->is_write_protected; }
    [[nodiscard]] Microseconds until_index() const { return turn_time - since_index; }

    // A drive with one head ignores the side that is asked for.
    [[nodiscard]] const Track& track(int side) const;
    // There must be a disc.
    Track& track_to_write(int side);
    // From the index hole to a byte of a track, which may be turns later.
    [[nodiscard]] Microseconds time_to(const Track& track, std::int64_t position) const {
        return turn_time * position / track.length;
    }

    bool operator==(const DriveState&) const = default;
};

}  // namespace tribeam
