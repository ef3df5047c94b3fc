#include "rules/rule.hpp"

#include <cstdlib>
#include <map>

#include "base/letter_case.hpp"
#include "rules/rule_tables.hpp"

namespace tribeam {

bool Rule::concerns(CrtcType type) const {
    return std::string_view{types}.find('0' + static_cast<int>(type)) != std::string_view::npos;
}

int Rule::chapter() const {
    return std::atoi(section);
}

bool Rule::is_everyday() const {
    return std::ranges::any_of(everyday::rules, [this](const Rule& rule) { return &rule == this; });
}

bool Rule::is_named_by(const std::string& text) const {
    return in_lower_case(text) == in_lower_case(name) || (std::string{section} + '.').starts_with(text + '.');
}

std::span<const Rule> rules_of(Rarity rarity) {
    return std::array{everyday::rules, setting::rules, corner::rules}.at(static_cast<std::size_t>(rarity));
}

const std::vector<const Rule*>& all_rules() {
    static const std::vector<const Rule*> all = [] {
        std::vector<const Rule*> rules;
        for (const Rarity rarity : {Rarity::everyday, Rarity::setting, Rarity::corner}) {
            for (const Rule& rule : rules_of(rarity)) rules.push_back(&rule);
        }
        return rules;
    }();
    return all;
}

const Rule* find_rule(std::string_view name) {
    const auto rule = std::ranges::find(all_rules(), name, &Rule::name);
    return rule == all_rules().end() ? nullptr : *rule;
}

std::string_view topic_of(int chapter) {
    static const std::map<int, std::string_view> topics{{4, "Clocks and ports"},
                                                        {9, "Pixels, inks and modes"},
                                                        {10, "R9: lines"},
                                                        {11, "R5: the adjust"},
                                                        {12, "R4: rows"},
                                                        {13, "R0: characters"},
                                                        {14, "R3: sync lengths"},
                                                        {15, "R2: HSYNC"},
                                                        {16, "R7: VSYNC"},
                                                        {17, "R1: the side border"},
                                                        {18, "R6: the lower border"},
                                                        {19, "R8: skew and interlace"},
                                                        {20, "R12, R13: addresses"},
                                                        {21, "Reads"},
                                                        {27, "Interrupts"}};
    return topics.at(chapter);
}

}  // namespace tribeam
