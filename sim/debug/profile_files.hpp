#pragma once

#include "debug/profiler.hpp"

namespace tribeam {

// A row for each routine, the costliest first, and the total. With a listing, the costliest lines follow.
std::string profile_table(const Profile& profile);
// For KCachegrind and callgrind_annotate.
std::string callgrind_file(const Profile& profile, const std::string& program);
std::string speedscope_file(const Profile& profile, const std::string& program);

}  // namespace tribeam
