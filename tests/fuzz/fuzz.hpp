#pragma once

#include "base/child.hpp"
#include "base/files.hpp"
#include "base/input_error.hpp"

namespace tribeam::test {

inline const Warn quietly = [](const std::string&) {};

// A refusal is a right answer. Any other exception, crash or hang is a finding.
void attempt(const auto& read) {
    try {
        read();
    } catch (const InputError&) {
        return;
    }
}

inline std::filesystem::path as_file(const char* name, const Bytes& bytes) {
    static const TemporaryFolder folder;
    write_file(folder / name, bytes);
    return folder / name;
}

void fuzz(const Bytes& input);

}  // namespace tribeam::test

// NOLINTNEXTLINE(misc-definitions-in-headers): each target is one source
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    tribeam::test::fuzz({data, data + size});
    return 0;
}
