#pragma once

#include <map>
#include <string>
#include <vector>

#include "board/machine.hpp"
#include "debug/symbol_table.hpp"

namespace tribeam {

// A tree of routines, each under the one that called it or jumped to it. Parents come first.
struct Profile {
    static constexpr int root = -1;

    // What one line of the source has cost.
    struct Line {
        Microseconds own{};
        TStates waits{};
        std::int64_t instructions = 0;
    };

    struct Node {
        int parent = root;
        std::string routine;
        Microseconds own{};
        TStates waits{};
        std::int64_t calls = 0;
        std::map<SourcePlace, Line> lines{};  // as much of its own time as a listing covers
    };

    std::vector<Node> nodes;
    const SourceMap* source = nullptr;
};

// Gives every microsecond to one routine: the nearest symbol before PC or, without one, the last address
// called. A call ends when PC and SP are back where it left them, so code may use SP as it likes in between.
class Profiler final : public Observer {
public:
    Profiler(Machine& machine, const SymbolTable& symbols);

    // Up to the end of the last field, or to where the run has stopped.
    [[nodiscard]] Profile finish(std::optional<Microseconds> stop = {});

private:
    struct Call {
        int node = Profile::root;
        std::uint16_t routine = 0;
        std::uint16_t return_address = 0;
        std::uint16_t sp = 0;  // before it
    };

    void on_instruction(const Z80State& cpu, Microseconds time) override;
    void on_cycle(const MachineCycle& cycle) override;
    void on_restart(const Moment& moment) override;
    void spend_until(Microseconds time);
    void enter(const Z80State& cpu);
    int child_of(int parent, std::uint16_t routine);

    Machine& machine_;
    const SymbolTable& symbols_;
    Profile profile_;
    std::map<std::pair<int, std::uint16_t>, int> children_;
    std::vector<Call> calls_;
    int node_ = Profile::root;
    Profile::Line* line_ = nullptr;  // of the instruction in hand
    Microseconds since_{};
    std::uint16_t last_sp_ = 0;
    bool may_call_ = false;
};

}  // namespace tribeam
