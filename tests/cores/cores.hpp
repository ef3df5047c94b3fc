#pragma once

// Copies of the example cores, for tests to change.

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "base/text.hpp"
#include "process/process.hpp"

namespace tribeam::test {

using Catch::Contains;
using Names = std::set<std::string>;

class CoreFolder : public ScratchFolder {
public:
    explicit CoreFolder(const std::string& example) {
        std::filesystem::copy(project_file("examples/" + example), path());
    }

    void change(const std::string& file, const std::string& right, const std::string& wrong) const {
        std::string text = contents_of(*this / file);
        CAPTURE(file, right);
        REQUIRE(text.find(right) != std::string::npos);
        static_cast<void>(write(file, text.replace(text.find(right), right.size(), wrong)));
    }

    void append(const std::string& file, const std::string& text) const {
        static_cast<void>(write(file, contents_of(*this / file) + text));
    }

    // The line that has the text, as "crtc.v:12".
    [[nodiscard]] std::string place_of(const std::string& file, const std::string& text) const {
        const std::string whole = contents_of(*this / file);
        return file + ":" + std::to_string(1 + std::ranges::count(whole.substr(0, whole.find(text)), '\n'));
    }
};

inline nlohmann::json json_in(const std::filesystem::path& file) {
    return nlohmann::json::parse(contents_of(file));
}

// One of the example programs, for a few fields.
inline Words run_of(const std::string& program, int fields = 3) {
    const std::filesystem::path binary =
        std::filesystem::path{TRIBEAM_PROGRAM}.parent_path() / "examples" / (program + ".bin");
    return {"run", binary, "--load", "0x8000", "--headless", "--fields", std::to_string(fields)};
}

inline const Words with_core{"--core", "core.toml"};

inline std::string random_suite(const ScratchFolder& folder, int count) {
    return folder.write("random.toml", "[[random]]\nname = 'r'\ncount = " + std::to_string(count) + "\n");
}

// Those of a regression that no waiver excuses.
inline Names rules_broken_in(const std::filesystem::path& report) {
    Names rules;
    const nlohmann::json summary = json_in(report / "summary.json");
    for (const nlohmann::json& result : summary["results"]) {
        for (const nlohmann::json& difference : result.value("differences", nlohmann::json::array())) {
            if (difference.value("waived", "").empty()) rules.insert(difference["rule"]);
        }
    }
    return rules;
}

}  // namespace tribeam::test
