#pragma once

// Scene data fills block 1 of the base RAM, which is bank 0 here, and then each block of the expansion.

#include <cstddef>
#include <cstdint>

namespace tribeam {

inline constexpr std::size_t kilobyte = 1024;
inline constexpr std::size_t bank_bytes = 16 * kilobyte;
inline constexpr std::uint16_t bank_window = 0x4000;

constexpr std::size_t bank_count(int ram_kb) {
    return 1 + (ram_kb - 64) * kilobyte / bank_bytes;
}

// In physical RAM.
constexpr std::size_t bank_address(std::size_t bank) {
    return (bank == 0 ? 1 : bank + 3) * bank_bytes;
}

// What to write to the Gate Array's port to see it in the window.
constexpr std::uint8_t bank_configuration(std::size_t bank) {
    return static_cast<std::uint8_t>(bank == 0 ? 0xc0 : 0xc4 + (bank - 1) / 4 * 8 + (bank - 1) % 4);
}

// Of a disc's 178 KB, the loader may take 2 and the code 10. Each bank's file has a header, which costs a
// full one a 17th KB.
inline constexpr std::size_t disc_scene_bytes =
    (178 - 12) / 17 * bank_bytes + (178 - 12) % 17 * kilobyte - 128;

}  // namespace tribeam
