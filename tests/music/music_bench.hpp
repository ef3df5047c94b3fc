#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/files.hpp"
#include "base/symbols.hpp"
#include "chips/bus_clock.hpp"
#include "chips/ppi/ppi.hpp"
#include "scene/music/tune.hpp"

namespace tribeam::test {

// firmware/lib/music.s on the Z80 with its wait states, the PPI, and latches for the AY's registers.
// Whatever the routines promise not to do throws std::runtime_error.
class MusicBench {
public:
    static Bytes code();

    // Work RAM, the PPI and the AY start as rubbish.
    explicit MusicBench(Bytes data, const Bytes& program = code());

    // Each returns its time, excluding the call. Between calls, the window holds no bank of the tune.
    int start() { return call("music_start"); }
    int step();

    // R13 is `shape_kept` unless the last step wrote it.
    [[nodiscard]] const TuneStep& registers() const { return registers_; }
    [[nodiscard]] std::size_t code_and_work_bytes() const;

private:
    struct Bus;

    int call(std::string_view routine);
    void follow_ppi();

    Bytes data_;
    Symbols symbols_;
    Bytes ram_;
    BusClock clock_;
    std::optional<std::size_t> bank_;
    Ppi ppi_;
    std::uint8_t function_ = 0;
    std::uint8_t data_bus_ = 0;
    std::uint8_t selected_ = 0xff;
    TuneStep registers_{};
};

}  // namespace tribeam::test
