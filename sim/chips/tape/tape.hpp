#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "chips/time.hpp"

namespace tribeam {

// A square wave, as the lengths of its pulses. The first is low, the second high, and so on.
// Two bytes a pulse keep an hour of tape small. A longer pulse is joined up with empty ones.
class Pulses {
public:
    // A pulse, and when it starts. The one after the last goes on for ever.
    struct Cursor {
        std::size_t index = 0;
        Microseconds start{};

        [[nodiscard]] bool level() const { return index % 2 != 0; }
    };

    // Holds the level for that long, and then turns it over. With no length, the wave ends on that level.
    void append(bool level, Microseconds length);

    // The pulse at that time. The second is quick where little time has passed since the given one.
    [[nodiscard]] Cursor find(Microseconds time) const;
    [[nodiscard]] Cursor advance(Cursor from, Microseconds time) const;

    [[nodiscard]] const std::vector<std::uint16_t>& lengths() const { return lengths_; }
    [[nodiscard]] Microseconds duration() const { return duration_; }

    bool operator==(const Pulses&) const = default;

private:
    static constexpr std::size_t pulses_per_mark = 1024;

    void push(Microseconds length);

    std::vector<std::uint16_t> lengths_;  // in microseconds
    std::vector<Microseconds> marks_;     // the start of every 1024th
    Microseconds duration_{};
};

// One side of a cassette.
struct Tape {
    Pulses pulses;
    // An image that decodes to these pulses, for snapshots. It is the user's file, but a CSW in place of a
    // WAV.
    Bytes file;
    std::string format;  // of the user's file
    int blocks = 0;      // of a CDT

    [[nodiscard]] Microseconds length() const { return pulses.duration(); }

    bool operator==(const Tape& other) const { return pulses == other.pulses; }
};

}  // namespace tribeam
