// GTKWave's FST: a header, blocks of changes, each signal's width, and the tree of names. A block has a table
// of times, and for each signal a chain of its changes, which refer to that table.

#include <endian.h>
#include <libdeflate.h>

#include <array>
#include <bit>
#include <cstring>
#include <map>
#include <numbers>
#include <utility>

#include "base/files.hpp"
#include "debug/wave/wave_file.hpp"

namespace tribeam {
namespace {

enum Section : std::uint8_t { header = 0, widths = 3, names = 4, changes_with_aliases = 5 };
enum Tag : std::uint8_t { wire = 16, string = 21, scope = 254, end_of_scope = 255 };
// Before packing. A reader holds a whole block in memory, and so do we.
constexpr std::size_t block_bytes = 1 << 22;
constexpr std::size_t longest_varint_bytes = 10;

void put(Bytes& out, std::span<const std::uint8_t> bytes) {
    out.insert(out.end(), bytes.begin(), bytes.end());
}

void put_long(Bytes& out, std::initializer_list<std::uint64_t> values) {
    for (const std::uint64_t value : values) {
        for (int shift = 56; shift >= 0; shift -= 8) out.push_back(value >> shift);
    }
}

// Seven bits to a byte, the lowest first. Returns the place after it.
inline std::uint8_t* store_varint(std::uint8_t* place, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) *place++ = value | 0x80;
    *place++ = value;
    return place;
}

void put_varint(Bytes& out, std::uint64_t value) {
    std::array<std::uint8_t, longest_varint_bytes> bytes{};
    put(out, {bytes.data(), store_varint(bytes.data(), value)});
}

Bytes section(Section kind, const Bytes& body) {
    Bytes out{kind};
    put_long(out, {body.size() + 8});
    put(out, body);
    return out;
}

// Each result lasts until the next call.
class Packer {
public:
    Packer() {
        if (!compressor_) throw std::bad_alloc{};
    }

    // Gives the same bytes back unless it can shorten them. A reader tells that by their length.
    std::span<const std::uint8_t> as_zlib(const Bytes& plain) {
        packed_.resize(std::max(packed_.size(), plain.size()));
        const std::size_t size = libdeflate_zlib_compress(compressor_.get(), plain.data(), plain.size(),
                                                          packed_.data(), plain.size() - 1);
        return size == 0 ? std::span{plain} : std::span{packed_}.first(size);
    }

    std::span<const std::uint8_t> as_gzip(const Bytes& plain) {
        // With that much room it cannot fail.
        packed_.resize(libdeflate_gzip_compress_bound(compressor_.get(), plain.size()));
        return {packed_.data(), libdeflate_gzip_compress(compressor_.get(), plain.data(), plain.size(),
                                                         packed_.data(), packed_.size())};
    }

private:
    static constexpr int fastest_level = 1;

    std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor_{
        libdeflate_alloc_compressor(fastest_level), libdeflate_free_compressor};
    Bytes packed_;
};

struct Chain {
    int bits = 0;
    std::uint64_t value = 0;      // the latest
    std::uint32_t last_time = 0;  // its index in the table of times
    Bytes bytes{};

    // For the latest stretch.
    std::size_t stretch_start = 0;  // in `bytes`
    const Chain* twin = nullptr;    // an earlier one that gains the same bytes
};

class FstFile final : public WaveFile {
public:
    FstFile(const std::filesystem::path& path, WaveSignals signals)
        : file_{path, DraftFile::Writer::goes_back}, signals_{std::move(signals)} {
        for (const WaveSignals::Signal& signal : signals_.all) chains_.push_back({signal.bits});
        file_.append(header_section());
        start_block();
    }

    void write(const Stretch& stretch) override {
        if (time_steps_.size() + bytes_in_chains() >= block_bytes) finish_block();
        find_twins(stretch);
        add_times(stretch);
        for (std::size_t signal = 0; signal < chains_.size(); ++signal) {
            Chain& chain = chains_[signal];
            const std::span<const Change> changes = stretch.changes[signal];
            if (changes.empty()) continue;
            chain.stretch_start = chain.bytes.size();
            chain.value = changes.back().value;
            if (chain.twin != nullptr) {
                put(chain.bytes, std::span{chain.twin->bytes}.subspan(chain.twin->stretch_start));
                chain.last_time = chain.twin->last_time;
            } else if (chain.bits == WaveSignals::text) {
                add_texts(chain, stretch, changes);
            } else {
                add_numbers(chain, stretch, changes);
            }
        }
    }

