#pragma once

// Sections in quotes are those of NEC's µPD765A data sheet. Its times double with the CPC's 4 MHz clock.

#include <catch2/catch.hpp>
#include <numeric>

#include "base/files.hpp"
#include "chips/disc/disc_system.hpp"
#include "media/disc/track_layout.hpp"

namespace tribeam::test {

using namespace std::chrono_literals;

// Each sector's bytes count up from its number.
inline Bytes counting(int first, std::size_t length = 512) {
    Bytes bytes(length);
    std::iota(bytes.begin(), bytes.end(), first);
    return bytes;
}

inline Bytes operator+(Bytes first, const Bytes& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

// Its sectors are numbered from 1.
inline Track track_of(int cylinder, int side, int sectors, std::uint8_t size_code, std::uint8_t gap3 = 0x52) {
    Track track{.size_code = size_code, .gap3 = gap3};
    for (int r = 1; r <= sectors; ++r) {
        const SectorId id{static_cast<std::uint8_t>(cylinder), static_cast<std::uint8_t>(side),
                          static_cast<std::uint8_t>(r), size_code};
        track.sectors.push_back({.id = id, .data = counting(r + 16 * side, bytes_in_sector(size_code))});
    }
    lay_out(track);
    return track;
}

inline Disc plain_disc(int cylinders = 40, int sides = 1) {
    Disc disc{cylinders, sides};
    for (int n = 0; n < cylinders * sides; ++n)
        disc.track_to_change(n / sides, n % sides) = track_of(n / sides, n % sides, 9, 2);
    return disc;
}

inline Sector& sector_numbered(Disc& disc, int r) {
    return disc.track_to_change(0).sectors.at(r - 1);
}

// A processor that polls the controller every microsecond. The motor is at speed, and the index hole passes.
class Controller {
public:
    static constexpr int rqm = 0x80, dio = 0x40, exm = 0x20, cb = 0x10;

    struct Reply {
        Bytes data;
        Bytes result;
        std::vector<Microseconds> requests;  // when each byte of the execution phase was asked for

        [[nodiscard]] Bytes status() const { return {result.begin(), result.begin() + 3}; }
    };

    explicit Controller(std::optional<Disc> in_a = plain_disc(), std::optional<Disc> in_b = {}) {
        DiscSystemState state;
        state.drives[0].disc = std::move(in_a);
        state.drives[1].disc = std::move(in_b);
        leave_as_amsdos_does(state);
        system = DiscSystem{state};
    }

    void wait(Microseconds time) {
        system.run(time);
        now += time;
    }

    void send(const Bytes& command) {
        for (const std::uint8_t byte : command) {
            REQUIRE((await_request() & (dio | exm)) == 0);
            system.write_data(byte);
        }
    }

    // The execution and result phases. Each byte of data is served `delay` after it is asked for.
    Reply finish(const Bytes& to_write = {}, Microseconds delay = 0us) {
        Reply reply;
        for (int status = await_request(); (status & cb) != 0; status = await_request()) {
            if ((status & exm) == 0) {
                if ((status & dio) == 0) break;
                reply.result.push_back(system.read_data());
                continue;
            }
            reply.requests.push_back(now);
            wait(delay);
            if ((status & dio) != 0) {
                reply.data.push_back(system.read_data());
            } else {
                system.write_data(to_write.at(reply.requests.size() - 1));
            }
        }
        return reply;
    }

    Reply command(const Bytes& bytes, const Bytes& to_write = {}) {
        send(bytes);
        return finish(to_write);
    }

    // Reads, writes or scans from sector `first` to `last` of cylinder 0.
    Reply transfer(std::uint8_t code, std::uint8_t first, std::uint8_t last, const Bytes& to_write = {},
                   std::uint8_t n = 2) {
        return command({code, 0, 0, 0, first, n, last, 0x2a, 0xff}, to_write);
    }

    Bytes sense_interrupt() { return command({0x08}).result; }

    Bytes move_head(const Bytes& seek_or_recalibrate) {
        send(seek_or_recalibrate);
        while (system.is_busy()) wait(1us);
        return sense_interrupt();
    }

    [[nodiscard]] const DriveState& drive() const { return system.state().drives[0]; }

    DiscSystem system;
    Microseconds now{};

private:
    int await_request() {
        const Microseconds start = now;
        while ((system.read_status() & rqm) == 0) {
            wait(1us);
            if (now - start > 10s) FAIL("the controller hangs");
        }
        return system.read_status();
    }
};

// "Instruction Set", in MFM.
inline constexpr std::uint8_t read_a_track = 0x42, write_data = 0x45, read_data = 0x46, write_deleted = 0x49,
                              read_id = 0x4a, read_deleted = 0x4c, format_a_track = 0x4d;
inline constexpr std::uint8_t skip = 0x20, multi_track = 0x80;

// ST0, ST1 and ST2 of a transfer that went well. With no terminal count it runs into End of Cylinder.
inline const Bytes went_well{0x40, 0x80, 0};

}  // namespace tribeam::test
