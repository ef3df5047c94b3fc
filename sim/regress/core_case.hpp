#pragma once

#include "board/machine.hpp"
#include "regress/case.hpp"

namespace tribeam {

// Of a case that has run a user's core to its end: the differences with their files, the verdict that follows
// from them, and the rules that were kept. Throws InputError.
Outcome judge_core(const Case& job, const Machine& machine);

}  // namespace tribeam
