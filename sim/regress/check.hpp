#pragma once

// A test of a program that judges the machine itself, or shows pages for a person to judge.
// docs/regression.md describes each value, under the key of the same name.

#include <cstdint>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace tribeam {

inline constexpr int no_address = -1;

// How to start the program, work it, and tell that it has ended.
struct Procedure {
    std::string binary;
    std::string disc;
    std::vector<std::vector<int>> pokes{};  // each an address and its bytes
    std::string answers;
    Words keys;
    std::string next_page;
    int settle_fields = 0;
    std::vector<int> pictures_at;  // fields after the last of the keys
    int screen = no_address;
    int font = no_address;
    int peek = no_address;
    std::string done;
    int done_at = no_address;
    int pages = 0;
    int patience = 0;  // in the CPC's seconds
};

struct KnownFailure {
    std::string reason;
    std::string line;
};

// What its lines of text mean. The words are regular expressions.
struct Criteria {
    Words pass;
    Words fail;
    Words same;
    int verdicts = 0;
    std::vector<KnownFailure> known;
};

struct Check {
    Procedure procedure;
    Criteria criteria;
    std::string note;
    Words needs;  // files without which it is skipped
    Words pokes;  // as the suite has them, for any type
};

// A screen of the program's, or all that it has printed.
struct Page {
    std::string text;
    std::string picture;  // in the report's folder
    int right = 0;        // lines
    Words wrong;
    Words known;  // wrong lines that have a reason, each with it
};

}  // namespace tribeam
