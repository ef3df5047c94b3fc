#pragma once

#include <catch2/catch.hpp>

#include "process/process.hpp"

namespace tribeam::test {

// The first command that a regression prints for reproducing a failure.
inline Words reproduction_in(const Outcome& outcome) {
    REQUIRE_THAT(outcome.out, Catch::Contains("to reproduce it:\n"));
    const std::size_t start = outcome.out.find("it:\n") + 4;
    return {"sh", "-c", outcome.out.substr(start, outcome.out.find('\n', start) - start)};
}

}  // namespace tribeam::test
