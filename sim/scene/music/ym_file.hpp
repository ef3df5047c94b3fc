#pragma once

#include <string>

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "scene/music/tune.hpp"

namespace tribeam {

// A record of the registers of a YM2149 or an AY, in Arnaud Carré's format.
struct YmFile {
    Tune tune;
    TuneTiming timing;
};

// Versions 2, 3, 3b, 5 and 6, already unpacked. Throws InputError.
YmFile decode_ym(const std::string& name, const Bytes& bytes, const Warn& warn);

}  // namespace tribeam
