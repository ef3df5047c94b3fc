#pragma once

#include "regress/summary.hpp"

namespace tribeam {

// How a user's core has done, over all the cases of a run.
struct ScoreCard {
    // Of the Compendium, with the names of its rules. A waived rule is still a wrong one.
    struct Chapter {
        int number = 0;
        std::string topic;
        Words right{};
        Words wrong{};
        Words not_reached{};
    };

    std::vector<Chapter> chapters;
    // One for each rule and signal, with the shortest of the cases' programs.
    std::vector<ListedDifference> differences;
    // Other people's tests that give a verdict, by name.
    Words outside_passed;
    Words outside_failed;
    Words outside_skipped;
    Words unused_waivers;

    // The table's cells, with a heading first and the sums last.
    [[nodiscard]] std::vector<Words> rows() const;
    [[nodiscard]] std::string outside_tally() const;
};

ScoreCard score_card_of(const Summary& summary);

}  // namespace tribeam
