#include <catch2/catch.hpp>
#include <random>

#include "chips/tape/tape_deck.hpp"
#include "images.hpp"

namespace tribeam::test {
namespace {

using namespace std::chrono_literals;

std::shared_ptr<const Tape> tape_with(const Levels& levels) {
    auto tape = std::make_shared<Tape>();
    for (const int level : levels) tape->pulses.append(level > 0, Microseconds{std::abs(level)});
    return tape;
}

TapeDeck playing(const Levels& levels) {
    return TapeDeck{{.tape = tape_with(levels), .motor = true}};
}

}  // namespace

TEST_CASE("the deck gives each level for its exact time, however long that is") {
    const int length = GENERATE(1, 333, 65'535, 65'536, 131'070, 10'000'000);
    const Levels levels{length, -length, length, -5};
    TapeDeck deck = playing(levels);
    for (const int level : levels) {
        CHECK(deck.level() == (level > 0));
        deck.run(Microseconds{std::abs(level) - 1});
        CHECK(deck.level() == (level > 0));
        deck.run(1us);
    }
}

TEST_CASE("the tape stands while the relay is off, and goes on from the same place") {
    TapeDeck deck = playing({-100, 100, -100});
    deck.run(150us);
    deck.set_motor(false);
    CHECK_FALSE(deck.is_playing());
    deck.run(1s);
    CHECK(deck.state().position == 150us);
    CHECK(deck.level());
    deck.set_motor(true);
    CHECK(deck.is_playing());
    deck.run(49us);
    CHECK(deck.level());
    deck.run(1us);
    CHECK_FALSE(deck.level());
}

TEST_CASE("the tape stops at its end, after its last edge") {
    TapeDeck deck = playing({-100, 100});
    deck.run(199us);
    CHECK(deck.is_playing());
    deck.run(1h);
    CHECK_FALSE(deck.is_playing());
    CHECK_FALSE(deck.level());
    CHECK(deck.state().position == 200us);
}

TEST_CASE("a new tape starts at its start, and an empty deck gives 0") {
    TapeDeck deck = playing({-100, 100, -100});
    deck.run(250us);
    deck.insert(tape_with({300}));
    CHECK(deck.state().position == 0us);
    CHECK(deck.level());
    CHECK(deck.is_playing());
    deck.insert(nullptr);
    deck.run(1s);
    CHECK_FALSE(deck.level());
    CHECK_FALSE(deck.is_playing());
}

TEST_CASE("the deck's level is the same however time is cut, and in a deck made from its state") {
    std::mt19937 random{Catch::rngSeed()};
    Levels levels;
    for (int n = 0; n < 5000; ++n) {
        const int length = 1 + (random() % 200'000 >> random() % 18);
        levels.push_back(n % 2 == 0 ? -length : length);
    }
    TapeDeck whole = playing(levels);
    TapeDeck sliced = whole;
    std::size_t index = 0;
    for (Microseconds next_edge{-levels[0]}; index + 1 < levels.size();) {
        // Onto an edge or just before it, or further.
        const Microseconds time = random() % 2 == 0
                                      ? next_edge - whole.state().position - Microseconds{random() % 2}
                                      : Microseconds{random() % 100'000};
        whole.run(time);
        for (const Microseconds slice : {time / 3, time - time / 3}) sliced.run(slice);
        if (!whole.is_playing()) break;
        while (next_edge <= whole.state().position) next_edge += Microseconds{std::abs(levels[++index])};

        CAPTURE(index);
        REQUIRE(whole.level() == (levels[index] > 0));
        REQUIRE(sliced.level() == whole.level());
        REQUIRE(sliced.state() == whole.state());
        REQUIRE(TapeDeck{whole.state()}.level() == whole.level());
    }
}

TEST_CASE("decks are equal when their tapes sound alike, and stand at the same place") {
    TapeDeck deck = playing({-100, 100});
    CHECK(deck.state() == playing({-100, 100}).state());
    CHECK_FALSE(deck.state() == playing({-100, 101}).state());
    CHECK_FALSE(deck.state() == TapeState{.tape = nullptr, .motor = true});
    deck.run(1us);
    CHECK_FALSE(deck.state() == playing({-100, 100}).state());
}

}  // namespace tribeam::test
