#pragma once

#include <catch2/catch.hpp>
#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "board/video_engine.hpp"
#include "chips/machine_state.hpp"

namespace tribeam::crtc_test {

enum Register : std::uint8_t {
    R0,
    R1,
    R2,
    R3,
    R4,
    R5,
    R6,
    R7,
    R8,
    R9,
    R10,
    R11,
    R12,
    R13,
    R14,
    R15,
    R16,
    R17
};

inline constexpr std::uint16_t select_port = 0xbc00;
inline constexpr std::uint16_t write_port = 0xbd00;
inline constexpr std::uint16_t status_port = 0xbe00;
inline constexpr std::uint16_t read_port = 0xbf00;

inline constexpr int line = line_time.count();  // characters, with the firmware's settings

struct Chip {
    int type = 0;
    Engine engine = Engine::model;

    [[nodiscard]] bool asic() const { return type >= 3; }
};

// Runs the rest of the test once for each of these types on each engine.
inline Chip types(const std::vector<int>& numbers) {
    const int type = GENERATE_COPY(from_range(numbers));
    return {type, GENERATE(Engine::model, Engine::cosim)};
}

inline Chip all_types() {
    return types({0, 1, 2, 3, 4});
}

struct Position {
    int c4 = 0;
    int c9 = 0;
    int c0 = 0;

    bool operator==(const Position&) const = default;
};

inline std::ostream& operator<<(std::ostream& out, const Position& at) {
    return out << "C4=" << at.c4 << " C9=" << at.c9 << " C0=" << at.c0;
}

inline constexpr Position frame_start{};

using Signal = bool (*)(const CrtcPins&);
inline constexpr Signal hsync = [](const CrtcPins& pins) { return pins.hsync; };
inline constexpr Signal vsync = [](const CrtcPins& pins) { return pins.vsync; };
inline constexpr Signal display = [](const CrtcPins& pins) { return pins.de != 0; };
inline constexpr Signal even_byte = [](const CrtcPins& pins) { return (pins.de & 1) != 0; };
inline constexpr Signal odd_byte = [](const CrtcPins& pins) { return (pins.de & 2) != 0; };

// The indices that hold true, as "3 46-59", or "none".
inline std::string spans(const std::vector<bool>& samples) {
    std::string text;
    for (std::size_t first = 0; first < samples.size(); ++first) {
        if (!samples[first]) continue;
        std::size_t last = first;
        while (last + 1 < samples.size() && samples[last + 1]) ++last;
        text += ' ' + std::to_string(first);
        if (last > first) text += '-' + std::to_string(last);
        first = last;
    }
    return text.empty() ? "none" : text.substr(1);
}

// A CRTC on its board, with the test in place of the Z80. It always stands in a character whose step has been
// taken: the pins are that character's, and an access made now lands in it and moves on to the next.
class Bench {
public:
    using Settings = std::vector<std::pair<Register, int>>;

    // Starts on the first character of a frame, after a whole one with the firmware's settings and these.
    explicit Bench(const Chip& chip, const Settings& settings = {})
        : Bench{machine_with(chip, settings), chip} {}

    Bench(MachineState machine, const Chip& chip)
        : label_{Catch::MessageBuilder{"INFO", CATCH_INTERNAL_LINEINFO, Catch::ResultWas::Info}
                 << "type " << chip.type << (chip.engine == Engine::cosim ? ", cosim" : ", model")},
          machine_{std::move(machine)},
          video_{machine_.video, machine_.monitor, VideoRam{machine_.memory.ram}, {.engine = chip.engine}},
          state_{machine_.video.crtc} {
        finish_frame();
    }

    [[nodiscard]] Bytes& ram() { return machine_.memory.ram; }
    [[nodiscard]] const CrtcState& state() const { return state_; }
    [[nodiscard]] const CrtcPins& pins() const { return state_.pins; }
    [[nodiscard]] Position position() const { return {state_.c4, state_.c9, state_.c0}; }
    [[nodiscard]] Microseconds now() const { return video_.now(); }
    [[nodiscard]] bool interrupt() const { return video_.interrupt(); }

    void step(int characters = 1) {
        video_.run_until(now() + Microseconds{characters});
        look();
    }

    // These return the characters that went by, which may be none.
    int run_until(const std::function<bool()>& done) {
        constexpr int longest_wait = 10 * field_time.count();
        int characters = 0;
        for (; !done(); ++characters) {
            if (characters == longest_wait) FAIL("Still waiting at " << position());
            step();
        }
        return characters;
    }
    int go_to(const Position& target) {
        return run_until([&] { return position() == target; });
    }
    int go_to_c0(int c0) {
        return run_until([&] { return state_.c0 == c0; });
    }
    int wait_for(Signal signal) {
        return run_until([&] { return signal(pins()); });
    }
    int wait_out(Signal signal) {
        return run_until([&] { return !signal(pins()); });
    }

