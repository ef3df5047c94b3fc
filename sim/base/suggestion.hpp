#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tribeam {

inline std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            diagonal = std::exchange(
                row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == to[i - 1] ? 0 : 1)}));
        }
    }
    return row.back();
}

// The name that the word is a slip or two away from, or the start of.
inline std::optional<std::string> nearest_name(const std::string& word,
                                               const std::vector<std::string>& names) {
    const auto distance = [&](const std::string& name) {
        return word.size() > 4 && name.starts_with(word) ? 1 : edit_distance(word, name);
    };
    const auto nearest = std::ranges::min_element(names, {}, [&](const std::string& name) {
        return std::pair{distance(name), name.size() != word.size()};
    });
    return nearest != names.end() && distance(*nearest) <= 2 ? std::optional{*nearest} : std::nullopt;
}

}  // namespace tribeam
