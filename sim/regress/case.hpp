#pragma once

// What the runner gives a worker process, and what it gets back.

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "regress/check.hpp"
#include "session/listed_difference.hpp"

namespace tribeam {

// A way in which the user's core is known to differ from the models, other than by a rule. One of the last
// two is set.
struct KnownDifference {
    std::string reason;
    int crtc_register = -1;  // it follows from writing this one
    std::string signal;      // or it shows first on this one
};

struct Case {
    std::string name;
    std::string group;
    int seconds = 0;  // its time limit
    int crtc = 1;
    int pixels_per_clock = 16;
    std::string core;  // the user's, in place of our RTL
    std::vector<KnownDifference> known;
    std::vector<Waiver> waivers;

    // A random program, if it has steps.
    int steps = 0;
    std::uint32_t seed = 0;
    bool resets = false;
    bool shrinks = true;

    // Otherwise a command of tribeam's, run in the suite's folder, and its references.
    Words arguments;
    std::string suite_folder;
    std::string picture;
    std::string timings;
    std::string expectation;         // an expression that must hold at the end
    bool shares_references = false;  // with other CRTC types
    bool updates = false;
    bool is_on_models = false;  // alone, whatever the command says

    // The command's program may give the verdict itself.
    bool is_check = false;
    Check check;

    std::string report_folder;
    std::string own_folder;  // for a failure's files, inside that
};

// An unjudged case has run to its end, and left pictures for a person to judge.
enum class Status : std::uint8_t { passed, failed, expected, updated, skipped, unjudged };

struct Result {
    std::string name;
    std::string group;
    Status status = Status::passed;
    std::string signature;  // the same for failures that are alike
    std::string message;
    Words steps;    // that a random program has been shrunk to
    Words command;  // tribeam's arguments; those that start with "cases/" are files in the report's folder
    Words files;    // likewise
    double seconds = 0;
    std::int64_t simulated_us = 0;

    // Only with a user's core.
    std::vector<ListedDifference> differences;

    // Only of a check.
    int crtc = -1;
    std::string note;
    std::vector<Page> pages;

    [[nodiscard]] bool is_check() const { return crtc >= 0; }
    // With the pages' pictures.
    [[nodiscard]] Words all_files() const;
};

// Each point, and whether it was hit.
using Points = std::map<std::string, bool>;

struct Coverage {
    Points functional;
    Points lines;
    Points toggles;
    Points kept;  // the rules that concern a user's core, and whether it has been seen to keep them

    void add(const Coverage& other);
};

struct Outcome {
    Result result;
    Coverage coverage;
};

Outcome run_random_case(const Case& job);
Outcome run_random_case_on_core(const Case& job);
struct RunOptions;
// Throws InputError.
using ParseCommand = std::function<RunOptions(const Words&)>;
Outcome run_program_case(const Case& job, const ParseCommand& parse);
Outcome run_check_case(const Case& job, const ParseCommand& parse);

}  // namespace tribeam
