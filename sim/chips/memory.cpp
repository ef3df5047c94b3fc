#include "chips/memory.hpp"

#include <array>
#include <utility>

namespace tribeam {

void Roms::overlay(const Roms& other) {
    if (!other.lower.empty()) lower = other.lower;
    for (const auto& [number, image] : other.upper) upper[number] = image;
}

Memory::Memory(MemoryState state, Roms roms, std::uint8_t rmr)
    : s_{std::move(state)}, roms_{std::move(roms)}, rmr_{rmr} {}

int Memory::block_in(int slot) const {
    static constexpr std::array<std::array<int, 4>, 8> arrangements{{
        {0, 1, 2, 3},
        {0, 1, 2, 7},
        {4, 5, 6, 7},
        {0, 3, 2, 7},
        {0, 4, 2, 3},
        {0, 5, 2, 3},
        {0, 6, 2, 3},
        {0, 7, 2, 3},
    }};
    const int expansion_pages = static_cast<int>(s_.ram.size() / (4 * block_size)) - 1;
    if (expansion_pages == 0) return slot;
    const int block = arrangements[s_.configuration & 7][slot];
    return block < 4 ? block : block + 4 * ((s_.configuration >> 3) % expansion_pages);
}

std::span<std::uint8_t> Memory::ram_in(int slot) {
    return std::span{s_.ram}.subspan(block_in(slot) * block_size, block_size);
}

Bytes Memory::read_ram(std::uint16_t address, std::size_t count) {
    Bytes bytes(count);
    for (std::uint8_t& byte : bytes) {
        byte = ram_in(address / block_size)[address % block_size];
        ++address;
    }
    return bytes;
}

std::uint8_t Memory::peek(std::uint16_t address) {
    const int slot = address / block_size;
    const std::span<std::uint8_t> block = rom_enabled_in(slot) ? rom_in(slot) : ram_in(slot);
    return block.empty() ? 0xff : block[address % block_size];
}

void Memory::write_ram(std::uint16_t address, std::span<const std::uint8_t> bytes) {
    for (const std::uint8_t byte : bytes) {
        ram_in(address / block_size)[address % block_size] = byte;
        ++address;
    }
}

bool Memory::rom_enabled_in(int slot) const {
    return (slot == 0 && (rmr_ & 4) == 0) || (slot == 3 && (rmr_ & 8) == 0);
}

std::span<std::uint8_t> Memory::rom_in(int slot) {
    if (slot == 0) return roms_.lower;
    // Number 0, BASIC, answers for every number that no other ROM claims.
    const auto rom = roms_.upper.find(roms_.upper.contains(s_.upper_rom) ? s_.upper_rom : 0);
    return rom == roms_.upper.end() ? std::span<std::uint8_t>{} : rom->second;
}

}  // namespace tribeam
