#pragma once

#include <memory>
#include <string>
#include <vector>

#include "chips/disc/track.hpp"

namespace tribeam {

// A floppy disc. Copies are cheap: they share each track until one of them changes it.
struct Disc {
    // What a DSK file's header has room for, counting both sides.
    static constexpr int most_tracks = 204;

    bool is_write_protected = false;
    // Of the file that it came from. Discs that differ only in these are equal.
    bool is_extended = true;
    std::string creator = "tribeam";

    // Unformatted.
    explicit Disc(int cylinders = 40, int sides = 1);

    [[nodiscard]] int cylinders() const { return static_cast<int>(tracks_.size()) / sides_; }
    [[nodiscard]] int sides() const { return sides_; }

    // Unformatted beyond the disc's cylinders and sides.
    [[nodiscard]] const Track& track(int cylinder, int side = 0) const;
    // The disc grows to hold it. The reference must not be kept while the disc is copied.
    Track& track_to_change(int cylinder, int side = 0);

    bool operator==(const Disc& other) const;

private:
    int sides_;
    std::vector<std::shared_ptr<Track>> tracks_;  // with the sides interleaved. Null if never formatted
};

}  // namespace tribeam
