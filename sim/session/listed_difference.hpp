#pragma once

#include <functional>

#include "core_bench/core_use.hpp"
#include "core_bench/findings.hpp"

namespace tribeam {

// A group of a core's differences, as reports give it. Its members are the report's fields.
struct ListedDifference {
    std::string rule;
    std::string section;
    std::string signal;
    std::int64_t count = 0;
    std::int64_t first_us = 0;
    std::string waived{};  // the reason

    // The shortest program that shows it, in words and as files. These are empty where none was found.
    std::string start{};
    Words steps{};
    std::string outcome{};
    std::int64_t program_us = 0;
    std::string program{};
    std::string waveform{};
};

ListedDifference listed(const Difference& difference);

// Writes the shortest program as a snapshot, runs that on the core, and writes a waveform round the
// difference. False, with nothing written, if there is no such program. Throws InputError.
bool write_proof(const Difference& difference, const std::shared_ptr<Core>& core,
                 const std::filesystem::path& snapshot, const std::filesystem::path& waveform);

// A few lines for the user.
std::string describe(const ListedDifference& difference);
// tribeam's arguments for running its program again.
Words command_to_show(const ListedDifference& difference, const std::string& core_file, int crtc);

// A line for each waiver whose rule is none of those that were broken.
Words unused_waivers(const std::vector<Waiver>& waivers, const std::vector<ListedDifference>& differences);

}  // namespace tribeam
