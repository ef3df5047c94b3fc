#include <algorithm>
#include <bitset>
#include <random>

#include "regress/stimulus.hpp"
#include "regress/tricks.hpp"

namespace tribeam {
namespace {

constexpr std::uint8_t roms_off = 0x0c;
constexpr int longest_search = 3000;
constexpr int corner_count = 44;
using Corners = std::bitset<corner_count>;

std::uint8_t byte(int value) {
    return static_cast<std::uint8_t>(value);
}

std::uint8_t keeping_ram(int gate_array_value) {
    return byte(gate_array_value >> 6 == 2 ? gate_array_value | roms_off : gate_array_value);
}

// What the rules ask about a character.
Corners corners_of(const CrtcState& s) {
    const auto& r = s.r;
    const auto at = [&](int character) { return s.c0 == (character & 0xff); };
    // clang-format off
    const std::array<bool, corner_count> holds{
        at(0), at(1), at(2), at(3), at(r[0]), at(r[0]), at(r[0] - 1), at(r[0] / 2), at(r[1]), at(r[1] - 1),
        at(r[2]), at(r[2] - 1), at(r[2] + (r[3] & 15)), s.in_hsync, (s.pins.ma & 0xff) == 0xff,
        s.c9 == 0, s.c9 == r[9], s.c9 == r[9] && s.c4 == r[4], s.c4 == 0 && s.c9 == 0,
        s.c4 == r[6], s.c4 + 1 == r[6], s.c4 == r[7], s.c4 + 1 == r[7], s.c9 + 1 == r[5] || s.c5 + 1 == r[5],
        s.in_adjust, s.in_interlace_line, s.last_line, s.adjust_armed, s.frozen, s.matched_in_hsync,
        s.first_line_lock, s.in_vsync, s.vsync_at_half_line, s.vsync_at_next_line, s.vsync_line_uncounted,
        s.vsync_lost, s.reloads_start, s.saves_fail, s.status_border, s.pins.de != 0,
        s.c0 > r[0], s.c4 > r[4], s.c9 > r[9], s.c9 >= 16};
    // clang-format on
    Corners corners;
    for (int corner = 0; corner < corner_count; ++corner) corners[corner] = holds[corner];
    return corners;
}

// Runs the program on the models as it writes it, so that it knows where the counters are.
class Author {
public:
    Author(const MachineState& start, std::uint32_t seed, bool resets)
        : machine_{start, {.engine = Engine::model}},
          program_{machine_.memory()},
          random_{seed},
          resets_{resets} {}

    Steps write(int count) {
        if (below(4) == 0) read_at_power_on();
        while (std::ssize(steps_) < count) {
            if (steps_.empty() || below(30) == 0) change_style();
            if (const CrtcState crtc = machine_.video().crtc; crtc.c4 > rows_ + 8 && below(8) == 0)
                cut_frame_short();
            add_random_step();
        }
        steps_.resize(count);
        return steps_;
    }

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }
    int one_of(std::initializer_list<int> values) {
        return values.begin()[below(static_cast<int>(values.size()))];
    }

    void add(const Step& step) {
        program_.add_pause(step.pause);
        machine_.run_until(machine_.moment().time + Microseconds{std::max(step.pause - 4, 0)});
        run_to_end();
        if (step.kind == Step::reset) machine_.reset_video();
        program_.add_action(step);
        run_to_end();
        steps_.push_back(step);
    }

    void run_to_end() {
        while (machine_.cpu().pc != program_.end()) machine_.run_instruction();
    }

    void set(int index, int value, int pause = 0, Step::Form form = Step::out_c) {
        add({pause, Step::crtc_write, byte(index), 0, byte(value), form});
    }

    Step::Form any_form() {
        return static_cast<Step::Form>(one_of({Step::out_c, Step::out_c, Step::outi, Step::with_rom_select}));
    }

    // From the start of a write's code to the character that it lands in.
    int lead_of(int index, Step::Form form) {
        const CrtcType type = machine_.video().crtc.type;
        if (form == Step::outi) return type == CrtcType::um6845r && index == 0 ? 18 : 19;
        const bool is_sooner = type == CrtcType::plus_asic && index == 4 && form == Step::with_rom_select;
        return is_asic(type) && !is_sooner ? 17 : 16;
    }

    // Type 1's light pen flag is set only until R16 or R17 is first read (21.3.1).
    void read_at_power_on() {
        for (int reads = 0; reads < 6; ++reads)
            add({0, Step::crtc_read, byte(one_of({below(32), below(32), 16 + below(8)})),
                 byte(0xbe + reads % 2)});
    }

    // R0, R4, R5 and R9.
    struct Frame {
        int line, rows, adjust, row_lines;
    };

