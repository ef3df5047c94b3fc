// The writer alone, against a plain map of what was set. GTKWave's own reader reads it back.

#include "debug/wave/timeline.hpp"

#include <fmt/core.h>

#include <atomic>
#include <random>

#include "cli/wave.hpp"

namespace tribeam::test {
namespace {

constexpr Instant grain{8};

// Signals of each kind and width, which change at random and a little out of order.
class RandomSignals {
public:
    explicit RandomSignals(const std::filesystem::path& path) {
        timeline.add("set.bit", 1);
        timeline.add("set.twin", 1);
        timeline.add("set.word", 32);
        timeline.add("set.text", WaveSignals::text);
        timeline.add_variables("rtl.", variables());
        timeline.create_file(path);
    }

    // Runs a microsecond.
    void step() {
        const Instant time = now_ + grain * (random_() % 32);
        const bool bit = random_() % 2 != 0;
        set(time, 0, bit);
        set(time, 1, bit);
        // The second may come before the first, or at the same time.
        for (int n = 0; n < 2; ++n) set(now_ + grain * (random_() % 4), 2, random_() % 3 << 30);
        const std::string text = fmt::format("text{}", random_() % 999);
        timeline.set(now_, 3, timeline.text(text));
        note(now_, "tribeam.set.text", text);

        rtl_.flag ^= random_() % 2;
        if (random_() % 100 == 0) rtl_.seldom = random_() % 0x4000;
        for (std::uint64_t& word : rtl_.wide) word = random_();
        timeline.sample_variables(now_);
        for (const RtlSignal& variable : variables())
            note(now_, "tribeam.rtl." + variable.path, digits(variable.value(), variable.bits));

        timeline.settle(now_ - Microseconds{4});
        now_ += Microseconds{1};
    }

    void run_until(Microseconds time) {
        while (now_ < time) step();
    }

    [[nodiscard]] std::map<std::string, Wave::Changes> between(Microseconds from, Microseconds to) const {
        std::map<std::string, Wave::Changes> window;
        for (const auto& [name, changes] : expected_) {
            const auto first = changes.upper_bound(picoseconds(from));
            window[name] = {first, changes.lower_bound(picoseconds(to))};
            window[name][picoseconds(from)] = std::prev(first)->second;
        }
        return window;
    }

    Timeline timeline{Instant{}, grain};

private:
    static std::string digits(std::uint64_t value, int bits) { return fmt::format("{:0{}b}", value, bits); }

    std::vector<RtlSignal> variables() {
        return {{"flag", 1, 1, &rtl_.flag},
                {"seldom", 14, 2, &rtl_.seldom},
                {"wide_a", 64, 8, &rtl_.wide[0]},
                {"wide_b", 64, 8, &rtl_.wide[1]}};
    }

    void set(Instant time, std::uint32_t signal, std::uint32_t value) {
        timeline.set(time, signal, value);
        const auto& [path, bits] = timeline.signals().all[signal];
        note(time, path, digits(value, bits));
    }

    void note(Instant time, const std::string& name, const std::string& value) {
        Wave::Changes& changes = expected_[name];
        changes.erase(changes.lower_bound(picoseconds(time)), changes.end());
        if (changes.empty() || changes.rbegin()->second != value) changes[picoseconds(time)] = value;
    }

    struct {
        std::uint16_t seldom = 0;
        std::uint8_t flag = 0;
        std::array<std::uint8_t, 300> unsampled{};
        std::array<std::uint64_t, 2> wide{};
    } rtl_;
    std::mt19937_64 random_{Catch::rngSeed()};
    Instant now_{};
    std::map<std::string, Wave::Changes> expected_;
};

TEST_CASE("A waveform holds what was set inside its window, which may open in the past") {
    const std::string name = GENERATE("a.fst", "a.vcd");
    const ScratchFolder folder;
    RandomSignals signals{folder / name};
    signals.timeline.keep_history(Microseconds{15'000});
    signals.run_until(Microseconds{30'000});
    signals.timeline.open_at(Microseconds{16'000});
    signals.timeline.close_at(Microseconds{40'000});
    signals.run_until(Microseconds{50'000});
    REQUIRE(signals.timeline.finish(Microseconds{50'000}));

    const Wave wave{folder / name};
    CHECK(wave.end == 40'000 * Wave::us);
    CHECK((wave.signals == signals.between(Microseconds{16'000}, Microseconds{40'000})));
}

TEST_CASE("An FST of several blocks is whole, and has the same bytes every time") {
    constexpr Microseconds end{130'000};
    const ScratchFolder folder;
    for (const std::string name : {"a.fst", "b.fst"}) {
        RandomSignals signals{folder / name};
        signals.timeline.open_at(Microseconds{20});
        signals.run_until(end);
        REQUIRE(signals.timeline.finish(end));
        if (name == "a.fst") CHECK((Wave{folder / name}.signals == signals.between(Microseconds{20}, end)));
    }
    const std::string file = contents_of(folder / "a.fst");
    constexpr std::size_t count_of_blocks = 72;  // its lowest byte, in the header
    CHECK(file.at(count_of_blocks) > 1);
    CHECK((file == contents_of(folder / "b.fst")));
}

TEST_CASE("A waveform that is given up leaves no file") {
    const ScratchFolder folder;
    {
        RandomSignals signals{folder / "a.fst"};
        signals.timeline.open_at({});
        signals.run_until(Microseconds{20'000});
    }
    CHECK(is_empty(folder.path()));
}

TEST_CASE("A relay keeps the order, holds back a faster sender, and passes a failure on") {
    std::atomic<int> last_done = 0;
    Relay<int> relay{[&](int& batch) {
        if (batch != last_done + 1) throw std::runtime_error{"out of order"};
        last_done = batch;
    }};
    int most_waiting = 0;
    for (int number = 1; number <= 2000; ++number) {
        int batch = number;
        relay.pass(batch);
        most_waiting = std::max(most_waiting, number - last_done);
    }
    relay.drain();
    CHECK(last_done == 2000);
    CHECK(most_waiting <= Relay<int>::most_batches);

    int stray = 0;
    relay.pass(stray);
    CHECK_THROWS_WITH(relay.drain(), "out of order");
    CHECK_THROWS_WITH(relay.pass(stray), "out of order");
}

}  // namespace
}  // namespace tribeam::test
