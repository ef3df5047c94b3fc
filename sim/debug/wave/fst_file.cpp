// GTKWave's FST: a header, blocks of changes, each signal's width, and the tree of names. No packaged library
// writes it: Verilator carries a writer for its own use, and has replaced it between versions.

#include <zlib.h>

#include <bit>
#include <future>
#include <numbers>
#include <utility>

#include "base/files.hpp"
#include "debug/wave/wave_file.hpp"

namespace tribeam {
namespace {

enum Section : std::uint8_t { header = 0, changes = 1, widths = 3, names = 4 };
enum Tag : std::uint8_t { wire = 16, string = 21, scope = 254, end_of_scope = 255 };
constexpr std::size_t times_a_block = 1 << 18;

void put(Bytes& out, std::span<const std::uint8_t> bytes) {
    out.insert(out.end(), bytes.begin(), bytes.end());
}

void put_long(Bytes& out, std::initializer_list<std::uint64_t> values) {
    for (const std::uint64_t value : values) {
        for (int shift = 56; shift >= 0; shift -= 8) out.push_back(value >> shift);
    }
}

void put_varint(Bytes& out, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) out.push_back(value | 0x80);
    out.push_back(value);
}

Bytes deflated(const Bytes& plain, bool as_gzip = false) {
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + (as_gzip ? 16 : 0), MAX_MEM_LEVEL - 1,
                 Z_DEFAULT_STRATEGY);
    Bytes packed(deflateBound(&stream, plain.size()));
    stream.next_in = const_cast<std::uint8_t*>(plain.data());
    stream.avail_in = plain.size();
    stream.next_out = packed.data();
    stream.avail_out = packed.size();
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    // A reader takes equal lengths to mean that it is not packed.
    return packed.size() < plain.size() || as_gzip ? packed : plain;
}

Bytes section(Section kind, const Bytes& body) {
    Bytes out{kind};
    put_long(out, {body.size() + 8});
    put(out, body);
    return out;
}

struct Block {
    struct Chain {
        Bytes bytes;
        std::size_t last_time = 0;  // an index into the times
    };

    Bytes first_values;  // as digits
    std::vector<Chain> chains;
    Bytes time_steps;
    std::size_t times = 0;
    std::uint64_t begin = 0;
    std::uint64_t end = 0;

    [[nodiscard]] Bytes encoded() const {
        Bytes data{'Z'};
        Bytes places;
        std::size_t unpacked = 0;
        std::size_t last_place = 0;
        for (const Chain& chain : chains) {
            if (chain.bytes.empty()) {
                put_varint(places, 1 << 1);
                continue;
            }
            put_varint(places, (data.size() - last_place) << 1 | 1);
            last_place = data.size();
            const Bytes packed = deflated(chain.bytes);
            put_varint(data, packed.size() < chain.bytes.size() ? chain.bytes.size() : 0);
            put(data, packed);
            unpacked += chain.bytes.size();
        }
        Bytes body;
        put_long(body, {begin, end, unpacked});
        for (const std::size_t number : {first_values.size(), first_values.size(), chains.size()})
            put_varint(body, number);
        put(body, first_values);
        put_varint(body, chains.size());
        put(body, data);
        put(body, places);
        put_long(body, {places.size()});
        const Bytes packed_times = deflated(time_steps);
        put(body, packed_times);
        put_long(body, {time_steps.size(), packed_times.size(), times});
        return section(changes, body);
    }
};

class FstFile final : public WaveFile {
public:
    FstFile(const std::filesystem::path& path, const WaveSignals& signals)
        : file_{path, DraftFile::Writer::goes_back}, signals_{signals}, values_(signals.all.size()) {
        for (const WaveSignals::Signal& signal : signals.all) bits_.push_back(signal.bits);
        file_.append(header_section());
        start_block();
    }

