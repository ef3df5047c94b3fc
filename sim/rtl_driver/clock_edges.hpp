#pragma once

#include <verilated.h>

#include <type_traits>

// Verilator's eval() searches for edges in three nested loops. That is a fifth of our RTL's time, and half of
// it at 1 pixel a clock. The fast harnesses have only two edges, and we know when each comes. So their logic
// can be called without the search.
//
// The names for that are private to Verilator, and change between its releases. Any other release uses
// eval().
#define TRIBEAM_DECLARE_LOGIC_OF(Top) void Top##___024root___eval_nba(Top##___024root* vlSelf)
#if VERILATOR_VERSION_INTEGER == 5006000
#define TRIBEAM_LOGIC_OF(Top) Top##___024root___eval_nba
#else
#define TRIBEAM_LOGIC_OF(Top) nullptr
#endif

namespace tribeam {

struct Edges {
    bool clock = false;
    bool pins = false;  // of pins_clk_i. With both, the clock still sees the old pins
};

// `ClockIndex` is the place of the clock among the two edges that Verilator lists for this class.
template <typename Top, auto Logic, int ClockIndex>
class ClockEdges {
public:
    explicit ClockEdges(Top& top) : top_{top} {}

    // They hold for every give() until the next choice, or until the next eval().
    void choose(Edges edges) {
        if constexpr (is_direct) {
            top_.rootp->__VnbaTriggered.at(ClockIndex) = edges.clock;
            top_.rootp->__VnbaTriggered.at(1 - ClockIndex) = edges.pins;
        } else {
            chosen_ = edges;
        }
    }

    // A loop passes its own copy of the top's root, which the compiler can keep in a register.
    void give(auto& root) {
        if constexpr (is_direct) {
            Logic(&root);
        } else {
            root.clk_i ^= chosen_.clock ? 1 : 0;
            root.pins_clk_i ^= chosen_.pins ? 1 : 0;
            top_.eval();
        }
    }

    [[gnu::noinline]] void give_once(Edges edges) {
        choose(edges);
        give(*top_.rootp);
    }

private:
    static constexpr bool is_direct = !std::is_null_pointer_v<decltype(Logic)>;

    Top& top_;
    Edges chosen_;
};

}  // namespace tribeam
