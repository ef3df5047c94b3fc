#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "chips/z80/opcode.hpp"

namespace tribeam::z80 {

// Runs Page::execute<Opcode{byte}>(cpu). Each opcode gets a function of its own, decoded by the compiler.
template <typename Page, typename Cpu>
void dispatch(Cpu& cpu, std::uint8_t byte) {
    static constexpr auto handlers = []<std::size_t... Byte>(std::index_sequence<Byte...>) {
        return std::array<void (*)(Cpu&), sizeof...(Byte)>{&Page::template execute<Opcode{Byte}>...};
    }
    (std::make_index_sequence<256>{});
    handlers[byte](cpu);
}

}  // namespace tribeam::z80
