#pragma once

// The RTL's variables lie side by side in memory, and few of them change in any one clock. So the simulation
// only compares whole words of that memory. The writer's thread then finds the variables in the words that
// differ.

#include <span>
#include <utility>
#include <vector>

#include "rtl_driver/rtl_signal.hpp"

namespace tribeam {

// Each variable must be aligned to its size, in an object of whole words. Verilator's are.
class WordWatch {
public:
    WordWatch() = default;
    explicit WordWatch(std::span<const RtlSignal> variables);

    // Calls report(word's number, bits) for each word that has changed since the last call. The first reports
    // all.
    void find_changes(const auto& report) {
        std::uint64_t* const first = last_seen_.data();
        std::uint64_t* last = first;
        const bool is_new = std::exchange(is_new_, false);
        for (const auto [start, words] : runs_) {
            if (is_new) spoil(start, {last, words});
#pragma GCC unroll 4
            for (std::size_t n = 0; n < words; ++n) {
                const std::uint64_t bits = word_at(start, n);
                if (bits != last[n]) report(last + n - first, last[n] = bits);
            }
            last += words;
        }
    }

private:
    struct Run {
        const std::uint8_t* start;
        std::size_t words;
    };

    static std::uint64_t word_at(const std::uint8_t* start, std::size_t number) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, start + number * sizeof bits, sizeof bits);
        return bits;
    }
    static void spoil(const std::uint8_t* start, std::span<std::uint64_t> seen);

    std::vector<Run> runs_;
    std::vector<std::uint64_t> last_seen_;
    bool is_new_ = true;
};

// Knows where the same variables are in those words, and never reads the RTL itself.
class WordFields {
public:
    WordFields() = default;
    explicit WordFields(std::span<const RtlSignal> variables);

    // Calls report(variable's number, value) for each that differs from the last time that this word came.
    void split(std::size_t number, std::uint64_t bits, const auto& report) {
        Word& word = words_[number];
        const std::uint64_t changed = std::exchange(word.is_new, false) ? ~std::uint64_t{} : bits ^ word.last;
        word.last = bits;
        for (const Field& field : word.fields) {
            if ((changed & field.mask) != 0) report(field.variable, (bits & field.mask) >> field.shift);
        }
    }

private:
    struct Field {
        std::uint64_t mask = 0;
        std::uint32_t shift = 0;
        std::uint32_t variable = 0;
    };
    struct Word {
        std::vector<Field> fields;
        std::uint64_t last = 0;
        bool is_new = true;
    };

    std::vector<Word> words_;
};

}  // namespace tribeam
