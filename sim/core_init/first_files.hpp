#pragma once

#include "core/description.hpp"

namespace tribeam {

// What `tribeam core init` is told.
struct CoreInitRequest {
    Words files;
    std::filesystem::path folder = ".";  // to write in
    Words tops;
    std::optional<Socket> socket;
    std::optional<int> crtc;
    Words verilator_options;
    Words ghdl_options;
};

struct FirstFile {
    std::filesystem::path path;
    std::string text;
};

// An adapter, unless the core has a socket's ports already, and last a description. Throws InputError.
std::vector<FirstFile> first_files_for(const CoreInitRequest& request);

}  // namespace tribeam
