#pragma once

#include <cstdint>
#include <map>
#include <span>

#include "base/files.hpp"

namespace tribeam {

inline constexpr std::size_t block_size = 0x4000;

struct MemoryState {
    Bytes ram;                       // 64, 128 or 576 KB in physical order, the base 64 KB first
    std::uint8_t configuration = 0;  // pppccc: expansion page and arrangement
    std::uint8_t upper_rom = 0;

    bool operator==(const MemoryState&) const = default;
};

// The user's own images, 16 KB each. Any may be missing.
struct Roms {
    Bytes lower;
    std::map<int, Bytes> upper;

    // Its images take the place of those that are here.
    void overlay(const Roms& other);

    bool operator==(const Roms&) const = default;
};

// RAM banking and ROM paging. The Z80 sees four slots of 16 KB, and each holds one block of RAM.
//
//   slot      &0000       &4000   &8000   &C000
//   a write   RAM         RAM     RAM     RAM
//   a read    lower ROM   RAM     RAM     an upper ROM     each only while it is enabled
//
// The video always fetches from blocks 0 to 3, whatever the slots hold.
class Memory {
public:
    Memory(MemoryState state, Roms roms, std::uint8_t rmr);

    void configure(std::uint8_t value) { s_.configuration = value & 0x3f; }
    void enable_roms(std::uint8_t rmr) { rmr_ = rmr; }
    void select_upper_rom(std::uint8_t number) { s_.upper_rom = number; }

    // Blocks 0 to 3 are the base RAM.
    [[nodiscard]] int block_in(int slot) const;
    [[nodiscard]] std::uint32_t physical(std::uint16_t address) const {
        return block_in(address / block_size) * block_size + address % block_size;
    }
    [[nodiscard]] std::span<std::uint8_t> ram_in(int slot);
    [[nodiscard]] bool rom_enabled_in(int slot) const;
    // Empty if the user has not supplied it.
    [[nodiscard]] std::span<std::uint8_t> rom_in(int slot);

    // For the host, through the Z80's addresses and at no cost in time. They wrap at &FFFF.
    [[nodiscard]] Bytes read_ram(std::uint16_t address, std::size_t count);
    // What the Z80 would read, ROMs included.
    [[nodiscard]] std::uint8_t peek(std::uint16_t address);
    void write_ram(std::uint16_t address, std::span<const std::uint8_t> bytes);

    [[nodiscard]] const MemoryState& state() const { return s_; }

private:
    MemoryState s_;
    Roms roms_;
    std::uint8_t rmr_;
};

}  // namespace tribeam
