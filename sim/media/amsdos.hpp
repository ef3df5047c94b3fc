#pragma once

#include <optional>

#include "media/byte_reader.hpp"

namespace tribeam {

// The 128 bytes that the CPC's disc system puts before a file's data.
struct AmsdosHeader {
    bool is_basic = false;
    std::uint16_t load = 0;
    std::uint16_t entry = 0;
    std::size_t length = 0;
};

std::optional<AmsdosHeader> amsdos_header(ByteView file);

// The file less its header, if it has one, and the padding that a disc adds.
ByteReader amsdos_data(const std::string& name, ByteView file);

}  // namespace tribeam
