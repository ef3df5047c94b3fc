#include "debug/wave/variables.hpp"

#include <bit>
#include <map>

namespace tribeam {
namespace {

static_assert(std::endian::native == std::endian::little);
constexpr std::size_t word_bytes = sizeof(std::uint64_t);

std::uint32_t offset_in_word(const RtlSignal& variable) {
    return reinterpret_cast<std::uintptr_t>(variable.place) % word_bytes;
}

// The numbers of the variables in each word, by the word's address.
std::map<const std::uint8_t*, std::vector<std::uint32_t>> by_word(std::span<const RtlSignal> variables) {
    std::map<const std::uint8_t*, std::vector<std::uint32_t>> words;
    for (std::uint32_t number = 0; const RtlSignal& variable : variables)
        words[static_cast<const std::uint8_t*>(variable.place) - offset_in_word(variable)].push_back(
            number++);
    return words;
}

}  // namespace

WordWatch::WordWatch(std::span<const RtlSignal> variables) {
    for (const auto& [place, numbers] : by_word(variables)) {
        if (runs_.empty() || runs_.back().start + runs_.back().words * word_bytes != place)
            runs_.push_back({place, 0});
        ++runs_.back().words;
        last_seen_.push_back(0);
    }
}

// Makes every word of a run seem to have changed.
void WordWatch::spoil(const std::uint8_t* start, std::span<std::uint64_t> seen) {
    for (std::size_t n = 0; n < seen.size(); ++n) seen[n] = ~word_at(start, n);
}

WordFields::WordFields(std::span<const RtlSignal> variables) {
    for (const auto& [place, numbers] : by_word(variables)) {
        Word& word = words_.emplace_back();
        for (const std::uint32_t number : numbers) {
            const std::uint32_t shift = 8 * offset_in_word(variables[number]);
            word.fields.push_back(
                {~std::uint64_t{} >> (64 - 8 * variables[number].bytes) << shift, shift, number});
        }
    }
}

}  // namespace tribeam
