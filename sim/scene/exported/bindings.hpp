#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/exported/exported.hpp"

namespace tribeam {

// WinAPE takes a colon for the start of a new statement, even in a comment. So no text here may have one.

struct ExportedCall {
    std::string_view name;
    std::string_view meaning;
    std::string_view c_parameter = "void";  // which goes in HL
    std::string_view c_result = "void";     // which comes from L; empty if the call is not for C
};

struct ExportedNumber {
    std::string name;
    int value = 0;
    std::string meaning;
};

// What a user's program must know about exported code.
struct Bindings {
    std::string name;                 // of its files, and the start of each label
    std::vector<std::string> header;  // lines of comment
    std::span<const ExportedCall> calls;
    std::vector<ExportedNumber> numbers{};  // beyond those of its place and screen
    std::string_view c_types{};
};

// The binary, its EQUs and its C header.
ExportedFiles files_of(const Bindings& bindings, const Bytes& binary, const Screen& screen,
                       const ExportPlace& place);

}  // namespace tribeam
