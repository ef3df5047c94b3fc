#pragma once

#include "base/files.hpp"
#include "media/byte_reader.hpp"

namespace tribeam {

// A floppy disc's sectors, as a .dsk file holds them.
struct DiscImage {
    struct Sector {
        std::uint8_t id = 0;
        Bytes data;
    };
    using Track = std::vector<Sector>;  // in the order in which they pass the head

    bool is_extended = true;
    std::string creator = "tribeam";
    int sides = 1;
    std::vector<Track> tracks{};  // with the sides interleaved

    // As the file stores it, with its header.
    static std::size_t size_of(const Track& track);
};

bool is_disc(ByteView file);

// Standard or extended. Throws InputError.
DiscImage decode_disc(const std::string& name, ByteView file);

// Extended, with one side and sectors of 512 bytes.
Bytes encode_disc(const DiscImage& disc);

}  // namespace tribeam
