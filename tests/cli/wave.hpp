#pragma once

#include <catch2/catch.hpp>
#include <map>
#include <sstream>

#include "process/process.hpp"

namespace tribeam::test {

// A waveform, read back. An FST goes through GTKWave's own reader.
class Wave {
public:
    static constexpr std::int64_t us = 1'000'000;
    using Changes = std::map<std::int64_t, std::string>;

    explicit Wave(const std::filesystem::path& path) {
        std::string text = contents_of(path);
        if (path.extension() == ".fst") {
            const Outcome converted = Process{{"fst2vcd", path}, path.parent_path()}.wait();
            REQUIRE(converted.status == 0);
            text = converted.out;
        }
        std::istringstream words{text};
        std::map<std::string, Changes*> by_code;
        std::string scope;
        std::string word;
        for (std::string code; words >> word && word != "$enddefinitions";) {
            if (word == "$timescale") words >> time_unit;
            if (word == "$scope" && words >> word >> word) scope += word + ".";
            if (word == "$upscope") scope.erase(scope.rfind('.', scope.size() - 2) + 1);
            if (word == "$var" && words >> word >> word >> code >> word)
                by_code[code] = &signals[scope + word];
        }
        for (std::string code; words >> word;) {
            if (word[0] == '$') continue;
            if (word[0] == '#') {
                end = std::stoll(word.substr(1));
            } else if (word[0] == 'b' || word[0] == 's') {
                words >> code;
                (*by_code.at(code))[end] = word.substr(1);
            } else {
                (*by_code.at(word.substr(1)))[end] = word.substr(0, 1);
            }
        }
    }

    [[nodiscard]] const Changes& operator[](const std::string& name) const {
        return signals.at("tribeam." + name);
    }
    [[nodiscard]] std::int64_t begin() const { return (*this)["beam.us"].begin()->first; }
    [[nodiscard]] std::string text(const std::string& name, std::int64_t time) const {
        return std::prev((*this)[name].upper_bound(time))->second;
    }
    [[nodiscard]] int at(const std::string& name, std::int64_t time) const {
        return std::stoi(text(name, time), nullptr, 2);
    }

    [[nodiscard]] std::vector<std::int64_t> edges_to(const std::string& level,
                                                     const std::string& name) const {
        std::vector<std::int64_t> times;
        for (const auto& [time, value] : (*this)[name]) {
            if (value == level && time > begin()) times.push_back(time);
        }
        return times;
    }

    std::map<std::string, Changes> signals;
    std::string time_unit;
    std::int64_t end = 0;
};

}  // namespace tribeam::test
