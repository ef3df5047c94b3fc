#include "regress/verdicts.hpp"

#include <algorithm>
#include <regex>
#include <sstream>

#include "base/text.hpp"

namespace tribeam {
namespace {

using Patterns = std::vector<std::regex>;

bool has_any(const std::string& line, const Patterns& patterns) {
    return std::ranges::any_of(patterns,
                               [&](const std::regex& pattern) { return std::regex_search(line, pattern); });
}

// Hexadecimal numbers may differ in their leading zeros.
bool are_same_value(const std::string& measured, const std::string& expected) {
    const std::optional<std::int64_t> number = parse_integer(measured, 16);
    return number ? number == parse_integer(expected, 16) : measured == expected;
}

}  // namespace

void judge(Page& page, const Criteria& criteria) {
    const Patterns pass{criteria.pass.begin(), criteria.pass.end()};
    const Patterns fail{criteria.fail.begin(), criteria.fail.end()};
    const Patterns same{criteria.same.begin(), criteria.same.end()};
    std::istringstream lines{page.text};
    for (std::string line; std::getline(lines, line);) {
        bool is_right = has_any(line, pass);
        bool is_wrong = has_any(line, fail);
        for (const std::regex& pattern : same) {
            for (std::sregex_iterator match{line.begin(), line.end(), pattern}, end; match != end; ++match)
                (are_same_value(match->str(1), match->str(2)) ? is_right : is_wrong) = true;
        }
        if (is_wrong) add_fault(page, line, criteria);
        if (is_right && !is_wrong) ++page.right;
    }
}

void add_fault(Page& page, const std::string& line, const Criteria& criteria) {
    for (const KnownFailure& known : criteria.known) {
        if (!std::regex_search(line, std::regex{known.line})) continue;
        page.known.push_back(line + std::string{before_reason} + known.reason);
        return;
    }
    page.wrong.push_back(line);
}

}  // namespace tribeam
