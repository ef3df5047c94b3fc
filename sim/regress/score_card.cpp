#include "regress/score_card.hpp"

#include <fmt/core.h>

namespace tribeam {
namespace {

bool shows_it_better(const ListedDifference& one, const ListedDifference& other) {
    const auto length = [](const ListedDifference& d) {
        return std::tuple{d.program.empty(), d.start.empty(), d.steps.size(), d.program_us, d.program};
    };
    return length(one) < length(other);
}

// "9.3.4" comes before "11.2".
std::vector<std::int64_t> numbers_of(const std::string& section) {
    std::vector<std::int64_t> numbers;
    for (const std::string& part : words_of(replaced(section, ".", " ")))
        numbers.push_back(parse_integer(part).value_or(0));
    return numbers;
}

std::vector<ListedDifference> gathered_differences(const Summary& summary) {
    std::map<std::tuple<std::vector<std::int64_t>, std::string, std::string>, ListedDifference> groups;
    for (const Result& result : summary.results) {
        for (const ListedDifference& difference : result.differences) {
            const auto [entry, is_new] = groups.try_emplace(
                {numbers_of(difference.section), difference.rule, difference.signal}, difference);
            if (is_new) continue;
            ListedDifference& group = entry->second;
            const std::int64_t count = group.count + difference.count;
            const std::int64_t first_us = std::min(group.first_us, difference.first_us);
            if (shows_it_better(difference, group)) group = difference;
            group.first_us = first_us;
            group.count = count;
        }
    }
    std::vector<ListedDifference> all;
    all.reserve(groups.size());
    for (auto& [key, group] : groups) all.push_back(std::move(group));
    return all;
}

}  // namespace

ScoreCard score_card_of(const Summary& summary) {
    ScoreCard card;
    card.differences = gathered_differences(summary);
    card.unused_waivers = unused_waivers(summary.waivers, card.differences);

    std::map<int, ScoreCard::Chapter> chapters;
    for (const Rule* rule : all_rules()) {
        const auto point = summary.coverage.kept.find(rule->name);
        if (point == summary.coverage.kept.end()) continue;
        const int number = rule->chapter();
        ScoreCard::Chapter& chapter =
            chapters.try_emplace(number, ScoreCard::Chapter{number, std::string{topic_of(number)}})
                .first->second;
        const bool is_wrong = std::ranges::count(card.differences, rule->name, &ListedDifference::rule) > 0;
        (is_wrong        ? chapter.wrong
         : point->second ? chapter.right
                         : chapter.not_reached)
            .emplace_back(rule->name);
    }
    for (auto& [number, chapter] : chapters) card.chapters.push_back(std::move(chapter));

    for (const Result& result : summary.results) {
        if (!result.is_check() || result.status == Status::unjudged) continue;
        (result.status == Status::skipped  ? card.outside_skipped
         : result.status == Status::failed ? card.outside_failed
                                           : card.outside_passed)
            .push_back(result.group);
    }
    return card;
}

std::vector<Words> ScoreCard::rows() const {
    std::vector<Words> rows{{"Chapter of the Compendium", "right", "wrong", "not reached"}};
    std::array<std::size_t, 3> sums{};
    const auto add_row = [&](const std::string& name, const std::array<std::size_t, 3>& counts) {
        rows.push_back(
            {name, std::to_string(counts[0]), std::to_string(counts[1]), std::to_string(counts[2])});
    };
    for (const Chapter& chapter : chapters) {
        const std::array counts{chapter.right.size(), chapter.wrong.size(), chapter.not_reached.size()};
        add_row(fmt::format("{:>2}  {}", chapter.number, chapter.topic), counts);
        std::ranges::transform(sums, counts, sums.begin(), std::plus{});
    }
    add_row("All rules", sums);
    return rows;
}

std::string ScoreCard::outside_tally() const {
    const std::size_t run = outside_passed.size() + outside_failed.size();
    std::string text = run == 0 ? "outside tests: none ran"
                                : fmt::format("outside tests: {} of {} passed", outside_passed.size(), run);
    if (!outside_skipped.empty())
        text += fmt::format("; {} skipped, for want of the ROMs or their files", outside_skipped.size());
    return text;
}

}  // namespace tribeam
