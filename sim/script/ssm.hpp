#pragma once

// Longshot's ScreenShot Management (SSM 1.0): a program signals with ED opcodes that a Z80 passes over.

#include <cstdint>
#include <optional>

namespace tribeam::ssm {

// After one ED, these ask for the files that a script has named.
inline constexpr std::uint8_t named_screenshot = 0xfe;
inline constexpr std::uint8_t named_snapshot = 0xff;
// It ends a script's wait, and takes no picture.
inline constexpr std::uint16_t wake_script = 0x0000;

// Finds the code HHLL in ED LL ED HH. It goes by their addresses, so an interrupt may come between the two.
class Decoder {
public:
    // Takes each ED opcode that does nothing, with the address of its ED.
    std::optional<std::uint16_t> take(std::uint16_t address, std::uint8_t opcode) {
        constexpr std::uint8_t left_out = 0x77;
        const bool is_part = opcode < named_screenshot && opcode != left_out;
        const bool is_second = is_part && address == second_address_;
        const std::uint16_t code = opcode << 8 | low_;
        low_ = opcode;
        second_address_ = is_part && !is_second ? (address + 2) & 0xffff : -1;
        return is_second ? std::optional{code} : std::nullopt;
    }

private:
    std::uint8_t low_ = 0;
    int second_address_ = -1;
};

}  // namespace tribeam::ssm
