#pragma once

// DSK files, standard and extended.

#include "base/files.hpp"
#include "chips/disc/disc.hpp"
#include "media/byte_reader.hpp"

namespace tribeam {

// Also true of IPF, HFE and other images that decode_disc refuses by name.
bool is_disc(ByteView file);

// Throws InputError.
Disc decode_disc(
    const std::string& name, ByteView file, const Warn& warn = [](const std::string&) {});

// Extended. It decodes to an equal disc.
Bytes encode_disc(const Disc& disc);

}  // namespace tribeam
