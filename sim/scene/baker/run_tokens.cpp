#include "scene/baker/run_tokens.hpp"

#include <algorithm>
#include <climits>
#include <numeric>

namespace tribeam {
namespace {

enum Token : std::uint8_t { end, next_256, first_shape };

}  // namespace

RunTokens::RunTokens() : uses_(Shape{1, longest, 255, 1}.number() + 1), tokens_(uses_.size(), first_shape) {
    // With these two, anything can be covered.
    uses_[Shape{.trail = 1}.number()] = uses_[Shape{.lead = 1, .trail = 1}.number()] = INT_MAX / 2;
}

void RunTokens::learn(const PageChange& difference) {
    for (const Run& run : shortest_cover(difference)) ++uses_[run.shape.number()];
}

void RunTokens::choose() {
    std::vector<int> numbers(uses_.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    // A lone byte gains least from a token of its own, since the data could hold it.
    std::ranges::stable_sort(numbers, std::greater{}, [&](int n) {
        return std::int64_t{uses_[n]} * std::min(Shape::numbered(n).count + 1, 4);
    });
    std::ranges::fill(tokens_, 0);
    for (int token = first_shape; token < 256; ++token) tokens_[numbers[token - first_shape]] = token;
}

// In bytes, working back from the end. A run may cover bytes that stay as they are, but not cross a 256.
std::vector<RunTokens::Run> RunTokens::shortest_cover(const PageChange& difference) const {
    std::array<int, PageChange::size + 1> cost{};
    std::array<Shape, PageChange::size> best{};
    for (int place = PageChange::size - 1; place >= 0; --place) {
        cost[place] = difference.changes(place) ? INT_MAX : cost[place + 1];
        if (!difference.changes(place)) continue;
        const int limit = (place | 0xff) + 1;
        for (int lead = 0; lead <= 1 && place + lead < limit; ++lead) {
            const int most = difference.equal_from(place + lead, std::min(limit, place + lead + longest));
            for (int count = 0; count <= most; ++count) {
                for (int trail = count == 0 ? 1 : 0; trail <= 1; ++trail) {
                    const Shape shape{lead, count, count == 0 ? 0 : difference.after[place + lead], trail};
                    if (place + shape.length() > limit || tokens_[shape.number()] == 0) continue;
                    const int total = 2 + lead + trail + cost[place + shape.length()];
                    if (total >= cost[place]) continue;
                    cost[place] = total;
                    best[place] = shape;
                }
            }
        }
    }
    std::vector<Run> runs;
    for (int place = difference.next_change(0); place < PageChange::size;
         place = difference.next_change(place + best[place].length())) {
        runs.push_back({place, best[place]});
    }
    return runs;
}

Piece RunTokens::encode(const PageChange& difference) const {
    constexpr int token_time = 22;
    Piece piece;
    int high = 0;
    for (const auto& [place, shape] : shortest_cover(difference)) {
        for (; high < place >> 8; ++high) piece.add({next_256}, token_time + 3);
        const int last = place + shape.length() - 1;
        piece.add({tokens_[shape.number()], place & 0xff}, token_time + 3 * shape.count);
        if (shape.lead != 0) piece.add({difference.after[place]}, 8);
        if (shape.trail != 0) piece.add({difference.after[last]}, 5);
        // LDI carries into D.
        if (shape.trail != 0 && (last & 0xff) == 0xff) ++high;
    }
    piece.add({end}, token_time + 5);
    return piece;
}

Bytes RunTokens::tables(const Symbols& symbols) const {
    constexpr std::array<std::array<const char*, 2>, 2> entries{
        {{"run_plain", "run_trailed"}, {"run_led", "run_led_and_trailed"}}};
    Bytes tables(512);
    tables[end] = symbols.at("run_end");
    tables[next_256] = symbols.at("run_next_256");
    for (int number = 0; number < std::ssize(tokens_); ++number) {
        const std::uint8_t token = tokens_[number];
        if (token == 0) continue;
        const auto [lead, count, value, trail] = Shape::numbered(number);
        tables[token] = symbols.at(entries[lead][trail]) + (longest - count) * (lead != 0 ? 4 : 2);
        tables[256 + token] = value;
    }
    return tables;
}

}  // namespace tribeam
