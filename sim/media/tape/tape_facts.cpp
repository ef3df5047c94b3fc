#include "media/tape/tape_facts.hpp"

#include <array>
#include <optional>

#include "media/byte_reader.hpp"

namespace tribeam {
namespace {

// A header record (firmware guide SOFT 968, section 8.2) follows a leader of 2048 one bits and a zero bit.
// It has a sync byte, 256 bytes and their CRC. A bit is two pulses, and a one is twice as long as a zero.
using HeaderRecord = std::array<std::uint8_t, 1 + 256 + 2>;
constexpr std::uint8_t header_sync = 0x2c;
constexpr std::size_t shortest_leader = 512;  // pulses
constexpr std::size_t file_name_size = 16;

using PulseLengths = std::span<const std::uint16_t>;

bool has_right_crc(const HeaderRecord& record) {
    std::uint16_t crc = 0xffff;
    for (const int byte : std::span{record}.subspan<1, 256>()) {
        crc ^= byte << 8;
        for (int bit = 0; bit < 8; ++bit) crc = crc << 1 ^ (crc >> 15) * 0x1021;
    }
    return (crc ^ 0xffff) == (record[257] << 8 | record[258]);
}

std::optional<HeaderRecord> read_header(PulseLengths pulses, double shortest_one) {
    HeaderRecord record{};
    if (pulses.size() < 16 * record.size()) return std::nullopt;
    for (std::size_t bit = 0; bit < 8 * record.size(); ++bit) {
        record[bit / 8] =
            record[bit / 8] << 1 | (pulses[2 * bit] + pulses[2 * bit + 1] >= shortest_one ? 1 : 0);
    }
    if (record[0] != header_sync || !has_right_crc(record)) return std::nullopt;
    return record;
}

// They are read from the signal, so that every format has them.
std::vector<HeaderRecord> headers_in(PulseLengths pulses) {
    std::vector<HeaderRecord> headers;
    std::size_t leader = 0;
    double usual_cycle = 0;
    for (std::size_t n = 0; n + 3 < pulses.size(); ++n) {
        const int cycle = pulses[n] + pulses[n + 1];
        if (std::abs(cycle - usual_cycle) < usual_cycle * 0.35) {
            usual_cycle += (cycle - usual_cycle) / std::min<std::size_t>(++leader + 1, 64);
            continue;
        }
        // The zero bit starts here, or with the next pulse if the two halves of a cycle are unequal.
        for (std::size_t start = n + 2; leader >= shortest_leader && start <= n + 3; ++start) {
            if (const auto header = read_header(pulses.subspan(start), usual_cycle * 0.75)) {
                headers.push_back(*header);
                break;
            }
        }
        leader = 0;
        usual_cycle = cycle;
    }
    return headers;
}

}  // namespace

TapeFacts facts_of(const Tape& tape) {
    TapeFacts facts{tape.format, std::chrono::duration<double>{tape.length()}.count(), tape.blocks, {}};
    int last_block = 0;
    for (const HeaderRecord& header : headers_in(tape.pulses.lengths())) {
        // Each 2 KB of a file has a header, with the name and then the block's number.
        std::string name = label_of(std::span{header}.subspan(1, file_name_size));
        const int block = header[1 + file_name_size];
        const bool goes_on = !facts.files.empty() && facts.files.back() == name && block > last_block;
        if (!goes_on) facts.files.push_back(std::move(name));
        last_block = block;
    }
    return facts;
}

}  // namespace tribeam
