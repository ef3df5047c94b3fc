#pragma once

#include <catch2/catch.hpp>

#include "process/process.hpp"

namespace tribeam::test {

// Writes NAME.asm, and from it NAME.bin and the listing NAME.lst.
inline void assemble(const ScratchFolder& folder, const std::string& name, const std::string& source) {
    const Outcome outcome =
        Process{{"pasmo", "-d", folder.write(name + ".asm", source), name + ".bin"}, folder.path()}.wait();
    CAPTURE(outcome.err);
    REQUIRE(outcome.status == 0);
    std::ignore = folder.write(name + ".lst", outcome.out);
}

inline std::string pasmo_example(const std::string& name) {
    return contents_of(project_file("examples/pasmo/" + name + ".asm"));
}

}  // namespace tribeam::test
