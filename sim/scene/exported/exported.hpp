#pragma once

// The drawing routines, or a whole scene, as code that a user's own program calls. See docs/library.md.

#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "scene/encoding/player_options.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// Where in the Z80's memory it goes.
struct ExportPlace {
    static constexpr int front_page = 0xc000;

    int org = 0;
    int back_page = 0x8000;  // with one page, it is the front one
    int ram_kb = 64;         // a scene may go on into the banks beyond 64
};

struct ExportedFile {
    std::string name;
    Bytes bytes;
};
using ExportedFiles = std::vector<ExportedFile>;

// These three throw InputError for a place that cannot hold the code.

// tribeam.bin, .inc and .h.
ExportedFiles export_library(const Screen& screen, const Inks& inks, const ExportPlace& place);

// Likewise under the name, and a further binary for each bank. Also throws if the frames do not fit.
ExportedFiles export_part(const Scene& scene, EdgeRule rule, const std::string& name,
                          const ExportPlace& place);

// The room for the frames, over the bytes that they need. They fit if it is 1 or more.
double share_that_fits(const Scene& scene, EdgeRule rule, const ExportPlace& place);

// A name that assemblers and C take as the start of a label, and that every system takes for a file.
std::string label_from(const std::string& words);

}  // namespace tribeam