    void close(Instant end) override {
        put_varint(time_steps_, add_time(end));
        finish_block();
        file_.append(widths_section());
        file_.append(names_section());
        file_.replace_start(header_section());
        file_.commit();
    }

private:
    [[nodiscard]] std::size_t bytes_in_chains() const {
        std::size_t bytes = 0;
        for (const Chain& chain : chains_) bytes += chain.bytes.size();
        return bytes;
    }

    std::uint8_t* scratch_for(std::size_t bytes) {
        if (scratch_.size() < bytes) scratch_.resize(bytes);
        return scratch_.data();
    }

    // Returns its step from the time before. A block's first step is from 0.
    std::uint64_t add_time(Instant time) {
        const std::uint64_t before = std::exchange(end_, picoseconds(time));
        if (times_++ != 0) return end_ - before;
        if (blocks_ == 0) begin_ = end_;
        return block_begin_ = end_;
    }

    // A wire has a name in each module that it passes through. If it is busy, it is worth encoding only once.
    void find_twins(const Stretch& stretch) {
        constexpr std::size_t fewest_changes = 32;
        std::vector<std::size_t> originals;
        for (std::size_t signal = 0; signal < chains_.size(); ++signal) {
            Chain& chain = chains_[signal];
            const std::span<const Change> changes = stretch.changes[signal];
            chain.twin = nullptr;
            if (changes.size() < fewest_changes) continue;
            const auto original = std::ranges::find_if(originals, [&](std::size_t other) {
                return chains_[other].bits == chain.bits && chains_[other].last_time == chain.last_time &&
                       stretch.changes[other].size() == changes.size() &&
                       std::memcmp(stretch.changes[other].data(), changes.data(), changes.size_bytes()) == 0;
            });
            if (original == originals.end())
                originals.push_back(signal);
            else
                chain.twin = &chains_[*original];
        }
    }

    // The table gets only the times at which something changes.
    void add_times(const Stretch& stretch) {
        const Grains grains = stretch;
        time_indices_.assign(grains.grains(), 0);
        const std::span<std::uint32_t> indices{time_indices_};
        for (std::size_t signal = 0; signal < chains_.size(); ++signal) {
            if (chains_[signal].twin != nullptr) continue;
            for (const Change& change : stretch.changes[signal]) indices[grains.grain_at(change.time)] = 1;
        }
        std::uint8_t* place = scratch_for(indices.size() * longest_varint_bytes);
        for (std::size_t grain = 0; grain < indices.size(); ++grain) {
            if (indices[grain] == 0) continue;
            indices[grain] = times_;
            place = store_varint(place, add_time(grains.time_of(grain)));
        }
        put(time_steps_, {scratch_.data(), place});
    }

    // A change starts with how many entries of the table have passed. A single bit fits in beside that count.
    // A wider value follows it in whole bytes, from its highest bit.
    void add_numbers(Chain& chain, const Stretch& stretch, std::span<const Change> changes) {
        std::uint8_t* place = scratch_for(changes.size() * (longest_varint_bytes + sizeof(std::uint64_t)));
        // The compiler must take a store of a byte to change any member, so the loop has its own copies.
        const std::uint32_t* const indices = time_indices_.data();
        const Grains grains = stretch;
        const int bits = chain.bits;
        std::uint32_t last_time = chain.last_time;
        for (const auto [time, value] : changes) {
            const std::uint32_t index = indices[grains.grain_at(time)];
            const std::uint64_t passed = index - std::exchange(last_time, index);
            if (bits == 1) {
                place = store_varint(place, passed << 2 | value << 1);
            } else {
                place = store_varint(place, passed << 1);
                const std::uint64_t bytes = htobe64(value << (64 - bits));
                std::memcpy(place, &bytes, sizeof bytes);
                place += (bits + 7) / 8;
            }
        }
        chain.last_time = last_time;
        put(chain.bytes, {scratch_.data(), place});
    }

