#pragma once

// The CP/M file system that AMSDOS keeps on a disc.

#include "base/input_error.hpp"
#include "media/disc/disc_image.hpp"

namespace tribeam {

struct DiscFile {
    std::string name;  // "NAME.EXT"
    Bytes contents;  // with its AMSDOS header, if it has one. Read from a disc, in whole records of 128 bytes
    int user = 0;
    int extents = 0;            // directory entries
    std::vector<int> blocks{};  // of 1 KB
    bool is_hidden = false;     // CAT leaves it out, and it still runs
    bool is_whole = true;       // the disc has all its sectors
};

// In the directory's order, from a disc in the data, system or IBM format. A disc in any other has none,
// with a warning.
std::vector<DiscFile> files_on(const std::string& name, const Disc& disc, const Warn& warn);

// Whether |CPM would boot it: track 0 has a sector &41 that can be read, and holds more than filler.
bool is_system_disc(const Disc& disc);

// In the header of a DSK file that `export` writes. The first file of such a disc is its program.
inline constexpr const char* exported_disc_creator = "tribeam export";

// A data disc, interleaved as AMSDOS formats it. Throws InputError if the files don't fit.
// With fewer `file_tracks`, a hidden entry of the directory keeps AMSDOS off the rest.
Disc disc_with(const std::string& name, const std::vector<DiscFile>& files, int file_tracks = 40);

}  // namespace tribeam