    // Small frames bring their corners round far more often. One that is long in one way tries the high bits.
    Frame any_frame() {
        switch (below(16)) {
        case 0: return {63, 38, 0, 7};
        case 1: return {below(256), below(2), below(2), below(2)};
        case 2: return {3 + below(4), below(128), below(2), below(2)};
        case 3: return {3 + below(8), below(3), below(32), below(4)};
        case 4:
        case 5: return {3 + below(8), below(2), one_of({0, below(32)}), below(32)};
        default:
            return {one_of({63, 16 + below(24), 7 + below(24), 7 + below(8), 3 + below(8)}),
                    one_of({below(2), below(4), below(4), below(12)}), one_of({0, 0, below(4), below(8)}),
                    one_of({below(8), below(4), below(4)})};
        }
    }

    void change_style() {
        longest_pause_ = 16 << below(6);
        const Frame frame = any_frame();
        const int line = std::max(frame.line, 1);
        rows_ = frame.rows;
        const int hsync = 1 + below(std::min(line, 15));
        const std::array values{line,
                                below(line + 2),
                                below(line - hsync + 2),
                                one_of({below(16), 1 + below(3)}) << 4 | hsync,
                                rows_,
                                frame.adjust,
                                below(rows_ + 2),
                                below(rows_ + 2),
                                one_of({0, 0, 1, 3, below(64) & 0x33}),
                                frame.row_lines};
        for (std::size_t index = 0; index < values.size(); ++index)
            set(static_cast<int>(index), values[index]);
        for (const int index : {12, 13}) set(index, below(256));
        if (machine_.video().crtc.c4 > rows_ && below(8) != 0) cut_frame_short();
        if (below(5) == 0) paint();
    }

    // A C4 that has passed R4 would take most of the run to come round.
    void cut_frame_short() {
        play({{4, [](const CrtcState& s) { return s.c4 + 1; }}});
        const auto begins_frame = [](const CrtcState& s) { return s.c4 == 0; };
        set(4, rows_, search(lead_of(4, Step::out_c), begins_frame).pause);
    }

    // Inks and modes show only outside the blanking, which would cover all of a small frame that had a VSYNC.
    void paint() {
        constexpr int out_of_reach = 127;
        const int hsync = 1 + below(8);
        const int line = hsync + 3 + below(8);
        for (const auto& [index, value] : {std::pair{0, line},
                                           {1, line - below(2)},
                                           {2, below(line)},
                                           {3, 0x10 | hsync},
                                           {6, out_of_reach},
                                           {7, out_of_reach}})
            set(index, value);
        for (int writes = 0; writes < 60; ++writes) {
            const int pen = one_of({below(2), below(4), below(32)});
            const int ink = 0x40 + below(64);
            const int mode = 0x8c + below(4);
            add({below(8), Step::gate_array_write, 0, 0, byte(one_of({pen, ink, ink, mode}))});
        }
    }

    struct Landing {
        int pause;
        CrtcState crtc;
    };

    // The CRTC as an access lands, if that is `lead` us after a pause of nothing.
    Crtc crtc_after(int lead) {
        Crtc crtc{machine_.video().crtc};
        for (auto us = lead + (machine_.cpu_time() - machine_.moment().time).count(); us > 0; --us)
            crtc.step();
        return crtc;
    }

    // The first landing that is there. If none comes soon, waiting would gain nothing.
    Landing search(int lead, std::predicate<CrtcState> auto is_there) {
        Crtc crtc = crtc_after(lead);
        const Landing at_once{0, crtc.state()};
        for (int pause = 0; pause < longest_search; ++pause, crtc.step()) {
            if (is_there(crtc.state())) return {pause, crtc.state()};
        }
        return at_once;
    }

    // Mostly where a few corners meet. Of those that are coming, a rare one is as likely as a common one.
    Landing aim(int lead) {
        Crtc crtc = crtc_after(lead);
        Crtc ahead = crtc;
        std::vector<Corners> coming(longest_pause_);
        for (Corners& corners : coming) {
            corners = corners_of(ahead.state());
            ahead.step();
        }
        Corners wanted;
        auto chosen = coming.begin() + below(longest_pause_ / 4);
        for (int more = below(5), tries = 0; more > 0 && tries < corner_count; ++tries) {
            const Corners narrower = Corners{wanted}.set(below(corner_count));
            const auto found = std::ranges::find_if(
                coming, [&](Corners corners) { return (corners & narrower) == narrower; });
            if (found == coming.end()) continue;
            wanted = narrower;
            chosen = found;
            --more;
        }
        const int pause = static_cast<int>(chosen - coming.begin());
        for (int us = 0; us < pause; ++us) crtc.step();
        return {pause, crtc.state()};
    }

