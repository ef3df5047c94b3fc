#pragma once

// One side of one cylinder, in the IBM System 34 format (µPD765A data sheet, "Data Format"). A sector is
//
//   12 x 00, A1 A1 A1 FE, C H R N, CRC, 22 x 4E, 12 x 00, A1 A1 A1 FB, data, CRC, gap 3
//                     ^ its position                                   ^ 45 bytes later
//
// Only the IDs and the data are kept, as a DSK file keeps them. The bytes between are worked out when a read
// runs into them.

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace tribeam {

struct SectorId {
    std::uint8_t c = 0;  // cylinder
    std::uint8_t h = 0;  // head
    std::uint8_t r = 0;  // record: the sector's number
    std::uint8_t n = 0;  // size code

    bool operator==(const SectorId&) const = default;
};

// The controller takes every size code above 8 for 8.
constexpr int bytes_in_sector(int size_code) {
    return 128 << std::min(size_code, 8);
}

struct Sector {
    // In bytes from its position.
    static constexpr int id_begins = -15;
    static constexpr int id_ends = 7;
    static constexpr int data_begins = 45;
    // The bytes that a sector takes besides its data and gap 3.
    static constexpr int overhead = data_begins - id_begins + 2;

    SectorId id{};
    int position = 0;  // in bytes from the index hole
    bool is_deleted = false;
    bool has_id_error = false;
    bool has_data_error = false;
    bool lacks_data_mark = false;
    // The size that the ID gives, or one of three others. A multiple holds several readings of a weak sector.
    // Any other excess is the CRC and the gap. With less, the rest is whatever follows on the track.
    std::vector<std::uint8_t> data{};

    [[nodiscard]] int size() const { return bytes_in_sector(id.n); }
    [[nodiscard]] int readings() const;
    [[nodiscard]] std::span<const std::uint8_t> reading(int number) const;

    bool operator==(const Sector&) const = default;
};

struct Track {
    static constexpr int usual_length = 6250;   // 200 ms at 32 µs a byte
    static constexpr int first_position = 161;  // after gap 4a, the index mark and gap 1
    // What a DSK file has room for, with its list of the sectors.
    static constexpr int most_sectors = 255;
    static constexpr int most_stored_bytes = 0xff00;

    std::vector<Sector> sectors{};  // by position. No ID lies across the index hole
    int length = usual_length;      // bytes in one turn
    bool is_fm = false;
    // As it was formatted.
    std::uint8_t size_code = 2;
    std::uint8_t gap3 = 0x52;
    std::uint8_t filler = 0xe5;

    // A byte of a sector's data field. Past the field's end come its CRC, the gap and the next sectors.
    [[nodiscard]] std::uint8_t field_byte(const Sector& sector, int reading, int offset) const;
    // Whether the two bytes after that many are their CRC.
    [[nodiscard]] bool crc_holds(const Sector& sector, int size) const;

    // Removes the sectors whose IDs lie in that many bytes. Both may go past the index hole.
    void erase(int position, int bytes);
    // Writes an ID and a data field of `size_code` and `filler` over what was there.
    void format_sector(int position, SectorId id);
    // Writes a data mark. The sector holds its old bytes, with a data error, until they are replaced.
    void open_field(std::size_t number, bool is_deleted);

    // In a DSK file, which has a header of one or more pages of 256 bytes.
    [[nodiscard]] int header_bytes() const;
    [[nodiscard]] int stored_bytes() const;
    // Cuts the longest data short until a DSK file can hold the track. Such data overlaps many times.
    void shed_excess(const Sector* spared = nullptr);

    bool operator==(const Track&) const = default;
};

}  // namespace tribeam
