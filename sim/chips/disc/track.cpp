#include "chips/disc/track.hpp"

#include <array>
#include <optional>

namespace tribeam {
namespace {

constexpr std::uint8_t gap_byte = 0x4e;
constexpr std::uint8_t sync_mark = 0xa1;
constexpr std::uint8_t id_mark = 0xfe;
constexpr int sync_zeros = 12;

// x^16 + x^12 + x^5 + 1, over a field and the marks before it.
class FieldCrc {
public:
    explicit FieldCrc(std::uint8_t mark) { add(std::array{sync_mark, sync_mark, sync_mark, mark}); }

    void add(std::uint8_t byte) {
        value_ ^= byte << 8;
        for (int bit = 0; bit < 8; ++bit) value_ = value_ << 1 ^ ((value_ & 0x8000) != 0 ? 0x1021 : 0);
    }
    void add(std::span<const std::uint8_t> bytes) {
        for (const std::uint8_t byte : bytes) add(byte);
    }

    [[nodiscard]] bool is_zero() const { return value_ == 0; }
    [[nodiscard]] std::uint8_t byte(int number, bool is_wrong = false) const {
        return (number == 0 ? value_ >> 8 : value_) ^ (is_wrong ? 0xff : 0);
    }

private:
    std::uint16_t value_ = 0xffff;
};

std::uint8_t data_mark(const Sector& sector) {
    return sector.is_deleted ? 0xf8 : 0xfb;
}

int bytes_from(int start, int position, int length) {
    return ((position - start) % length + length) % length;
}

// The zeros and marks that begin a field, counted from its last mark.
std::optional<std::uint8_t> preamble_byte(int offset, std::uint8_t sync, std::uint8_t mark) {
    if (offset < -3 - sync_zeros || offset > 0) return std::nullopt;
    return offset == 0 ? mark : offset >= -3 ? sync : 0;
}

// From the zeros before the ID to the data mark, counted from the sector's position.
std::uint8_t header_byte(const Sector& sector, int offset) {
    if (const auto byte = preamble_byte(offset, sync_mark, id_mark)) return *byte;
    const std::array id{sector.id.c, sector.id.h, sector.id.r, sector.id.n};
    if (offset <= 4) return id[offset - 1];
    if (offset < Sector::id_ends) {
        FieldCrc crc{id_mark};
        crc.add(id);
        return crc.byte(offset - 5, sector.has_id_error);
    }
    if (sector.lacks_data_mark) return gap_byte;
    return preamble_byte(offset - (Sector::data_begins - 1), sync_mark, data_mark(sector)).value_or(gap_byte);
}

// Stored bytes were seen on the real disc, so they come before those that are worked out.
std::uint8_t track_byte(const Track& track, int position) {
    const auto into_data = [&](const Sector& sector) {
        return bytes_from(sector.position + Sector::data_begins, position, track.length);
    };
    const Sector& last = *std::ranges::min_element(track.sectors, {}, into_data);
    const std::span<const std::uint8_t> data = last.reading(0);
    const int past_data = into_data(last) - static_cast<int>(data.size());
    if (past_data < 0) return data[into_data(last)];

    for (const Sector& sector : track.sectors) {
        const int offset =
            bytes_from(sector.position + Sector::id_begins, position, track.length) + Sector::id_begins;
        if (offset < Sector::data_begins) return header_byte(sector, offset);
    }
    if (past_data < 2 && std::ssize(data) == last.size()) {
        FieldCrc crc{data_mark(last)};
        crc.add(data);
        return crc.byte(past_data, last.has_data_error);
    }
    // Duplicators left the index mark out to make room.
    constexpr int index_mark_position = 95;
    if (track.sectors.front().position + Sector::id_begins <= index_mark_position) return gap_byte;
    return preamble_byte(position % track.length - index_mark_position, 0xc2, 0xfc).value_or(gap_byte);
}

}  // namespace

int Sector::readings() const {
    const int stored = static_cast<int>(data.size());
    return stored > size() && stored % size() == 0 ? stored / size() : 1;
}

std::span<const std::uint8_t> Sector::reading(int number) const {
    if (lacks_data_mark) return {};
    if (readings() == 1) return data;
    return std::span{data}.subspan(number % readings() * size(), size());
}

std::uint8_t Track::field_byte(const Sector& sector, int reading, int offset) const {
    const std::span<const std::uint8_t> stored = sector.reading(reading);
    if (offset < std::ssize(stored)) return stored[offset];
    return track_byte(*this, sector.position + Sector::data_begins + offset);
}

bool Track::crc_holds(const Sector& sector, int size) const {
    if (size == sector.size()) return !sector.has_data_error;
    FieldCrc crc{data_mark(sector)};
    for (int offset = 0; offset < size + 2; ++offset) crc.add(field_byte(sector, 0, offset));
    return crc.is_zero();
}

void Track::erase(int position, int bytes) {
    constexpr int marks = 3;
    std::erase_if(sectors, [&](const Sector& sector) {
        const int to_id_end = bytes_from(position, sector.position + Sector::id_ends - 1, length);
        return bytes > 0 && to_id_end < bytes + marks + Sector::id_ends - 1;
    });
}

void Track::format_sector(int position, SectorId id) {
    const int size = bytes_in_sector(size_code);
    erase(position + Sector::id_begins, Sector::overhead + size);
    position %= length;
    const bool survives = Sector::overhead + size <= length && position + Sector::id_ends < length;
    if (!survives || sectors.size() >= most_sectors) return;

    Sector sector{.id = id, .position = position, .data = std::vector(size, filler)};
    // The CRC is not where the ID says, so it is stored with the data.
    if (size != sector.size()) {
        FieldCrc crc{data_mark(sector)};
        crc.add(sector.data);
        sector.data.insert(sector.data.end(), {crc.byte(0), crc.byte(1)});
        sector.has_data_error = true;
    }
    const auto place = std::ranges::upper_bound(sectors, position, {}, &Sector::position);
    shed_excess(&*sectors.insert(place, std::move(sector)));
}

void Track::open_field(std::size_t number, bool is_deleted) {
    Sector& sector = sectors[number];
    std::vector<std::uint8_t> old(sector.size());
    for (int offset = 0; offset < sector.size(); ++offset) old[offset] = field_byte(sector, 0, offset);
    sector.data = std::move(old);
    sector.is_deleted = is_deleted;
    sector.has_data_error = true;
    sector.lacks_data_mark = false;
    shed_excess(&sector);
}

int Track::header_bytes() const {
    return (24 + 8 * static_cast<int>(sectors.size()) + 255) / 256 * 256;
}

int Track::stored_bytes() const {
    int bytes = header_bytes();
    for (const Sector& sector : sectors) bytes += static_cast<int>(sector.data.size());
    return bytes;
}

void Track::shed_excess(const Sector* spared) {
    while (stored_bytes() > most_stored_bytes) {
        Sector& longest = *std::ranges::max_element(
            sectors, {}, [&](const Sector& sector) { return &sector == spared ? 0 : sector.data.size(); });
        longest.data.resize(longest.data.size() / 2);
    }
}

}  // namespace tribeam
