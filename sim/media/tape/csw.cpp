#include "media/tape/csw.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>

namespace tribeam {
namespace {

constexpr std::string_view csw_signature = "Compressed Square Wave\x1a";

enum CswCompression : std::uint8_t { rle = 1, z_rle = 2 };

// Of the CSW-2 header.
constexpr std::size_t version_offset = 0x17;
constexpr std::size_t rate_offset = 0x19;
constexpr std::size_t pulse_count_offset = 0x1d;
constexpr std::size_t compression_offset = 0x21;
constexpr std::size_t csw_header_size = 0x34;

Bytes inflated(const ByteReader& data, Recorder& recorder) {
    z_stream stream{};
    stream.next_in = data.rest().data();
    stream.avail_in = data.rest().size();
    int status = inflateInit(&stream);
    const std::unique_ptr<z_stream, int (*)(z_stream*)> end{&stream, inflateEnd};
    Bytes bytes;
    std::array<std::uint8_t, 4096> piece{};
    while (status == Z_OK) {
        stream.next_out = piece.data();
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        const std::size_t size = piece.size() - stream.avail_out;
        recorder.count_steps(size);
        bytes.insert(bytes.end(), piece.begin(), piece.begin() + size);
    }
    if (status != Z_STREAM_END) throw data.error("the compressed pulses are damaged or cut short");
    return bytes;
}

void store_dword(Bytes& bytes, std::size_t offset, std::uint32_t value) {
    for (int n = 0; n < 4; ++n) bytes[offset + n] = value >> 8 * n;
}

}  // namespace

bool is_csw(ByteView start_of_file) {
    return starts_with(start_of_file, csw_signature);
}

void play_csw(const std::string& name, ByteView file, Recorder& recorder) {
    constexpr std::string_view header = "the CSW header";
    ByteReader reader{name, file};
    reader.take(csw_signature.size(), header);
    const std::size_t major = reader.number(1, header);
    if (major != 1 && major != 2) throw InputError{name, fmt::format("CSW version {} is not known", major)};
    reader.take(1, header);
    const std::size_t rate = reader.number(major == 1 ? 2 : 4, header);
    if (major == 2) reader.take(4, header);  // the number of pulses
    const std::size_t compression = reader.number(1, header);
    recorder.set_level((reader.number(1, header) & 1) != 0);
    reader.take(major == 1 ? 3 : 16 + reader.number(1, header), header);
    play_csw_data(reader, rate, compression, recorder);
    recorder.turn_over();
}

void play_csw_data(const ByteReader& data, std::int64_t samples_per_second, int compression,
                   Recorder& recorder) {
    if (samples_per_second == 0) throw data.error("the sample rate is 0");
    if (compression != rle && compression != z_rle) {
        throw data.error(fmt::format("CSW compression {} is not known", compression));
    }
    const Bytes unpacked = compression == z_rle ? inflated(data, recorder) : Bytes{};
    ByteView rest = compression == z_rle ? unpacked : data.rest();
    if (rest.empty()) return;

    std::int64_t samples = 0;
    TapeTime played{};
    while (!rest.empty()) {
        // A 0 says that the length is in the next four bytes.
        const std::size_t size = rest[0] != 0 ? 1 : 5;
        if (rest.size() < size) throw data.error("cut short: the pulses that start here end inside a length");
        samples += size == 1 ? rest[0] : little_endian(rest.subspan(1, 4));
        rest = rest.subspan(size);
        const TapeTime end =
            std::chrono::seconds{samples / samples_per_second} +
            TapeTime{std::chrono::seconds{samples % samples_per_second}} / samples_per_second;
        recorder.pulse(end - std::exchange(played, end));
    }
    recorder.turn_over();
}

CswWriter::CswWriter(std::uint32_t samples_per_second) : file_(csw_header_size) {
    std::ranges::copy(csw_signature, file_.begin());
    file_[version_offset] = 2;
    store_dword(file_, rate_offset, samples_per_second);
    file_[compression_offset] = rle;
}

void CswWriter::pulse(std::uint32_t samples) {
    ++pulses_;
    if (samples >= 1 && samples <= 0xff) {
        file_.push_back(samples);
    } else {
        file_.resize(file_.size() + 5);
        store_dword(file_, file_.size() - 4, samples);
    }
}

Bytes CswWriter::finish() && {
    store_dword(file_, pulse_count_offset, pulses_);
    return std::move(file_);
}

}  // namespace tribeam
