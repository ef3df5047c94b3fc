#include "scene/import/apart.hpp"

#include <unistd.h>

#include <catch2/catch.hpp>
#include <csignal>
#include <thread>

#include "base/input_error.hpp"

namespace tribeam::test {
namespace {

TEST_CASE("However a reader's process fails, its parent gets one line") {
    const auto crash = [] { return std::to_string(std::raise(SIGSEGV)); };
    CHECK_THROWS_WITH(read_apart("a", crash), Catch::StartsWith("a: ") && Catch::Contains("crashed"));
    const auto refuse = []() -> std::string { throw InputError{"b:3", "bad: very"}; };
    CHECK_THROWS_WITH(read_apart("a", refuse), "b:3: bad: very");
    const auto hang = [] { return std::to_string(pause()); };
    CHECK_THROWS_WITH(read_apart("a", hang, {.waiting_seconds = 1}),
                      Catch::EndsWith("still waiting after 1 s"));
    const auto hoard = [] { return std::string(500 << 20, 'x'); };
    CHECK_THROWS_AS(read_apart("a", hoard, {.megabytes = 1}), InputError);
}

TEST_CASE("A reader's process works while another thread of its parent is allocating") {
    const std::jthread busy{[](const std::stop_token& stop) {
        for (std::vector<std::string> kept; !stop.stop_requested();) kept = {std::string(5000, 'x')};
    }};
    const auto work = [] { return std::string(300'000, 'y'); };  // more than a pipe holds
    for (int i = 0; i < 20; ++i) REQUIRE(read_apart("a", work, {.waiting_seconds = 60}) == work());
}

}  // namespace
}  // namespace tribeam::test