    // Types 0 and 2 decide in a line's first characters whether it is the frame's last.
    void make_or_break_last_line() {
        set(5, one_of({0, 1 + below(3)}));
        const int character = below(4);
        const auto [pause, crtc] = search(
            lead_of(4, Step::out_c), [&](const CrtcState& s) { return s.c0 == character && s.c9 == s.r[9]; });
        set(4, crtc.c4 == crtc.r[4] ? crtc.c4 + 1 : crtc.c4, pause);
    }

    void play(const Trick& trick) {
        for (const Move& move : trick) {
            const Step::Form form = any_form();
            const auto [pause, crtc] = search(lead_of(move.index, form), [&](const CrtcState& s) {
                return move.is_due == nullptr || move.is_due(s);
            });
            set(move.index, move.value(crtc), pause, form);
        }
    }

    int value_for(int index, const CrtcState& s) {
        const std::array<int, 10> counters{s.c0, s.c0,     s.c0, (s.r[3] & 0xf0) | s.c3l, s.c4, s.c5, s.c4,
                                           s.c4, below(4), s.c9};
        if (index >= std::ssize(counters)) return one_of({below(256), below(256), 0xff, 0x3f});
        // What else each register is held against.
        const std::array<int, 10> others{s.r[1],    s.r[0],   s.r[0], (s.c3h + 1) << 4 | below(16),
                                         s.r[7],    s.c9 + 1, s.r[4], s.r[4],
                                         below(64), s.r[5]};
        return one_of({below(256), 0, below(4), below(16), s.r[index], others[index], counters[index],
                       counters[index], counters[index] + 1, counters[index] - 1});
    }

    // It meets whichever register and pen were last selected.
    void access_any_port(int pause) {
        add({pause, static_cast<Step::Kind>(one_of({Step::out, Step::out, Step::in, Step::in_a})), 0,
             byte(one_of({below(256) | 0x08, below(256) | 0x08, 0xbd, 0x7f})), keeping_ram(below(256))});
    }

    // A reset clears the counters, so a register at 0 or 1 shows what else the first characters start from.
    void reset() {
        const int index = one_of({2, 2, 7, 7, 1, 6, below(10)});
        const int before = machine_.video().crtc.r[index];
        const bool meets_corner = below(2) == 0;
        if (meets_corner) set(index, one_of({0, 0, 1}));
        add({aim(0).pause, Step::reset});
        if (below(4) == 0) access_any_port(0);
        if (below(4) == 0) set(one_of({4, 9}), 0);
        if (meets_corner) set(index, before, below(16));
    }

    void add_random_step() {
        // Each kind of step has its share, in percent. Resets get the rest.
        constexpr int last_lines = 5;
        constexpr int raster_tricks = 10;
        constexpr int crtc_writes = 40;
        constexpr int gate_array_writes = 9;
        constexpr int crtc_reads = 20;
        constexpr int interrupts = 7;
        constexpr int other_ports = 3;
        int choice = below(100);
        const auto falls_in = [&choice](int share) { return (choice -= share) < 0; };
        if (falls_in(last_lines)) {
            make_or_break_last_line();
        } else if (falls_in(raster_tricks)) {
            play(tricks()[below(static_cast<int>(tricks().size()))]);
        } else if (falls_in(crtc_writes)) {
            const int index =
                one_of({below(10), below(10), below(10), below(10), 4, 7, 9, 12 + below(4), below(32)});
            const Step::Form form = any_form();
            const auto [pause, crtc] = aim(lead_of(index, form));
            const int before = crtc.r[index % 16];
            set(index, value_for(index, crtc), pause, form);
            // Left as it is, a wild value would take most of the run to come round.
            if (below(4) != 0) set(index, before, aim(lead_of(index, Step::out_c)).pause);
        } else if (falls_in(gate_array_writes)) {
            add({aim(8).pause, Step::gate_array_write, 0, 0,
                 keeping_ram(one_of({below(256), below(0x80), 0x8c + below(4)}))});
        } else if (falls_in(crtc_reads)) {
            const bool has_status = is_asic(machine_.video().crtc.type) && below(4) != 0;
            const int index = has_status ? 2 + below(2) : one_of({below(32), 12 + below(4), 31});
            add({aim(15).pause, Step::crtc_read, byte(index), byte(0xbe + below(2))});
        } else if (falls_in(interrupts)) {
            add({aim(2).pause, Step::take_interrupt});
        } else if (falls_in(other_ports) || !resets_) {
            access_any_port(below(longest_pause_ / 4));
        } else {
            reset();
        }
    }

    Machine machine_;
    StepProgram program_;
    std::mt19937 random_;
    bool resets_;
    Steps steps_;
    int longest_pause_ = 64;
    int rows_ = 0;  // the style's R4
};

}  // namespace

Steps awkward_steps(const MachineState& start, std::uint32_t seed, int count, bool resets) {
    return Author{start, seed, resets}.write(count);
}

}  // namespace tribeam
