#pragma once

#include <vector>

#include "scene/music/spelling.hpp"

namespace tribeam {

// What music_step spends on one step.
struct StepTime {
    struct Call {
        Grammar::Site site;
        int us = 0;
    };

    int us = 0;
    std::vector<Call> calls;  // those that start or return in it
};

// The grammar has a stream for each register of a passage, and then the next passage's.
std::vector<StepTime> step_times(const Grammar& grammar, const Spelling& spelling);

}  // namespace tribeam
