#include "media/amsdos.hpp"

#include <numeric>

namespace tribeam {
namespace {

constexpr std::size_t header_size = 128;

}  // namespace

std::optional<AmsdosHeader> amsdos_header(ByteView file) {
    if (file.size() < header_size) return std::nullopt;
    const auto field = [&](std::size_t offset, std::size_t size) {
        return little_endian(file.subspan(offset, size));
    };
    const std::size_t sum = std::accumulate(file.begin(), file.begin() + 67, 0U);
    // A file that starts with zeros has a right sum too.
    if (sum == 0 || sum != field(67, 2)) return std::nullopt;
    return AmsdosHeader{.is_basic = file[18] < 2,
                        .load = static_cast<std::uint16_t>(field(21, 2)),
                        .entry = static_cast<std::uint16_t>(field(26, 2)),
                        .length = field(64, 3) != 0 ? field(64, 3) : field(24, 2)};
}

ByteReader amsdos_data(const std::string& name, ByteView file) {
    ByteReader reader{name, file};
    const std::optional<AmsdosHeader> header = amsdos_header(file);
    if (!header) return reader;
    reader.take(header_size, "the AMSDOS header");
    return reader.part(header->length, "the data that the AMSDOS header announces");
}

}  // namespace tribeam
