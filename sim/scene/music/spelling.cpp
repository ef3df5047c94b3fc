#include "scene/music/spelling.hpp"

#include <algorithm>

#include "scene/encoding/banks.hpp"
#include "scene/music/packed_format.hpp"

namespace tribeam {

Spelling::Spelling(const Grammar& grammar, int byte_price_us)
    : grammar_{grammar},
      byte_price_us_{byte_price_us},
      plays_(grammar.phrases.size()),
      callers_(grammar.phrases.size()),
      falls_through_(grammar.phrases.size()),
      fallen_into_(grammar.phrases.size()),
      short_tokens_(Grammar::call_of(grammar.phrases.size())) {
    count_calls();
    choose_fall_throughs();
    choose_short_tokens();
}

void Spelling::count_calls() {
    for (std::size_t phrase = grammar_.phrases.size(); phrase-- > 0;) {
        if (phrase >= grammar_.first_stream) plays_[phrase] = 1;
        for (const Grammar::Symbol symbol : grammar_.phrases[phrase]) {
            if (!Grammar::is_call(symbol)) continue;
            plays_[Grammar::callee(symbol)] += plays_[phrase];
            ++callers_[Grammar::callee(symbol)];
        }
    }
}

void Spelling::choose_fall_throughs() {
    for (std::size_t phrase = 0; phrase < grammar_.phrases.size(); ++phrase) {
        const auto& symbols = grammar_.phrases[phrase];
        if (symbols.empty() || !Grammar::is_call(symbols.back())) continue;
        const std::size_t callee = Grammar::callee(symbols.back());
        falls_through_[phrase] = !fallen_into_[callee];
        fallen_into_[callee] = true;
    }
}

// No phrase has events of both kinds, so its first tells.
std::size_t Spelling::table_of(Grammar::Symbol symbol) const {
    while (Grammar::is_call(symbol)) symbol = grammar_.phrases[Grammar::callee(symbol)].front();
    return symbol / fine_tone_mark;
}

// A short event is slower than a long one, so a phrase that is played often is better without.
bool Spelling::may_be_short(Grammar::Site site) const {
    return Grammar::is_call(grammar_.at(site)) ||
           plays_[site.phrase] * (packed::short_event_us - packed::long_event_us) < byte_price_us_;
}

void Spelling::choose_short_tokens() {
    std::vector<int> bytes_saved(short_tokens_.size());
    std::vector<Grammar::Symbol> symbols;
    for (Grammar::Site site; site.phrase < grammar_.phrases.size(); ++site.phrase) {
        for (site.index = 0; site.index < grammar_.phrases[site.phrase].size(); ++site.index) {
            if (form(site) == Form::fall_through || !may_be_short(site)) continue;
            if (++bytes_saved[grammar_.at(site)] == 1) symbols.push_back(grammar_.at(site));
        }
    }
    std::ranges::stable_sort(symbols, std::greater{},
                             [&](Grammar::Symbol symbol) { return bytes_saved[symbol]; });

    struct FreeTokens {
        int event = packed::short_event;
        int call = packed::short_call;
    };
    std::array<FreeTokens, packed::tables> free_tokens{};
    for (const Grammar::Symbol symbol : symbols) {
        auto& [next_event, next_call] = free_tokens[table_of(symbol)];
        if (Grammar::is_call(symbol)) {
            if (next_call < packed::long_call) short_tokens_[symbol] = next_call++;
        } else if (next_event < packed::phrase_end) {
            short_tokens_[symbol] = next_event++;
        }
    }
}

Spelling::Form Spelling::form(Grammar::Site site) const {
    if (falls_through_[site.phrase] && site.index + 1 == grammar_.phrases[site.phrase].size())
        return Form::fall_through;
    const Grammar::Symbol symbol = grammar_.at(site);
    const bool is_short = has_short_token(symbol) && may_be_short(site);
    if (Grammar::is_call(symbol)) return is_short ? Form::short_call : Form::long_call;
    return is_short ? Form::short_event : Form::long_event;
}

std::vector<std::size_t> Spelling::phrase_order() const {
    std::vector<std::size_t> order;
    for (std::size_t phrase = 0; phrase < grammar_.phrases.size(); ++phrase) {
        if (grammar_.phrases[phrase].empty() || fallen_into_[phrase]) continue;
        order.push_back(phrase);
        while (falls_through_[order.back()])
            order.push_back(Grammar::callee(grammar_.phrases[order.back()].back()));
    }
    return order;
}

void Spelling::write_phrase(std::size_t phrase, const std::vector<std::size_t>& addresses,
                            Bytes& bank) const {
    for (Grammar::Site site{phrase, 0}; site.index < grammar_.phrases[phrase].size(); ++site.index) {
        const Grammar::Symbol symbol = grammar_.at(site);
        const std::size_t word =
            Grammar::is_call(symbol) ? addresses[Grammar::callee(symbol)] : symbol % fine_tone_mark;
        const auto low = static_cast<std::uint8_t>(word);
        const auto high = static_cast<std::uint8_t>(word >> 8);
        switch (form(site)) {
        case Form::long_event: bank.insert(bank.end(), {high, low}); break;
        case Form::long_call:
            bank.insert(bank.end(), {static_cast<std::uint8_t>(high | packed::long_call), low});
            break;
        case Form::short_event:
        case Form::short_call: {
            const std::size_t entry = table_of(symbol) * packed::table_bytes +
                                      2 * std::size_t{short_tokens_[symbol]} % packed::table_bytes;
            bank[entry] = low;
            bank[entry + 1] = high;
            bank.push_back(short_tokens_[symbol]);
            break;
        }
        case Form::fall_through: return;
        }
    }
    if (phrase < grammar_.first_stream) bank.push_back(packed::phrase_end);
}

std::vector<std::size_t> Spelling::write(Bytes& bank) const {
    const std::vector<std::size_t> order = phrase_order();
    const std::size_t start = bank.size();
    std::vector<std::size_t> addresses(grammar_.phrases.size());
    // The first pass finds the addresses that the second needs.
    for (int pass = 0; pass < 2; ++pass) {
        bank.resize(start);
        for (const std::size_t phrase : order) {
            addresses[phrase] = bank_window + bank.size();
            write_phrase(phrase, addresses, bank);
        }
    }
    return {addresses.begin() + static_cast<std::ptrdiff_t>(grammar_.first_stream), addresses.end()};
}

}  // namespace tribeam
