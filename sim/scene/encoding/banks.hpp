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

inline constexpr std::size_t disc_kb = 178;
inline constexpr std::size_t disc_loader_kb = 2;
inline constexpr std::size_t file_header_bytes = 128;
inline constexpr std::size_t most_disc_banks = 10;  // that disc_loader.s has room to list

constexpr std::size_t kb_on_disc(std::size_t file_bytes) {
    return (file_header_bytes + file_bytes + kilobyte - 1) / kilobyte;
}

// What a disc holds beside its loader and a player's code. A full bank's file takes a 17th KB, for its
// header.
constexpr std::size_t disc_bytes_beside(std::size_t code_kb) {
    const std::size_t free_kb = disc_kb - disc_loader_kb - code_kb;
    return free_kb / 17 * bank_bytes + free_kb % 17 * kilobyte - file_header_bytes;
}

inline constexpr std::size_t disc_scene_bytes = disc_bytes_beside(10);

}  // namespace tribeam
