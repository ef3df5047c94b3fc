#pragma once

#include <fmt/core.h>
#include <zlib.h>

#include <catch2/catch.hpp>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/input_error.hpp"

namespace tribeam::test {

// What facts.jsonl, beside the public file, says of it.
inline nlohmann::json facts_of(const std::filesystem::path& file) {
    std::ifstream lines{file.parent_path() / "facts.jsonl"};
    for (std::string line; std::getline(lines, line);) {
        nlohmann::json facts = nlohmann::json::parse(line);
        if (facts["file"] == file.filename().string()) return facts;
    }
    FAIL("no facts of " << file);
    return {};
}

inline std::string crc_of(const Bytes& bytes) {
    return fmt::format("{:08x}", crc32(0, bytes.data(), bytes.size()));
}

inline const Warn no_warning = [](const std::string& message) { FAIL("warning: " << message); };

inline Bytes operator+(Bytes first, const Bytes& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

inline Bytes bytes_of(std::string_view text) {
    return {text.begin(), text.end()};
}

}  // namespace tribeam::test
