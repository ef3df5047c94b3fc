#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/observer.hpp"
#include "debug/symbol_table.hpp"

namespace tribeam {

// Something to wait for: a breakpoint, or a waveform's trigger.
struct Condition {
    enum Kind : std::uint8_t { pc, read, write, in, out, beam, interrupt, visible_write, mismatch };

    std::string text;
    Kind kind = pc;
    std::optional<int> value{};  // an address, a port's high byte or a line; without one, any will do
    int us = 0;
};

inline constexpr std::string_view condition_forms =
    "ADDR or a symbol, read:ADDR, write:ADDR, in[:PORT], out[:PORT], beam:LINE[:US], interrupt, "
    "visible-write or mismatch";

// These throw InputError, naming the place.
Condition parse_condition(const std::string& place, const std::string& text, const SymbolTable& symbols);
// FIELD[:LINE[:US]]
Beam parse_beam(const std::string& place, const std::string& text);

// Notes the first of its conditions to come true. It must be given to Machine::trace.
class ConditionWatch final : public Observer {
public:
    std::vector<Condition> conditions;
    std::optional<Condition> hit;

    // A debugger stops before an instruction, and so asks earlier than a trigger does.
    void check_pc(const Z80State& cpu) {
        if (!cpu.halted) check(Condition::pc, cpu.pc);
    }

private:
    void on_cycle(const MachineCycle& cycle) override;
    void on_video(const VideoStep& step) override;
    void on_visible_write() override { check(Condition::visible_write); }
    void check(Condition::Kind kind, int value = 0, int us = 0);
};

}  // namespace tribeam
