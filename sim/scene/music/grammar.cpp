#include "scene/music/grammar.hpp"

#include <optional>
#include <queue>
#include <unordered_map>
#include <utility>

namespace tribeam {
namespace {

class PairFinder {
public:
    explicit PairFinder(const std::vector<std::vector<TuneEvent>>& streams) {
        append(boundary);
        for (const auto& stream : streams) {
            for (const TuneEvent event : stream) append(event);
            append(boundary);
        }
        for (std::size_t place = 0; place < nodes_.size(); ++place) remember_pair(place);
    }

    Grammar run() {
        Grammar grammar;
        while (const std::optional<Pair> pair = commonest_pair()) {
            replace(*pair, Grammar::call_of(grammar.phrases.size()));
            grammar.phrases.push_back({static_cast<Symbol>(*pair >> 32), static_cast<Symbol>(*pair)});
        }
        grammar.first_stream = grammar.phrases.size();
        for (std::size_t place = 0; place + 1 < nodes_.size(); place = nodes_[place].next) {
            if (nodes_[place].symbol == boundary) {
                grammar.phrases.emplace_back();
            } else {
                grammar.phrases.back().push_back(nodes_[place].symbol);
            }
        }
        return grammar;
    }

private:
    using Symbol = Grammar::Symbol;
    using Pair = std::uint64_t;
    static constexpr Symbol boundary = ~Symbol{0};  // also marks a node that is gone

    struct Node {
        Symbol symbol;
        std::size_t previous;
        std::size_t next;
    };

    struct Sightings {
        int count = 0;
        std::vector<std::size_t> places;  // including those that the pair has since left
    };

    void append(Symbol symbol) { nodes_.push_back({symbol, nodes_.size() - 1, nodes_.size() + 1}); }

    [[nodiscard]] std::optional<Pair> pair_at(std::size_t place) const {
        const Node& node = nodes_[place];
        if (node.symbol == boundary || nodes_[node.next].symbol == boundary) return std::nullopt;
        return Pair{node.symbol} << 32 | nodes_[node.next].symbol;
    }

    void remember_pair(std::size_t place) {
        const std::optional<Pair> pair = pair_at(place);
        if (!pair) return;
        Sightings& sightings = pairs_[*pair];
        ++sightings.count;
        sightings.places.push_back(place);
        if (sightings.places.size() == 2) unqueued_.push_back(*pair);
    }

    void forget_pair(std::size_t place) {
        if (const std::optional<Pair> pair = pair_at(place)) --pairs_[*pair].count;
    }

    // A count can only fall once it is queued, so it is enough to correct those that reach the front.
    std::optional<Pair> commonest_pair() {
        for (const Pair pair : std::exchange(unqueued_, {})) queue_.emplace(pairs_[pair].count, ~pair);
        while (!queue_.empty()) {
            const int queued_count = queue_.top().first;
            const Pair pair = ~queue_.top().second;
            queue_.pop();
            const int count = pairs_[pair].count;
            if (count < 2) continue;
            if (count == queued_count) return pair;
            queue_.emplace(count, ~pair);
        }
        return std::nullopt;
    }

    void replace(Pair pair, Symbol call) {
        for (const std::size_t place : std::exchange(pairs_[pair].places, {})) {
            if (pair_at(place) != pair) continue;
            Node& first = nodes_[place];
            Node& second = nodes_[first.next];
            for (const std::size_t old : {first.previous, place, first.next}) forget_pair(old);
            first.symbol = call;
            second.symbol = boundary;
            first.next = second.next;
            nodes_[first.next].previous = place;
            remember_pair(first.previous);
            remember_pair(place);
        }
    }

    std::vector<Node> nodes_;
    std::unordered_map<Pair, Sightings> pairs_;
    std::vector<Pair> unqueued_;
    // Pairs are complemented, so that the oldest symbols win a tie. That keeps calls shallow.
    std::priority_queue<std::pair<int, Pair>> queue_;
};

void empty_uncalled(Grammar& grammar) {
    std::vector<bool> called(grammar.phrases.size());
    for (std::size_t phrase = grammar.phrases.size(); phrase-- > 0;) {
        if (phrase < grammar.first_stream && !called[phrase]) grammar.phrases[phrase].clear();
        for (const Grammar::Symbol symbol : grammar.phrases[phrase]) {
            if (Grammar::is_call(symbol)) called[Grammar::callee(symbol)] = true;
        }
    }
}

}  // namespace

Grammar find_phrases(const std::vector<std::vector<TuneEvent>>& streams) {
    return PairFinder{streams}.run();
}

bool expand_calls(Grammar& grammar, const std::function<bool(Grammar::Site)>& chosen) {
    bool any = false;
    for (std::size_t phrase = 0; phrase < grammar.phrases.size(); ++phrase) {
        std::vector<Grammar::Symbol> symbols;
        for (std::size_t index = 0; index < grammar.phrases[phrase].size(); ++index) {
            const Grammar::Symbol symbol = grammar.phrases[phrase][index];
            if (Grammar::is_call(symbol) && chosen({phrase, index})) {
                const auto& callee = grammar.phrases[Grammar::callee(symbol)];
                symbols.insert(symbols.end(), callee.begin(), callee.end());
                any = true;
            } else {
                symbols.push_back(symbol);
            }
        }
        grammar.phrases[phrase] = std::move(symbols);
    }
    empty_uncalled(grammar);
    return any;
}

}  // namespace tribeam
