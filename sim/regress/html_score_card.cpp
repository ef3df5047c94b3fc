#include <fmt/format.h>

#include "regress/html.hpp"
#include "regress/score_card.hpp"

namespace tribeam::html {
namespace {

void add_difference(Node body, const ListedDifference& difference, const Summary& summary,
                    const std::filesystem::path& folder) {
    Node section = add(body, "section");
    if (!difference.waived.empty()) section.append_attribute("class") = "waived";
    add(section, "h3", fmt::format("{} {}", difference.section, difference.rule));
    add(section, "pre", describe(difference));
    if (difference.program.empty()) return;
    add(section, "pre", command_of(command_to_show(difference, summary.core, summary.core_crtc), folder));
    const Node links = add(section, "p");
    add(links, "a", "program").append_attribute("href") = difference.program.c_str();
    add(links, "a", "waveform").append_attribute("href") = difference.waveform.c_str();
}

}  // namespace

void add_score_card(Node body, const Summary& summary, const std::filesystem::path& folder) {
    if (summary.core.empty()) return;
    const ScoreCard card = score_card_of(summary);
    add(body, "h2", "Score card");
    add(body, "p",
        fmt::format("{}, against CRTC type {}; {}", summary.core, summary.core_crtc, card.outside_tally()));
    Node table = add(body, "table");
    const std::vector<Words> rows = card.rows();
    for (const Words& row : rows)
        add_row(table, row, &row == &rows.front() || &row == &rows.back() ? "th" : "td");
    for (const auto& [title, rules] : {std::pair{"Rules right", &ScoreCard::Chapter::right},
                                       {"Rules not reached", &ScoreCard::Chapter::not_reached}}) {
        Words names;
        for (const ScoreCard::Chapter& chapter : card.chapters) {
            for (const std::string& name : chapter.*rules)
                names.push_back(fmt::format("{:<9}{}", find_rule(name)->section, name));
        }
        add_list(body, title, names);
    }
    for (const std::string& line : card.unused_waivers)
        add(body, "p", line).append_attribute("class") = "bad";
    if (!card.differences.empty()) add(body, "h2", "Rules wrong");
    for (const ListedDifference& difference : card.differences)
        add_difference(body, difference, summary, folder);
}

}  // namespace tribeam::html
