#pragma once

// Finding a file for the CPC on the host, by itself or in a zip file, and telling what it is.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace tribeam {

inline constexpr std::size_t largest_program_file = 16 << 20;

// In the order in which they are picked from a zip file.
enum class Medium : std::uint8_t { disc, tape, snapshot, screen, binary };

// The members of a zip file that are of one medium, such as the sides of a game.
struct MediaSet {
    Medium medium = Medium::disc;
    std::vector<std::filesystem::path> members{};  // none, unless there are several
    std::size_t chosen = 0;
};

struct MediaFile {
    std::filesystem::path path;  // "game.zip/side a.dsk" for a zip file's member
    Medium medium;
    Bytes bytes;
    std::filesystem::path on_host = path;
    MediaSet set{};

    [[nodiscard]] std::string name() const { return path.string(); }
};

// By its extension or its first bytes. Otherwise it is a scene, or a binary that nothing marks as one.
bool is_media_file(const std::filesystem::path& path);

// From a zip file, the first disc, tape or snapshot by name. Throws InputError.
MediaFile read_media_file(const std::filesystem::path& path, std::optional<Medium> wanted = {});

}  // namespace tribeam
