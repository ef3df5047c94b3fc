#pragma once

// The first byte of each record that the filler reads, as in firmware/lib/fill_records.inc.

#include <initializer_list>

#include "base/files.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

inline constexpr std::uint8_t fill_end = 0;
inline constexpr std::uint8_t fill_window = 21;

enum class RecordForm { short_edges = 3, tall = 21, inclusive = 39 };
enum class RecordShape { flat = 0, corner_left = 3, corner_right = 6 };

inline int record_kind(RecordForm form, RecordShape shape, const Triangle& triangle) {
    constexpr int dithered = 9;
    return static_cast<int>(form) + static_cast<int>(shape) + (triangle.pen == triangle.pen2 ? 0 : dithered);
}

// Appends the low bytes, so negative numbers come out in two's complement.
inline void put_bytes(Bytes& data, std::initializer_list<int> values) {
    for (const int value : values) data.push_back(static_cast<std::uint8_t>(value));
}

inline void put_word(Bytes& data, int value) {
    put_bytes(data, {value, value >> 8});
}

}  // namespace tribeam
