#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "chips/bus_clock.hpp"
#include "chips/z80/state.hpp"
#include "reference_fill.hpp"
#include "scene/player/player.hpp"

namespace tribeam::test {

// A frame at the moment of its flip.
struct PlayedFrame {
    Page page{};
    int page_address = 0;
    Microseconds begun{};
    Microseconds erase{};
    Microseconds draw{};
    Microseconds flipped{};
};

// As much of a CPC as firmware can tell: the Z80 with its wait states, banked RAM, VSYNC on the PPI, and
// latches for the CRTC and the Gate Array. The beam runs a fixed 256-line display from line 0 at time 0.
// Whatever no firmware should do throws std::runtime_error.
class FirmwareBench {
public:
    static constexpr int vsync_line = 272;

    // Registers and both pages start as rubbish. VSYNC lasts 8 lines on CRTC types 0, 3 and 4, else 16.
    explicit FirmwareBench(PlayerImage image, int vsync_lines = 16);

    // Runs to the next frame_flipped, insisting on the order of the four frame labels.
    PlayedFrame play_frame();

    // Runs at least one instruction, and stops at the first of the addresses.
    void run_to(std::span<const std::uint16_t> addresses);

    // Runs a routine on `registers` and returns its time, without the call.
    Microseconds call(std::string_view routine);

    [[nodiscard]] Page page(int address) const;
    std::span<std::uint8_t> base_ram() { return std::span{image_.ram}.first(0x10000); }

    Z80State registers;
    std::uint16_t stack_top = 0x4000;  // for `call`
    std::array<std::uint8_t, 32> crtc{};
    std::array<std::uint8_t, 17> inks{};  // hardware numbers; the last is the border
    std::uint8_t mode_and_roms = 0;
    int visible_writes = 0;

private:
    struct Bus;

    [[nodiscard]] int beam_line() const;

    PlayerImage image_;
    int vsync_lines_;
    BusClock clock_;
    std::size_t window_ = 0x4000;  // where in RAM address 0x4000 is
    std::uint8_t crtc_index_ = 0;
    std::uint8_t pen_ = 0;
};

}  // namespace tribeam::test
