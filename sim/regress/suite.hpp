#pragma once

#include <filesystem>
#include <optional>

#include "regress/case.hpp"

namespace tribeam {

// A suite file, with those that it includes. docs/regression.md has the format.
struct Suite {
    struct Test {
        Case pattern;
        std::vector<int> crtc_types;
        std::vector<int> widths;
        int count = 1;
    };

    std::vector<Test> tests;
    std::vector<KnownDifference> known;
    std::vector<Waiver> waivers;
    double minutes = 0;

    // Round 0 has every test. Later ones have more of the random ones.
    [[nodiscard]] std::vector<Case> cases(std::uint32_t seed, int round, std::optional<int> only_type) const;
};

// "smoke", "nightly", "outside" and "core" are in `data`/regress; anything else is a path. Throws InputError.
Suite read_suite(const std::string& name, const std::filesystem::path& data);

}  // namespace tribeam
