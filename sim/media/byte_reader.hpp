#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "base/input_error.hpp"

namespace tribeam {

using ByteView = std::span<const std::uint8_t>;

inline std::size_t little_endian(ByteView bytes) {
    std::size_t value = 0;
    for (std::size_t n = 0; n < bytes.size(); ++n) value |= std::size_t{bytes[n]} << 8 * n;
    return value;
}

inline bool starts_with(ByteView bytes, std::string_view signature) {
    return std::string_view{reinterpret_cast<const char*>(bytes.data()), bytes.size()}.starts_with(signature);
}

// A fixed-width name, less its padding and the attributes in bit 7, and safe to print.
inline std::string label_of(ByteView bytes) {
    std::string label;
    for (const int byte : bytes) {
        if (byte == 0) break;
        const int c = byte & 0x7f;
        label += c < ' ' || c > '~' ? '?' : static_cast<char>(c);
    }
    return label.substr(0, label.find_last_not_of(' ') + 1);
}

// Walks through part of a user's file. Running off its end throws InputError.
class ByteReader {
public:
    ByteReader(std::string file, ByteView bytes, std::size_t offset_in_file = 0)
        : file_{std::move(file)}, rest_{bytes}, offset_{offset_in_file} {}

    [[nodiscard]] ByteView rest() const { return rest_; }
    [[nodiscard]] bool at_end() const { return rest_.empty(); }

    ByteView take(std::size_t count, std::string_view what) {
        if (count > rest_.size()) {
            throw error(
                fmt::format("cut short: {} needs {} bytes, and {} are left", what, count, rest_.size()));
        }
        offset_ += count;
        return std::exchange(rest_, rest_.subspan(count)).first(count);
    }

    std::size_t number(std::size_t size, std::string_view what) { return little_endian(take(size, what)); }

    ByteReader part(std::size_t count, std::string_view what) {
        const std::size_t start = offset_;
        return {file_, take(count, what), start};
    }

    [[nodiscard]] InputError error(const std::string& cause) const {
        return {fmt::format("{}, byte {}", file_, offset_), cause};
    }

private:
    std::string file_;
    ByteView rest_;
    std::size_t offset_;
};

}  // namespace tribeam
