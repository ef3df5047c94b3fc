#pragma once

// Volumes keeps a profile as a CSV of one strict form, which the Z80 writes and reads. People's files are put
// into that form on their way to it.

#include <filesystem>
#include <span>

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "media/disc/disc_files.hpp"

namespace tribeam {

// Whether the text starts as those that Volumes writes do.
bool is_sketch_text(std::span<const std::uint8_t> text);

// A CSV of radius,height in that form, with no AMSDOS header. A note says if its numbers had to change to
// suit the screen. Throws InputError.
Bytes read_sketch(const std::filesystem::path& path, const Warn& note);

// The same as a file for a disc. It keeps `name` but for the extension, which is the one that Volumes lists.
DiscFile sketch_for_disc(const std::filesystem::path& path, const std::string& name, const Warn& note);

}  // namespace tribeam