    void next_line(int lines = 1) {
        for (; lines > 0; --lines) {
            step();
            go_to_c0(0);
        }
    }

    // Runs to the start of the next frame and returns the lines that ended on the way.
    int finish_frame() {
        int lines = 0;
        do {
            next_line();
            if (++lines > 128 * 32 + 32) FAIL("The frame does not end");
        } while (!frame_is_starting());
        return lines;
    }

    [[nodiscard]] bool frame_is_even() const { return state_.frames % 2 == 0; }
    void go_to_even_frame() {
        if (!frame_is_even()) finish_frame();
    }
    void go_to_odd_frame() {
        if (frame_is_even()) finish_frame();
    }

    std::uint8_t port_cycle(const IorqPulse& pulse, std::uint16_t port, int data, bool is_read) {
        const std::uint8_t result = video_.port_cycle(pulse, port, data, is_read);
        look();
        return result;
    }
    // Shorter than any of the Z80's. It lands in this character when that of OUT (C),r would.
    [[nodiscard]] IorqPulse short_pulse() const {
        return {.fall = now() + Ticks{is_asic(state_.type) ? 0 : 2}, .rise = now() + Ticks{8}};
    }
    void out(std::uint16_t port, int value) { port_cycle(short_pulse(), port, value, false); }
    int in(std::uint16_t port) { return port_cycle(short_pulse(), port, 0xff, true); }

    // Takes three characters, to leave /IORQ high between accesses.
    void select(int index) {
        step();
        out(select_port, index);
        step();
    }
    void write(int index, int value) {
        select(index);
        out(write_port, value);
    }
    void write_at(const Position& target, Register index, int value) {
        select(index);
        go_to(target);
        out(write_port, value);
    }
    // As OUTI does it: /IORQ falls at the end of the character before. The target must not start a line.
    void write_early_at(const Position& target, Register index, int value) {
        select(index);
        go_to({target.c4, target.c9, target.c0 - 1});
        port_cycle({.fall = now() + Ticks{14}, .rise = now() + Ticks{24}}, write_port, value, false);
    }
    int read(int index) {
        select(index);
        return in(read_port);
    }

    int ma_at(const Position& target) {
        go_to(target);
        return pins().ma;
    }

    // The characters of one line in which the signal is high.
    std::string characters_with(Signal signal) {
        go_to_c0(0);
        return spans(sample_line(signal));
    }

    // The lines in which the signal is ever high, counted from this one to the end of the frame.
    std::string lines_with(Signal signal) {
        std::vector<bool> lines;
        do {
            lines.push_back(spans(sample_line(signal)) != "none");
            if (lines.size() > 128 * 32 + 32) FAIL("The frame does not end");
        } while (!frame_is_starting());
        return spans(lines);
    }

    // "C4.RA" for each of the lines after this one.
    std::string next_lines(int count) {
        std::string text;
        for (; count > 0; --count) {
            next_line();
            text += ' ' + std::to_string(state_.c4) + '.' + std::to_string(pins().ra);
        }
        return text.substr(1);
    }

    // The cable's signal for each microsecond from now on.
    const std::vector<VideoSignal>& record() {
        video_.trace(recorder_);
        return recorder_.signals;
    }

private:
    struct Recorder : Observer {
        std::vector<VideoSignal> signals;
        void on_video(const VideoStep& step) override { signals.push_back(step.outputs.signal); }
    };

    static MachineState machine_with(const Chip& chip, const Settings& settings) {
        MachineState machine = usual_machine(static_cast<CrtcType>(chip.type), 64);
        for (const auto& [index, value] : settings) machine.video.crtc.r.at(index) = value;
        return machine;
    }

    // The counters are the model's. On the cosim engine its pins and reads are also the RTL's, or this fails.
    void look() {
        if (video_.mismatch()) FAIL(describe(*video_.mismatch()));
        state_ = video_.state().crtc;
    }

    [[nodiscard]] bool frame_is_starting() const {
        // An interlaced frame may start at line 1.
        const bool counts_in_twos =
            (state_.r[8] & 3) == 3 && (state_.type == CrtcType::um6845r || is_asic(state_.type));
        const Position start{.c9 = counts_in_twos ? state_.frames % 2 : 0};
        return position() == start && !state_.in_adjust && !state_.in_interlace_line;
    }

    std::vector<bool> sample_line(Signal signal) {
        std::vector<bool> samples;
        do {
            samples.push_back(signal(pins()));
            step();
        } while (state_.c0 != 0);
        return samples;
    }

    Catch::ScopedMessage label_;
    Recorder recorder_;
    MachineState machine_;
    VideoEngine video_;
    CrtcState state_;
};

}  // namespace tribeam::crtc_test
