#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "debug/expression.hpp"
#include "debug/video_writes.hpp"

namespace tribeam {

// Something to wait for: a breakpoint, or a waveform's trigger.
struct Condition {
    enum Kind : std::uint8_t { pc, read, write, in, out, beam, interrupt, visible_write, mismatch, crtc };

    std::string text;
    Kind kind = pc;
    // An address, a port's high byte, a line or a CRTC register. Without one, any will do.
    std::optional<int> value{};
    int us = 0;
    std::optional<int> last{};            // ends a range of addresses, and is part of it
    std::vector<std::uint16_t> others{};  // further addresses, of a source line that was assembled twice
    // For a line or a label of a listing: whether it is what the Z80 sees at that address now.
    std::function<bool(std::uint16_t, Memory&)> is_paged_in{};
    std::optional<int> data{};                 // written to the CRTC
    std::shared_ptr<const Expression> test{};  // what follows "if"
    bool is_enabled = true;
    // How often it has come true, leaving the test aside.
    std::int64_t hits = 0;
    // When the latest of those were, so that going back in time can take them off again.
    std::deque<Microseconds> hit_times{};

    [[nodiscard]] bool covers(int number) const;
};

inline constexpr std::string_view condition_forms =
    "ADDR, a symbol, FILE:LINE, read:FROM[-TO], write:FROM[-TO], in[:PORT], out[:PORT], crtc:N[=VALUE], "
    "beam:LINE[:US], interrupt, visible-write or mismatch, and then perhaps 'if EXPRESSION'";

// These throw InputError, naming the place. The symbols must outlive the condition.
Condition parse_condition(const std::string& place, const std::string& text, const SymbolTable& symbols);
// FIELD[:LINE[:US]]
Beam parse_beam(const std::string& place, const std::string& text);

// Notes the first of its conditions to come true. It must be given to Machine::trace.
//
// A test waits for the end of the instruction, so that it sees the registers that a debugger would show.
class ConditionWatch final : public Observer {
public:
    explicit ConditionWatch(Machine& machine) : machine_{machine} {}

    std::vector<Condition> conditions;
    std::optional<Condition> hit;
    // The instruction that made it true. The Z80 has yet to run it only if the kind is pc.
    std::uint16_t hit_by = 0;

    // Does now what would be done as the next instruction starts, so that a debugger can stop before that.
    // Call it after each instruction, and before a run's first. A second call in one place does nothing.
    void check_pc(const Z80State& cpu);

private:
    struct Event {
        Condition::Kind kind = Condition::pc;
        int value = 0;  // as in Condition
        std::uint16_t address = 0;
        std::uint8_t data = 0;
        std::optional<Beam> beam{};
    };
    struct Waiting {
        std::size_t condition = 0;
        Event event;
        std::int64_t hits = 0;
    };

    void on_instruction(const Z80State& cpu, Microseconds time) override;
    void on_cycle(const MachineCycle& cycle) override;
    void on_video(const VideoStep& step) override;
    void on_visible_write() override { notice({Condition::visible_write}); }
    void on_rewind(const Moment& moment) override;

    void notice(const Event& event);
    void run_tests();
    void take(const Condition& condition);
    void forget_hits(const std::function<bool(const Condition&, Microseconds)>& is_wrong);

    Machine& machine_;
    VideoWriteDecoder decoder_;
    std::vector<Waiting> waiting_;
    // The latest instruction, and when it starts.
    std::uint16_t pc_ = 0;
    Microseconds time_{-1};
};

}  // namespace tribeam
