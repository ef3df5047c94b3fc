#pragma once

// The layout of a DSK file: Kevin Thacker's "Disk image file format" and "Extended DSK image definition", and
// Simon Owen's "Further EDSK extensions".

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tribeam::dsk {

inline constexpr std::size_t page = 256;

inline constexpr std::string_view standard_signature = "MV - CPC";
inline constexpr std::string_view extended_signature = "EXTENDED CPC DSK File\r\nDisk-Info\r\n";
inline constexpr std::string_view track_signature = "Track-Info\r\n";

// After the last track. For each track it has the length, and then the position of each sector.
inline constexpr std::string_view offsets_signature{"Offset-Info\r\n\0\0", 15};
// Our own, at the very end, where other programs ignore it.
inline constexpr std::string_view protection_signature = "Write-Protected\r\n";

namespace disc_at {
inline constexpr std::size_t creator = 0x22, cylinders = 0x30, sides = 0x31, track_size = 0x32,
                             track_sizes = 0x34;
}
namespace track_at {
inline constexpr std::size_t cylinder = 0x10, side = 0x11, recording_mode = 0x13, size_code = 0x14,
                             sectors = 0x15, gap3 = 0x16, filler = 0x17, sector_list = 0x18;
}
namespace sector_at {
inline constexpr std::size_t c = 0, h = 1, r = 2, n = 3, st1 = 4, st2 = 5, length = 6, next = 8;
}

inline constexpr std::uint8_t fm_recording = 1;

constexpr std::size_t whole_pages(std::size_t bytes) {
    return (bytes + page - 1) / page * page;
}

}  // namespace tribeam::dsk
