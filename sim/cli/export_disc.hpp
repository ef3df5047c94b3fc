#pragma once

// The user's own files on an exported disc.

#include <filesystem>
#include <span>
#include <vector>

#include "base/input_error.hpp"
#include "media/disc/disc_files.hpp"
#include "media/load_program.hpp"

namespace tribeam {

// A binary or a BASIC program, in a form that RUN" starts. It and add_further_files throw InputError.
DiscFile program_file(const MediaFile& file, const ProgramOptions& options, const Warn& warn);

// Each in a form that LOAD" takes, or OPENIN if it is text.
// On a disc that has Volumes, a profile is put in the form that Volumes loads.
void add_further_files(std::vector<DiscFile>& files, std::span<const std::filesystem::path> paths,
                       bool has_volumes, const Warn& warn);

}  // namespace tribeam