    void write(Instant time, std::span<const Change> all) override {
        if (block_.times == times_a_block) finish_block();
        const std::uint64_t now = picoseconds(time);
        if (block_.times == 0) block_.begin = now;
        if (block_.times == 0 && blocks_ == 0) begin_ = now;
        put_varint(block_.time_steps, now - block_.end);
        block_.end = end_ = now;
        for (const auto& [signal, value] : all) {
            values_[signal] = value;
            auto& [bytes, last_time] = block_.chains[signal];
            const std::size_t later = block_.times - std::exchange(last_time, block_.times);
            const int bits = bits_[signal];
            put_varint(bytes, bits == 1 ? later << 2 | value << 1 : later << 1);
            if (bits == WaveSignals::text) {
                put_varint(bytes, signals_.texts[value].size());
                put(bytes, text_bytes(signals_.texts[value]));
            } else if (bits > 1) {
                for (int done = 0; done < bits; done += 8) bytes.push_back(value << (64 - bits + done) >> 56);
            }
        }
        ++block_.times;
    }

    void close(Instant end) override {
        write(end, {});
        finish_block();
        packing_.get();
        file_.append(widths_section());
        file_.append(names_section());
        file_.replace_start(header_section());
        file_.commit();
    }

private:
    void start_block() {
        block_ = {.first_values{}, .chains = std::vector<Block::Chain>(values_.size()), .time_steps{}};
        for (std::size_t signal = 0; signal < values_.size(); ++signal) {
            for (int bit = bits_[signal] - 1; bit >= 0; --bit)
                block_.first_values.push_back('0' + (values_[signal] >> bit & 1));
        }
    }

    // Another thread packs it while the next one fills.
    void finish_block() {
        if (packing_.valid()) packing_.get();
        packing_ = std::async(std::launch::async,
                              [this, block = std::move(block_)] { file_.append(block.encoded()); });
        ++blocks_;
        start_block();
    }

    [[nodiscard]] Bytes header_section() const {
        constexpr std::int8_t picoseconds = -12;
        constexpr std::size_t body_bytes = 321;
        std::size_t scopes = 0;
        signals_.walk([&](const auto&) { ++scopes; }, [](auto, const auto&) {}, [] {});
        Bytes body;
        put_long(body, {begin_, end_});
        put(body, std::bit_cast<std::array<std::uint8_t, 8>>(std::numbers::e));  // shows the byte order
        put_long(body, {0, scopes, values_.size(), values_.size(), blocks_});
        body.push_back(picoseconds);
        put(body, text_bytes("tribeam"));
        body.resize(body_bytes);
        return section(header, body);
    }

    [[nodiscard]] Bytes widths_section() const {
        Bytes list;
        for (const int bits : bits_) put_varint(list, bits == WaveSignals::text ? 0xffff'ffff : bits);
        Bytes body;
        put_long(body, {list.size(), bits_.size()});
        put(body, list);
        return section(widths, body);
    }

    [[nodiscard]] Bytes names_section() const {
        Bytes tree;
        const auto entry = [&](Tag tag, const std::string& name) {
            tree.insert(tree.end(), {tag, 0});
            put(tree, text_bytes(name));
            tree.push_back(0);
        };
        signals_.walk(
            [&](const std::string& name) {
                entry(scope, name);
                tree.push_back(0);
            },
            [&](std::uint32_t number, const std::string& name) {
                entry(bits_[number] == WaveSignals::text ? string : wire, name);
                put_varint(tree, bits_[number]);
                tree.push_back(0);  // no alias
            },
            [&] { tree.push_back(end_of_scope); });
        Bytes body;
        put_long(body, {tree.size()});
        put(body, deflated(tree, true));
        return section(names, body);
    }

    DraftFile file_;
    const WaveSignals& signals_;
    std::vector<int> bits_;
    std::vector<std::uint64_t> values_;
    Block block_;
    std::uint64_t blocks_ = 0;
    std::uint64_t begin_ = 0;
    std::uint64_t end_ = 0;
    std::future<void> packing_;
};

}  // namespace

std::unique_ptr<WaveFile> make_fst_file(const std::filesystem::path& path, const WaveSignals& signals) {
    return std::make_unique<FstFile>(path, signals);
}

}  // namespace tribeam
