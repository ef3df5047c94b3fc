#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "chips/time.hpp"

namespace tribeam {

// A file's unit of time.
constexpr std::int64_t picoseconds(Instant time) {
    // In two parts, since the product would overflow in a long run.
    constexpr std::int64_t instants = Instant{Microseconds{1}}.count();
    return time.count() / instants * 1'000'000 + time.count() % instants * 1'000'000 / instants;
}

struct WaveSignals {
    static constexpr int text = 0;  // as a width: the value is an index into a stretch's texts

    struct Signal {
        std::string path;  // with dots
        int bits = 1;
    };

    std::vector<Signal> all;

    // Calls enter(name), declare(number, name) and leave() for the tree of scopes.
    void walk(const auto& enter, const auto& declare, const auto& leave) const;
};

struct Change {
    Instant time{};
    std::uint64_t value = 0;
};

// A span of time, cut into equal grains.
struct Grains {
    Instant begin{};
    Instant end{};  // not included
    int grain_bits = 0;

    [[nodiscard]] std::size_t grains() const { return grain_at(end); }
    [[nodiscard]] std::size_t grain_at(Instant time) const { return (time - begin).count() >> grain_bits; }
    [[nodiscard]] Instant time_of(std::size_t grain) const { return begin + Instant{grain << grain_bits}; }
};

// All that changes in such a span. Each change is at the start of a grain.
struct Stretch : Grains {
    std::vector<std::span<const Change>> changes;  // for each signal, in the order of time
    std::span<const std::string> texts;
};

// Everything here throws InputError.
class WaveFile {
public:
    virtual ~WaveFile() = default;

    // The first stretch starts with a value for every signal. Each later one begins where the last has ended.
    virtual void write(const Stretch& stretch) = 0;
    virtual void close(Instant end) = 0;
};

std::unique_ptr<WaveFile> make_fst_file(const std::filesystem::path& path, const WaveSignals& signals);
std::unique_ptr<WaveFile> make_vcd_file(const std::filesystem::path& path, const WaveSignals& signals);

// A scope's signals must be adjacent, those of its inner scopes included.
void WaveSignals::walk(const auto& enter, const auto& declare, const auto& leave) const {
    std::string scope;
    const auto leave_one = [&] {
        leave();
        scope.erase(scope.rfind('.', scope.size() - 2) + 1);
    };
    for (std::uint32_t number = 0; number < all.size(); ++number) {
        const auto& [path, bits] = all[number];
        while (!path.starts_with(scope)) leave_one();
        for (std::size_t dot = 0; (dot = path.find('.', scope.size())) != std::string::npos;
             scope = path.substr(0, dot + 1)) {
            enter(path.substr(scope.size(), dot - scope.size()));
        }
        declare(number,
                path.substr(scope.size()) + (bits > 1 ? " [" + std::to_string(bits - 1) + ":0]" : ""));
    }
    while (!scope.empty()) leave_one();
}

}  // namespace tribeam
