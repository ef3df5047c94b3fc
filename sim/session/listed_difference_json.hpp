#pragma once

#include <nlohmann/json.hpp>

#include "session/listed_difference.hpp"

namespace tribeam {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ListedDifference, rule, section, signal, count, first_us,
                                                waived, start, steps, outcome, program_us, program, waveform)

}  // namespace tribeam
