#pragma once

#include <string>
#include <vector>

#include "chips/tape/tape.hpp"

namespace tribeam {

struct TapeFacts {
    std::string format;  // "CDT", "CSW" or "WAV"
    double seconds = 0;
    int blocks = 0;  // only a CDT has any
    // Those in the firmware's format, in their order on the tape. A name is safe to print, and may be empty.
    std::vector<std::string> files;
};

TapeFacts facts_of(const Tape& tape);

}  // namespace tribeam
