#pragma once

#include "core/description.hpp"

namespace tribeam {

struct BuiltCore {
    std::filesystem::path library;
    std::vector<std::filesystem::path> sources;  // with the files that they include
};

// A core as a shared library, in the user's cache. It is built only if a source has changed since the last
// time. An open one keeps all its signals, for waveforms. Throws InputError.
BuiltCore build_core(const CoreDescription& core, bool is_open);

}  // namespace tribeam
