#pragma once

#include <optional>

#include "base/files.hpp"
#include "media/byte_reader.hpp"

namespace tribeam {

// The 128 bytes that the CPC's disc system puts before a file's data.
struct AmsdosHeader {
    static constexpr std::size_t size = 128;
    static constexpr std::uint8_t binary = 2;

    std::uint8_t type = binary;
    std::uint16_t load = 0;
    std::uint16_t entry = 0;
    std::size_t length = 0;
    std::uint16_t checksum = 0;

    [[nodiscard]] bool is_basic() const { return type < binary; }
};

std::optional<AmsdosHeader> amsdos_header(ByteView file);

// The file less its header, if it has one, and the padding that a disc adds.
ByteReader amsdos_data(const std::string& name, ByteView file);

// The header's length and checksum are worked out here.
Bytes with_amsdos_header(const std::string& name, const AmsdosHeader& header, ByteView data);

// Between "NAME.EXT" and its 8 + 3 characters padded with spaces.
inline constexpr std::size_t amsdos_name_size = 11;
std::string to_amsdos_name(const std::string& name);
std::string from_amsdos_name(ByteView padded);

}  // namespace tribeam
