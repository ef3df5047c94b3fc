#pragma once

#include <cstdint>
#include <vector>

#include "base/files.hpp"
#include "scene/music/grammar.hpp"

namespace tribeam {

// How a grammar's symbols become tokens in a bank. It stays valid until the grammar changes.
class Spelling {
public:
    // A phrase that ends with a call can fall through to it, if the callee is laid out next.
    enum class Form : std::uint8_t { long_event, short_event, long_call, short_call, fall_through };

    // A byte is worth saving if that adds less than `byte_price_us` to the whole tune's time.
    Spelling(const Grammar& grammar, int byte_price_us);

    [[nodiscard]] Form form(Grammar::Site site) const;
    [[nodiscard]] std::int64_t plays(std::size_t phrase) const { return plays_[phrase]; }
    [[nodiscard]] int callers(std::size_t phrase) const { return callers_[phrase]; }
    [[nodiscard]] bool has_short_token(Grammar::Symbol symbol) const { return short_tokens_[symbol] != 0; }

    // Fills in the table at the bank's start and appends the phrases. Returns each stream's address.
    std::vector<std::size_t> write(Bytes& bank) const;

private:
    void count_calls();
    void choose_fall_throughs();
    void choose_short_tokens();
    [[nodiscard]] std::size_t table_of(Grammar::Symbol symbol) const;
    [[nodiscard]] bool may_be_short(Grammar::Site site) const;
    [[nodiscard]] std::vector<std::size_t> phrase_order() const;
    void write_phrase(std::size_t phrase, const std::vector<std::size_t>& addresses, Bytes& bank) const;

    const Grammar& grammar_;
    int byte_price_us_;
    // By phrase.
    std::vector<std::int64_t> plays_;
    std::vector<int> callers_;
    std::vector<bool> falls_through_;
    std::vector<bool> fallen_into_;
    // By symbol, and 0 for none.
    std::vector<std::uint8_t> short_tokens_;
};

}  // namespace tribeam
