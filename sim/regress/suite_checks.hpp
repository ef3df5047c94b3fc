#pragma once

// The [[check]] and [[common]] tables of a suite file. Everything here throws InputError.

#include "regress/case.hpp"
#include "toml/fields.hpp"

namespace tribeam {

// Each [[check]], with the values of the [[common]] that it is like.
std::vector<Fields> check_tables(const Fields& file);
Check check_in(const Fields& fields);

// Puts $TRIBEAM_OUTSIDE in the place of {outside}, and lists those files as needed.
void locate_outside_files(Case& job);
// Puts the type in the place of {crtc}, and drops the patterns that are only for other types.
void fit_to_type(Check& check, int type);

}  // namespace tribeam
