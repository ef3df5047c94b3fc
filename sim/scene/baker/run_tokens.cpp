#include "scene/baker/run_tokens.hpp"

#include <algorithm>
#include <climits>
#include <numeric>

namespace tribeam {
namespace {

enum Token : std::uint8_t { end, next_256, first_shape };

constexpr int token_count = 256;
// A run's token is followed by the low byte of its address.
constexpr int run_bytes = 2;
// A shape gains from its own token by its length, but only up to this.
constexpr int most_shape_weight = 4;

// The Z80's times in firmware/baked/runs.s.
constexpr int token_us = 22;
constexpr int run_byte_us = 3;
constexpr int lead_us = 8;
constexpr int trail_us = 5;
constexpr int next_256_us = 3;
constexpr int end_us = 5;
// The code there has an entry for each length of run. The entries are this many bytes apart.
constexpr int plain_entry_bytes = 2;
constexpr int led_entry_bytes = 4;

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
        return std::int64_t{uses_[n]} * std::min(Shape::numbered(n).count + 1, most_shape_weight);
    });
    std::ranges::fill(tokens_, 0);
    for (int token = first_shape; token < token_count; ++token) tokens_[numbers[token - first_shape]] = token;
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
                    const int total = run_bytes + lead + trail + cost[place + shape.length()];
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
    Piece piece;
    int high = 0;
    for (const auto& [place, shape] : shortest_cover(difference)) {
        for (; high < place >> 8; ++high) piece.add({next_256}, token_us + next_256_us);
        const int last = place + shape.length() - 1;
        piece.add({tokens_[shape.number()], place & 0xff}, token_us + run_byte_us * shape.count);
        if (shape.lead != 0) piece.add({difference.after[place]}, lead_us);
        if (shape.trail != 0) piece.add({difference.after[last]}, trail_us);
        // LDI carries into D.
        if (shape.trail != 0 && (last & 0xff) == 0xff) ++high;
    }
    piece.add({end}, token_us + end_us);
    return piece;
}

Bytes RunTokens::tables(const Symbols& symbols) const {
    constexpr std::array<std::array<const char*, 2>, 2> entries{
        {{"run_plain", "run_trailed"}, {"run_led", "run_led_and_trailed"}}};
    Bytes tables(2 * token_count);
    tables[end] = symbols.at("run_end");
    tables[next_256] = symbols.at("run_next_256");
    for (int number = 0; number < std::ssize(tokens_); ++number) {
        const std::uint8_t token = tokens_[number];
        if (token == 0) continue;
        const auto [lead, count, value, trail] = Shape::numbered(number);
        tables[token] = symbols.at(entries[lead][trail]) +
                        (longest - count) * (lead != 0 ? led_entry_bytes : plain_entry_bytes);
        tables[token_count + token] = value;
    }
    return tables;
}

}  // namespace tribeam
