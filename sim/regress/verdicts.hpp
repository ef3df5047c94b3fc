#pragma once

#include "regress/check.hpp"

namespace tribeam {

// Between a known failure's line and its reason.
inline constexpr std::string_view before_reason = "\n  ";

// Counts the page's right lines, and lists its wrong ones.
void judge(Page& page, const Criteria& criteria);

// Lists a fault as wrong, or as known if the criteria have a reason for it.
void add_fault(Page& page, const std::string& line, const Criteria& criteria);

}  // namespace tribeam
