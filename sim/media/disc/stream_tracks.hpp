#pragma once

// Tracks of ten sectors, outside any file system.

#include "base/files.hpp"
#include "chips/disc/disc.hpp"
#include "media/byte_reader.hpp"

namespace tribeam {

// Formats whole cylinders from that of `first`, which is the ID of the first sector. R counts on along a
// track, and H from side to side.
void write_stream_tracks(Disc& disc, SectorId first, ByteView bytes);

}  // namespace tribeam
