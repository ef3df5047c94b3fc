#pragma once

#include <array>
#include <deque>
#include <optional>

#include "board/observer.hpp"
#include "debug/disassembler.hpp"

namespace tribeam {

// Observers that must undo their records keep them this long. It is more than the debugger's history holds.
inline constexpr Microseconds furthest_step_back = std::chrono::seconds{2};

// Finds the microsecond in which the Gate Array or the CRTC takes a write. An I/O cycle lasts two or three.
class VideoWriteDecoder {
public:
    struct Taken {
        std::optional<std::uint8_t> gate_array{};
        std::optional<std::uint8_t> crtc{};  // for the selected register
    };

    // It must see every microsecond of an I/O cycle.
    Taken follow(const VideoStep& step);

private:
    bool gate_array_has_taken_ = false;
    bool crtc_has_taken_ = false;
};

// A value that the picture depends on, and the write that gave it.
struct VideoWrite {
    int value = 0;
    std::optional<std::uint16_t> pc{};  // none if the machine started with it, or was given it by hand
    Microseconds time{};
    Beam beam{};
    InstructionBytes instruction{};  // as it was then, since it may be in a ROM or a bank
};

// Which write is behind each ink, the mode and the start address, at any recent time.
//
// An ink changes in the microsecond of its write. A mode waits for the next HSYNC. R12 and R13 wait until the
// CRTC loads them, which each type does at a place of its own.
class VideoWriteLog {
public:
    void follow(const VideoStep& step, std::uint16_t pc, const InstructionBytes& instruction);
    // The CRTC starts a frame after the microsecond that follow() is given next.
    void note_frame() { frame_begins_ = true; }
    void forget_from(Microseconds time);

    // For the pixel that is shown in this tick.
    [[nodiscard]] VideoWrite ink(int pen, Ticks shown) const { return in_effect(pen, shown); }
    // For the bytes that are fetched in this microsecond.
    [[nodiscard]] VideoWrite mode(Microseconds fetched) const { return in_effect(latched_mode, fetched); }
    [[nodiscard]] VideoWrite r12(Microseconds fetched) const { return in_effect(loaded_r12, fetched); }
    [[nodiscard]] VideoWrite r13(Microseconds fetched) const { return in_effect(loaded_r13, fetched); }

private:
    // The inks come first, by pen.
    enum Setting : std::uint8_t {
        written_mode = GateArrayState::border + 1,
        written_r12,
        written_r13,
        latched_mode,
        loaded_r12,
        loaded_r13,
        setting_count,
    };
    struct Entry {
        Ticks from{};
        VideoWrite write;
    };

    void take_writes(const VideoStep& step, std::uint16_t pc, const InstructionBytes& instruction);
    void take_unexplained_values(const VideoStep& step);
    void latch_mode(const VideoStep& step);
    void load_start_address(const VideoStep& step);
    void add(int setting, Ticks from, const VideoWrite& write);
    [[nodiscard]] VideoWrite in_effect(int setting, Ticks time) const;

    VideoWriteDecoder decoder_;
    std::array<std::deque<Entry>, setting_count> entries_;
    // The chips' registers after the last microsecond.
    std::array<std::uint8_t, GateArrayState::border + 1> inks_{};
    std::array<std::uint8_t, 4> others_{};
    bool is_up_to_date_ = false;
    bool frame_begins_ = false;
    Microseconds passed_r1_{};
};

}  // namespace tribeam
