#include "scene/music/lha.hpp"

#include <fmt/core.h>
#include <lhasa.h>

#include <algorithm>
#include <memory>
#include <numeric>

#include "base/input_error.hpp"

namespace tribeam {
namespace {

using Unread = std::span<const std::uint8_t>;

int take_unread(void* handle, void* buffer, std::size_t wanted) {
    Unread& unread = *static_cast<Unread*>(handle);
    const std::size_t count = std::min(wanted, unread.size());
    std::copy_n(unread.begin(), count, static_cast<std::uint8_t*>(buffer));
    unread = unread.subspan(count);
    return static_cast<int>(count);
}

// An archive in memory, opened at its first file.
class LhaArchive {
public:
    explicit LhaArchive(const Bytes& bytes) : unread_{bytes}, header_{lha_reader_next_file(reader_.get())} {}

    // Null if it cannot be read.
    [[nodiscard]] const LHAFileHeader* header() const { return header_; }
    [[nodiscard]] LHAReader* reader() const { return reader_.get(); }

private:
    static constexpr LHAInputStreamType in_memory{.read = take_unread, .skip = nullptr, .close = nullptr};

    Unread unread_;
    std::unique_ptr<LHAInputStream, decltype(&lha_input_stream_free)> stream_{
        lha_input_stream_new(&in_memory, &unread_), lha_input_stream_free};
    std::unique_ptr<LHAReader, decltype(&lha_reader_free)> reader_{lha_reader_new(stream_.get()),
                                                                   lha_reader_free};
    const LHAFileHeader* header_;
};

// Some YM files have rubbish for a level 0 header's size, checksum and packed length. All three can be worked
// out.
void mend_header(Bytes& archive) {
    constexpr std::size_t packed_length = 7;
    constexpr std::size_t level = 20;
    constexpr std::size_t name_length = 21;
    constexpr std::size_t bytes_besides_name = 24;
    if (archive.size() <= name_length || archive[level] != 0) return;
    const std::size_t header_bytes = bytes_besides_name + archive[name_length];
    if (archive.size() < header_bytes) return;

    for (std::size_t i = 0; i < 4; ++i) archive[packed_length + i] = (archive.size() - header_bytes) >> 8 * i;
    const auto summed = std::span{archive}.subspan(2, header_bytes - 2);
    archive[0] = summed.size();
    archive[1] = std::accumulate(summed.begin(), summed.end(), 0);
}

}  // namespace

// Every level of header has its method, such as "-lh5-", at byte 2.
bool is_lha(const Bytes& bytes) {
    return bytes.size() > 6 && bytes[2] == '-' && bytes[3] == 'l' && bytes[6] == '-';
}

Bytes unpack_lha(const std::string& name, Bytes archive, std::size_t limit_bytes) {
    if (LhaArchive{archive}.header() == nullptr) mend_header(archive);
    const LhaArchive opened{archive};
    if (opened.header() == nullptr) throw InputError{name, "its LHA header is damaged or cut short"};
    const std::size_t length = opened.header()->length;
    if (length > limit_bytes) {
        throw InputError{name, fmt::format("unpacks to {} bytes, and the limit is {}", length, limit_bytes)};
    }

    // Checking the CRC uses up a reader.
    Bytes bytes(length);
    if (lha_reader_check(LhaArchive{archive}.reader(), nullptr, nullptr) == 0 ||
        lha_reader_read(opened.reader(), bytes.data(), length) != length) {
        throw InputError{name, "its LHA data is damaged or cut short"};
    }
    return bytes;
}

}  // namespace tribeam
