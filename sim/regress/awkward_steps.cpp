#include <random>

#include "regress/stimulus.hpp"
#include "regress/tricks.hpp"

namespace tribeam {
namespace {

constexpr std::uint8_t roms_off = 0x0c;
constexpr int longest_search = 3000;

// Runs the program on the models as it writes it, so that it knows where the counters are.
class Author {
public:
    Author(const MachineState& start, std::uint32_t seed, bool resets)
        : machine_{start, {.engine = Engine::model}},
          program_{machine_.memory()},
          random_{seed},
          resets_{resets} {}

    Steps write(int count) {
        while (std::ssize(steps_) < count) {
            if (steps_.empty() || below(60) == 0) change_style();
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
        add({pause, Step::crtc_write, static_cast<std::uint8_t>(index), 0, static_cast<std::uint8_t>(value),
             form});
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

    // Small frames bring their corners round far more often.
    void change_style() {
        longest_pause_ = 8 << below(8);
        const int line = one_of({63, 63, 7 + below(24), 7 + below(8)});
        const int rows = one_of({38, below(4), below(12)});
        const int hsync = 1 + below(std::min(line, 15));
        const std::array values{line,
                                below(line + 2),
                                below(line - hsync + 2),
                                below(16) << 4 | hsync,
                                rows,
                                one_of({0, 0, below(4)}),
                                below(rows + 2),
                                below(rows + 1),
                                one_of({0, 0, 0, below(64) & 0x33}),
                                one_of({7, below(4)})};
        for (std::size_t index = 0; index < values.size(); ++index)
            set(static_cast<int>(index), values[index]);
    }

    // The shortest pause after which an access, `lead` us later, is there; and the CRTC at that moment.
    std::pair<int, CrtcState> search(int lead, int longest, std::predicate<CrtcState> auto is_there) {
        Crtc crtc{machine_.video().crtc};
        int pause = -lead - static_cast<int>((machine_.cpu_time() - machine_.moment().time).count());
        for (; pause < 0 || (pause < longest && !is_there(crtc.state())); ++pause) crtc.step();
        return {pause, crtc.state()};
    }

    // Mostly at a corner.
    std::pair<int, CrtcState> aim(int lead) {
        if (below(4) == 0) return search(lead, below(longest_pause_), [](const CrtcState&) { return false; });
        const auto r = machine_.video().crtc.r;
        const int character = one_of({0, 1, 2, 3, r[0], r[0], r[0] - 1, r[1], r[1] - 1, r[2], r[2] + 1,
                                      r[2] + (r[3] & 15), r[0] / 2}) &
                              0xff;
        const int line = below(6);
        return search(lead, std::min(longest_search, 16 * longest_pause_), [&](const CrtcState& s) {
            return s.c0 == character && std::array{true,         true,
                                                   s.c9 == r[9], s.c9 == r[9] && s.c4 == r[4],
                                                   s.c4 == 0,    s.in_adjust || s.in_vsync}[line];
        });
    }

    // Types 0 and 2 decide in a line's first characters whether it is the frame's last.
    void make_or_break_last_line() {
        set(5, one_of({0, 1 + below(3)}));
        const int character = below(4);
        const auto [pause, crtc] = search(lead_of(4, Step::out_c), longest_search, [&](const CrtcState& s) {
            return s.c0 == character && s.c9 == s.r[9];
        });
        set(4, crtc.c4 == crtc.r[4] ? crtc.c4 + 1 : crtc.c4, pause);
    }

    void play_trick() {
        for (const Move& move : tricks()[below(static_cast<int>(tricks().size()))]) {
            const Step::Form form = any_form();
            const auto [pause, crtc] =
                search(lead_of(move.index, form), longest_search,
                       [&](const CrtcState& s) { return move.is_due == nullptr || move.is_due(s); });
            set(move.index, move.value(crtc), pause, form);
        }
    }

    int value_for(int index, const CrtcState& s) {
        const std::array<int, 10> counters{s.c0, s.c0,     s.c0, (s.r[3] & 0xf0) | s.c3l, s.c4, s.c5, s.c4,
                                           s.c4, below(4), s.c9};
        if (index >= std::ssize(counters)) return one_of({below(256), below(256), 0xff, 0x3f});
        return one_of({below(256), 0, below(4), below(16), s.r[index], counters[index], counters[index],
                       counters[index] + 1, counters[index] - 1});
    }

    void add_random_step() {
        const auto byte = [&](int value) { return static_cast<std::uint8_t>(value); };
        const auto keeping_ram = [&](int value) { return byte(value >> 6 == 2 ? value | roms_off : value); };
        const int choice = below(100);
        if (choice < 5) {
            make_or_break_last_line();
        } else if (choice < 15) {
            play_trick();
        } else if (choice < 55) {
            const int index =
                one_of({below(10), below(10), below(10), below(10), 4, 7, 9, 12 + below(4), below(32)});
            const Step::Form form = any_form();
            const auto [pause, crtc] = aim(lead_of(index, form));
            const int before = crtc.r[index % 16];
            set(index, value_for(index, crtc), pause, form);
            // Left as it is, a wild value would take most of the run to come round.
            if (below(2) == 0) set(index, before, below(longest_pause_));
        } else if (choice < 72) {
            add({aim(8).first, Step::gate_array_write, 0, 0,
                 keeping_ram(one_of({below(256), below(0x80), 0x8c + below(4)}))});
        } else if (choice < 86) {
            add({aim(15).first, Step::crtc_read, byte(one_of({below(32), 2, 3, 10 + below(6), 31})),
                 byte(0xbe + below(2))});
        } else if (choice < 94) {
            add({aim(2).first, Step::take_interrupt});
        } else if (choice < 96 || !resets_) {
            add({below(longest_pause_), static_cast<Step::Kind>(one_of({Step::out, Step::in, Step::in_a})), 0,
                 byte(below(256) | 0x08), keeping_ram(below(256))});
        } else {
            add({aim(0).first, Step::reset});
        }
    }

    Machine machine_;
    StepProgram program_;
    std::mt19937 random_;
    bool resets_;
    Steps steps_;
    int longest_pause_ = 64;
};

}  // namespace

Steps awkward_steps(const MachineState& start, std::uint32_t seed, int count, bool resets) {
    return Author{start, seed, resets}.write(count);
}

}  // namespace tribeam