    void add_texts(Chain& chain, const Stretch& stretch, std::span<const Change> changes) {
        for (const auto& [time, value] : changes) {
            const std::uint32_t index = time_indices_[stretch.grain_at(time)];
            const std::string& text = stretch.texts[value];
            std::uint8_t* place = scratch_for(2 * longest_varint_bytes + text.size());
            place = store_varint(place, (index - std::exchange(chain.last_time, index)) << 1);
            place = store_varint(place, text.size());
            put(chain.bytes, {scratch_.data(), std::ranges::copy(text, place).out});
        }
    }

    void start_block() {
        times_ = 0;
        time_steps_.clear();
        first_values_.clear();
        for (Chain& chain : chains_) {
            for (int bit = chain.bits - 1; bit >= 0; --bit)
                first_values_.push_back('0' + (chain.value >> bit & 1));
            chain.last_time = 0;
            chain.bytes.clear();
        }
    }

    // Appends the packed chains, and then where each one is.
    void put_chains(Bytes& body) {
        const auto by_content = [](const Bytes* a, const Bytes* b) {
            return a->size() != b->size() ? a->size() < b->size()
                                          : std::memcmp(a->data(), b->data(), a->size()) < 0;
        };
        std::map<const Bytes*, std::size_t, decltype(by_content)> first_owners;
        Bytes places;
        std::size_t last_place = body.size();
        body.push_back('Z');  // packed as zlib does
        for (std::size_t signal = 0; signal < chains_.size(); ++signal) {
            const Bytes& plain = chains_[signal].bytes;
            if (plain.empty()) {
                put_varint(places, 1 << 1);  // one signal to skip
            } else if (const auto [owner, is_new] = first_owners.emplace(&plain, signal); !is_new) {
                // The same chain is stored only once.
                put_varint(places, 0);
                put_varint(places, owner->second + 1);
            } else {
                put_varint(places, (body.size() - last_place) << 1 | 1);
                last_place = body.size();
                const std::span<const std::uint8_t> packed = packer_.as_zlib(plain);
                put_varint(body, packed.size() < plain.size() ? plain.size() : 0);
                put(body, packed);
            }
        }
        put(body, places);
        put_long(body, {places.size()});
    }

    void finish_block() {
        Bytes body;
        put_long(body, {block_begin_, end_, bytes_in_chains()});
        for (const std::size_t number : {first_values_.size(), first_values_.size(), chains_.size()})
            put_varint(body, number);
        put(body, first_values_);
        put_varint(body, chains_.size());
        put_chains(body);
        const std::span<const std::uint8_t> packed_times = packer_.as_zlib(time_steps_);
        put(body, packed_times);
        put_long(body, {time_steps_.size(), packed_times.size(), times_});
        file_.append(section(changes_with_aliases, body));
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
        put_long(body, {0, scopes, chains_.size(), chains_.size(), blocks_});
        body.push_back(picoseconds);
        put(body, text_bytes("tribeam"));
        body.resize(body_bytes);
        return section(header, body);
    }

    [[nodiscard]] Bytes widths_section() const {
        Bytes list;
        for (const Chain& chain : chains_)
            put_varint(list, chain.bits == WaveSignals::text ? 0xffff'ffff : chain.bits);
        Bytes body;
        put_long(body, {list.size(), chains_.size()});
        put(body, list);
        return section(widths, body);
    }

    [[nodiscard]] Bytes names_section() {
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
                entry(chains_[number].bits == WaveSignals::text ? string : wire, name);
                put_varint(tree, chains_[number].bits);
                tree.push_back(0);  // no alias
            },
            [&] { tree.push_back(end_of_scope); });
        Bytes body;
        put_long(body, {tree.size()});
        put(body, packer_.as_gzip(tree));
        return section(names, body);
    }

    DraftFile file_;
    WaveSignals signals_;
    Packer packer_;
    Bytes scratch_;
    std::uint64_t blocks_ = 0;
    std::uint64_t begin_ = 0;  // in picoseconds, as are all times below
    std::uint64_t end_ = 0;

    // The block that is being filled.
    std::uint64_t block_begin_ = 0;
    Bytes first_values_;  // as digits
    std::vector<Chain> chains_;
    Bytes time_steps_;
    std::uint32_t times_ = 0;
    std::vector<std::uint32_t> time_indices_;  // for each grain of the latest stretch
};

}  // namespace

std::unique_ptr<WaveFile> make_fst_file(const std::filesystem::path& path, const WaveSignals& signals) {
    return std::make_unique<FstFile>(path, signals);
}

}  // namespace tribeam
