#pragma once

#include <set>

#include "core_bench/excerpt.hpp"
#include "rules/rule.hpp"

namespace tribeam {

// What a core and the models gave, where they differed.
struct Values {
    std::string core;
    std::string models;
};

// A difference, shown by as little as could be found.
struct Proof {
    const Rule* rule = nullptr;
    Signal signal{};
    Excerpt excerpt;
    Values values{};

    [[nodiscard]] bool is_shorter_than(const Proof& other) const {
        return std::pair{excerpt.accesses.size(), excerpt.difference_time} <
               std::pair{other.excerpt.accesses.size(), other.excerpt.difference_time};
    }
};

// All the times that a core broke one rule on one signal.
struct Difference {
    const Rule* rule = nullptr;
    Signal signal{};
    std::int64_t count = 0;
    Microseconds first{};
    Values first_values{};
    std::optional<std::string> waived_because{};
    std::optional<Proof> shortest{};
};

// What has been learnt of a core in a run.
struct Findings {
    std::vector<Difference> differences;  // in order of their first times
    std::set<const Rule*> kept;
    Microseconds compared{};

    // Null if all are waived.
    [[nodiscard]] const Difference* first_unwaived() const {
        const auto found =
            std::ranges::find_if(differences, [](const Difference& d) { return !d.waived_because; });
        return found == differences.end() ? nullptr : &*found;
    }
};

}  // namespace tribeam
