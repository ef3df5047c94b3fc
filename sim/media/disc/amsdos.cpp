#include "media/disc/amsdos.hpp"

#include <numeric>

namespace tribeam {
namespace {

namespace at {
constexpr std::size_t name = 1, type = 18, load = 21, length = 24, entry = 26, long_length = 64,
                      checksum = 67;
}

std::uint16_t sum_of(ByteView header) {
    return std::accumulate(header.begin(), header.begin() + at::checksum, 0U);
}

}  // namespace

std::optional<AmsdosHeader> amsdos_header(ByteView file) {
    if (file.size() < AmsdosHeader::size) return std::nullopt;
    const auto word = [&](std::size_t offset) {
        return static_cast<std::uint16_t>(little_endian(file.subspan(offset, 2)));
    };
    // A file that starts with zeros has a right sum too.
    if (sum_of(file) == 0 || sum_of(file) != word(at::checksum)) return std::nullopt;
    const std::size_t long_length = little_endian(file.subspan(at::long_length, 3));
    return AmsdosHeader{.type = file[at::type],
                        .load = word(at::load),
                        .entry = word(at::entry),
                        .length = long_length != 0 ? long_length : word(at::length),
                        .checksum = word(at::checksum)};
}

ByteReader amsdos_data(const std::string& name, ByteView file) {
    ByteReader reader{name, file};
    const std::optional<AmsdosHeader> header = amsdos_header(file);
    if (!header) return reader;
    reader.take(AmsdosHeader::size, "the AMSDOS header");
    return reader.part(header->length, "the data that the AMSDOS header announces");
}

Bytes with_amsdos_header(const std::string& name, const AmsdosHeader& header, ByteView data) {
    Bytes file(AmsdosHeader::size);
    const auto put_word = [&](std::size_t offset, std::size_t value) {
        file[offset] = value & 0xff;
        file[offset + 1] = value >> 8;
    };
    std::ranges::copy(to_amsdos_name(name), file.begin() + at::name);
    file[at::type] = header.type;
    put_word(at::load, header.load);
    put_word(at::length, data.size());
    put_word(at::entry, header.entry);
    put_word(at::long_length, data.size());
    put_word(at::checksum, sum_of(file));
    file.insert(file.end(), data.begin(), data.end());
    return file;
}

std::string to_amsdos_name(const std::string& name) {
    const std::size_t dot = std::min(name.find('.'), name.size());
    return fmt::format("{:8.8}{:3.3}", name.substr(0, dot), name.substr(std::min(dot + 1, name.size())));
}

std::string from_amsdos_name(ByteView padded) {
    const std::string extension = label_of(padded.subspan(8, 3));
    return label_of(padded.first(8)) + (extension.empty() ? "" : "." + extension);
}

}  // namespace tribeam
