#include "media/disc/disc_files.hpp"

#include <array>
#include <numeric>

#include "media/disc/amsdos.hpp"
#include "media/disc/track_layout.hpp"

namespace tribeam {
namespace {

constexpr std::size_t sector_bytes = 512;
constexpr std::size_t block_bytes = 1024;
constexpr std::size_t record_bytes = 128;
constexpr std::size_t extent_bytes = 16 * block_bytes;
constexpr std::size_t entry_bytes = 32;
constexpr std::size_t directory_bytes = 2 * block_bytes;
constexpr std::uint8_t unused = 0xe5;
constexpr int last_user = 15;

namespace entry_at {
constexpr std::size_t user = 0, name = 1, read_only = 9, hidden = 10, extent = 12, records = 15, blocks = 16;
}

struct Format {
    int first_id;
    int sectors;
    int reserved_tracks;
};
constexpr Format data_format{0xc1, 9, 0};
constexpr Format system_format{0x41, 9, 2};
constexpr std::array formats{data_format, system_format, Format{0x01, 8, 1}};

// By its whole ID, as the controller does. Protections put decoys with the same number beside it.
const Sector* find_sector(const Disc& disc, int cylinder, int number) {
    const std::vector<Sector>& sectors = disc.track(cylinder).sectors;
    const auto sector = std::ranges::find_if(sectors, [&](const Sector& one) {
        return one.id.c == cylinder && one.id.r == number && one.size() == int{sector_bytes} &&
               one.data.size() >= sector_bytes;
    });
    return sector != sectors.end() ? &*sector : nullptr;
}

// AMSDOS goes by whichever ID of track 0 passes first.
bool has_format(const Disc& disc, const Format& format) {
    return std::ranges::any_of(disc.track(0).sectors, [&](const Sector& sector) {
        return sector.id.r >= format.first_id && sector.id.r < format.first_id + format.sectors;
    });
}

// False if the disc lacks a sector of it.
bool append_block(const Disc& disc, const Format& format, int block, Bytes& bytes) {
    for (const int logical : {2 * block, 2 * block + 1}) {
        const Sector* sector = find_sector(disc, format.reserved_tracks + logical / format.sectors,
                                           format.first_id + logical % format.sectors);
        if (sector == nullptr) return false;
        bytes.insert(bytes.end(), sector->data.begin(), sector->data.begin() + sector_bytes);
    }
    return true;
}

// The directory entries of each file, in the order of their extents.
std::vector<std::vector<ByteView>> entries_by_file(ByteView directory) {
    std::vector<std::vector<ByteView>> files;
    for (std::size_t offset = 0; offset < directory.size(); offset += entry_bytes) {
        const ByteView entry = directory.subspan(offset, entry_bytes);
        if (entry[entry_at::user] > last_user) continue;
        const auto file = std::ranges::find_if(files, [&](const std::vector<ByteView>& entries) {
            const auto same = [](int a, int b) { return (a & 0x7f) == (b & 0x7f); };  // bit 7 is an attribute
            return std::equal(entry.begin(), entry.begin() + entry_at::extent, entries[0].begin(), same);
        });
        (file == files.end() ? files.emplace_back() : *file).push_back(entry);
    }
    for (std::vector<ByteView>& entries : files) {
        std::ranges::sort(entries, {}, [](ByteView entry) { return entry[entry_at::extent]; });
    }
    return files;
}

// As a read-only, hidden file of the last user, with no records.
void reserve_blocks(std::size_t first, std::size_t end, Bytes& directory) {
    constexpr std::size_t blocks_an_entry = extent_bytes / block_bytes;
    for (std::size_t block = first; block < end; block += blocks_an_entry) {
        Bytes entry(entry_bytes);
        entry[entry_at::user] = last_user;
        std::ranges::copy(to_amsdos_name("RESERVED"), entry.begin() + entry_at::name);
        entry[entry_at::read_only] |= 0x80;
        entry[entry_at::hidden] |= 0x80;
        entry[entry_at::extent] = (block - first) / blocks_an_entry;
        std::iota(entry.begin() + entry_at::blocks,
                  entry.begin() + entry_at::blocks + std::min(blocks_an_entry, end - block), block);
        directory.insert(directory.end(), entry.begin(), entry.end());
    }
}

}  // namespace

std::vector<DiscFile> files_on(const std::string& name, const Disc& disc, const Warn& warn) {
    const auto* format =
        std::ranges::find_if(formats, [&](const Format& one) { return has_format(disc, one); });
    Bytes directory;
    if (format == formats.end() || !append_block(disc, *format, 0, directory) ||
        !append_block(disc, *format, 1, directory)) {
        warn(name + ": not in one of AMSDOS's formats, so its files are not listed");
        return {};
    }

    std::vector<DiscFile> files;
    for (const std::vector<ByteView>& entries : entries_by_file(directory)) {
        DiscFile file{.name = from_amsdos_name(entries[0].subspan(entry_at::name, amsdos_name_size)),
                      .contents{},
                      .user = entries[0][entry_at::user],
                      .extents = static_cast<int>(entries.size()),
                      .is_hidden = (entries[0][entry_at::hidden] & 0x80) != 0};
        for (const ByteView entry : entries) {
            const std::size_t end = file.contents.size() + entry[entry_at::records] * record_bytes;
            for (const int block : entry.subspan(entry_at::blocks)) {
                if (block == 0) continue;
                file.blocks.push_back(block);
                append_block(disc, *format, block, file.contents);
            }
            file.is_whole = file.is_whole && file.contents.size() >= end;
            file.contents.resize(end);
        }
        if (!file.is_whole)
            warn(fmt::format("{}: {} is damaged: some of its sectors are missing", name, file.name));
        files.push_back(std::move(file));
    }
    return files;
}

bool is_system_disc(const Disc& disc) {
    const Sector* boot = find_sector(disc, 0, system_format.first_id);
    if (boot == nullptr || boot->has_id_error || boot->has_data_error || boot->lacks_data_mark) return false;
    // The PCW and libdsk put the format's description first, and it is no code.
    constexpr std::size_t description_bytes = 16;
    const ByteView code = ByteView{boot->data}.first(sector_bytes).subspan(description_bytes);
    return std::ranges::count(code, code[0]) != std::ssize(code);
}

Disc disc_with(const std::string& name, const std::vector<DiscFile>& files, int file_tracks) {
    constexpr int tracks = 40;
    constexpr std::size_t disc_bytes = tracks * data_format.sectors * sector_bytes;
    constexpr std::uint8_t end_of_text = 0x1a;

    Bytes directory;
    Bytes blocks(directory_bytes);
    for (const DiscFile& file : files) {
        std::size_t done = 0;
        do {
            const ByteView extent =
                ByteView{file.contents}.subspan(done, std::min(extent_bytes, file.contents.size() - done));
            Bytes entry(entry_bytes);
            std::ranges::copy(to_amsdos_name(file.name), entry.begin() + entry_at::name);
            entry[entry_at::extent] = done / extent_bytes;
            entry[entry_at::records] = (extent.size() + record_bytes - 1) / record_bytes;
            const std::size_t count = (extent.size() + block_bytes - 1) / block_bytes;
            std::iota(entry.begin() + entry_at::blocks, entry.begin() + entry_at::blocks + count,
                      blocks.size() / block_bytes);
            directory.insert(directory.end(), entry.begin(), entry.end());
            blocks.insert(blocks.end(), extent.begin(), extent.end());
            blocks.insert(blocks.end(), count * block_bytes - extent.size(), end_of_text);
            done += extent_bytes;
        } while (done < file.contents.size());
    }
    const std::size_t file_blocks = file_tracks * data_format.sectors * sector_bytes / block_bytes;
    reserve_blocks(file_blocks, disc_bytes / block_bytes, directory);
    if (blocks.size() > file_blocks * block_bytes || directory.size() > directory_bytes) {
        throw InputError{name, fmt::format("the files take {} KB, and a disc holds {}",
                                           (blocks.size() - directory_bytes) / 1024,
                                           file_blocks - directory_bytes / 1024)};
    }
    directory.resize(directory_bytes, unused);
    std::ranges::copy(directory, blocks.begin());
    blocks.resize(disc_bytes, unused);

    Disc disc{tracks};
    for (std::uint8_t cylinder = 0; cylinder < tracks; ++cylinder) {
        Track& track = disc.track_to_change(cylinder);
        // One sector passes the head while AMSDOS gets ready for the next.
        for (const int logical : {0, 5, 1, 6, 2, 7, 3, 8, 4}) {
            const auto data = blocks.begin() + (cylinder * data_format.sectors + logical) * sector_bytes;
            const auto number = static_cast<std::uint8_t>(data_format.first_id + logical);
            track.sectors.push_back(
                {.id = {cylinder, 0, number, track.size_code}, .data = {data, data + sector_bytes}});
        }
        lay_out(track);
    }
    return disc;
}

}  // namespace tribeam
