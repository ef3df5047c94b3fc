#pragma once

#include <span>
#include <string>

#include "base/files.hpp"
#include "scene/stream/polygon_stream.hpp"

namespace tribeam {

inline constexpr std::size_t most_stream_bytes = 4 << 20;
// Each frame's picture takes 16 KB on the host.
inline constexpr std::size_t most_stream_frames = 10'000;

// These throw InputError, which names the frame and the byte. Both count from 0.
PolygonStream parse_stream(const std::string& name, std::span<const std::uint8_t> bytes);
PolygonStream read_stream(const std::filesystem::path& path);

// Throws std::invalid_argument for what the format cannot hold.
Bytes write_stream(const PolygonStream& stream);

}  // namespace tribeam
