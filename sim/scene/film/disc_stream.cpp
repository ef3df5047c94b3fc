#include "scene/film/disc_stream.hpp"

#include <fmt/core.h>

#include <numeric>

#include "base/input_error.hpp"
#include "scene/encoding/record_kinds.hpp"
#include "scene/film/reels.hpp"

namespace tribeam {
namespace {

constexpr int stream_sector_bytes = DiscStream::sector_bytes;
constexpr int sectors_a_bank = bank_bytes / stream_sector_bytes;
constexpr int await_bytes = 7;

// The driver counts sectors in a byte, and lists six banks.
constexpr int longest_ring = 5 * sectors_a_bank;
constexpr int shortest_ring = 16;
// Each wait is for this many sectors more than the next command needs, so that there are few waits.
constexpr int sectors_ahead = 3;
// In sectors. It lasts while a cylinder's last ones are read, and the head goes back to the start.
constexpr int least_reserve = 20;

int sectors_for(std::size_t bytes) {
    return static_cast<int>((bytes + stream_sector_bytes - 1) / stream_sector_bytes);
}

// In sectors of the banked data.
struct SectorRing {
    int first = 0;
    int length = 0;

    [[nodiscard]] Bytes place_of_byte(int in_stream) const {
        return place_of(first * stream_sector_bytes + in_stream % (length * stream_sector_bytes));
    }

    // The stream's next sector that does not lie just after the one before it.
    [[nodiscard]] int next_break(int sector) const {
        const int slot = sector % length;
        return sector + std::min(length - slot, sectors_a_bank - (first + slot) % sectors_a_bank);
    }
};

// Puts a wait before each command that might not have been read yet. There is always room for one more wait,
// in sectors that have been.
class StreamWriter {
public:
    StreamWriter(SectorRing ring, std::size_t expected_bytes)
        : ring_{ring}, expected_bytes_{expected_bytes} {}

    // The ring is filled before the first frame.
    [[nodiscard]] Bytes first_wait() const { return wait(ring_.length, 0, 0); }

    void add(const Bytes& command) {
        const int room = await_bytes + static_cast<int>(command.size()) + await_bytes;
        while (end() + room > break_ * stream_sector_bytes) go_to_sector(break_);
        if (end() + room - await_bytes > awaited_ * stream_sector_bytes)
            go_to(end() + await_bytes, sectors_for(end() + room) + sectors_ahead);
        bytes_.insert(bytes_.end(), command.begin(), command.end());
    }

    // Returns the sector.
    int begin_loop() {
        go_to_sector(sectors_for(end() + await_bytes));
        return loop_start_ = released_;
    }

    // The loop must take whole laps of the ring, so that each sector comes to the same place every time.
    // Returns how many sectors that has added.
    int end_loop() {
        go_to_sector(sectors_for(end() + await_bytes));
        int added = 0;
        for (; (released_ - loop_start_) % ring_.length != 0; ++added) go_to_sector(released_ + 1);
        return added;
    }

    [[nodiscard]] const Bytes& bytes() const { return bytes_; }

private:
    [[nodiscard]] int end() const { return static_cast<int>(bytes_.size()); }

    void go_to_sector(int sector) { go_to(sector * stream_sector_bytes, sector + 1); }

    void go_to(int target, int awaited) {
        const int sector = target / stream_sector_bytes;
        std::ranges::copy(wait(awaited - released_, sector - released_, target), std::back_inserter(bytes_));
        bytes_.resize(target);
        released_ = sector;
        awaited_ = awaited;
        break_ = ring_.next_break(sector);
    }

    // The reserve runs down evenly over the first play. It starts two cylinders short of the ring, so that
    // there is room to choose from a whole one.
    [[nodiscard]] Bytes wait(int needed, int released, int target) const {
        const int surplus = std::max(0, ring_.length - 4 * DiscStream::track_sectors - least_reserve);
        const double left = std::max(0.0, 1 - target / static_cast<double>(expected_bytes_));
        Bytes bytes;
        put_bytes(bytes, {static_cast<int>(Order::await_stream), needed, released,
                          least_reserve + static_cast<int>(surplus * left)});
        std::ranges::copy(ring_.place_of_byte(target), std::back_inserter(bytes));
        return bytes;
    }

    SectorRing ring_;
    std::size_t expected_bytes_;
    Bytes bytes_;
    // Sectors of the stream.
    int released_ = 0;
    int awaited_ = 1;
    int break_ = ring_.next_break(0);
    int loop_start_ = 0;
};

struct LaidStream {
    SectorRing ring;
    Bytes first_wait{};
    Bytes bytes{};
    int loop_start = 0;
    int padding = 0;
};

LaidStream laid_in(SectorRing ring, const FilmCommands& commands) {
    const std::size_t loop = commands.back().targets.at(0);
    std::size_t bytes = 0;
    for (const FilmCommand& one : commands) bytes += one.piece.bytes.size();

    StreamWriter writer{ring, bytes};
    LaidStream laid{ring, writer.first_wait()};
    for (std::size_t i = 0; i + 1 < commands.size(); ++i) {
        if (i == loop) laid.loop_start = writer.begin_loop();
        // The only other target is for the end of a part, which never comes.
        if (commands[i].targets.empty()) writer.add(commands[i].piece.bytes);
    }
    laid.padding = writer.end_loop();
    laid.bytes = writer.bytes();
    return laid;
}

// A sector of padding must be read, and one less in the ring is one more to read during the first play.
LaidStream laid_in_best_ring(SectorRing longest, const FilmCommands& commands) {
    const auto cost = [](const LaidStream& laid) { return 2 * laid.padding - laid.ring.length; };
    LaidStream best = laid_in(longest, commands);
    for (SectorRing ring = longest; --ring.length >= shortest_ring && -ring.length < cost(best);) {
        if (LaidStream laid = laid_in(ring, commands); cost(laid) < cost(best)) best = std::move(laid);
    }
    return best;
}

// As AMSDOS lays them out, after its directory and the loader.
int cylinders_of_files(const PlayerImage& image) {
    constexpr std::size_t directory_kb = 2;
    constexpr std::size_t track_bytes = 9 * 512;
    std::size_t kb = directory_kb + disc_loader_kb + kb_on_disc(image.code_bytes);
    for (const PlayerFile& file : bank_files(image)) kb += kb_on_disc(file.data.size());
    return static_cast<int>((kb * kilobyte + track_bytes - 1) / track_bytes);
}

// Another film's disc is told by its sectors' IDs. None is one that AMSDOS would write to.
void choose_ids(DiscStream& stream) {
    const std::uint32_t hash = std::accumulate(stream.bytes.begin(), stream.bytes.end(), std::uint32_t{},
                                               [](std::uint32_t sum, int byte) { return sum * 31 + byte; });
    constexpr int lowest_id = 0x50;
    constexpr int ids = 0x60;
    stream.first_id = lowest_id + hash % ids;
    stream.first_head = 2 * (hash / ids % 0x7f);
}

Bytes settings_of(const DiscStream& stream, const LaidStream& laid) {
    const int cylinder_sectors = stream.sides * DiscStream::track_sectors;
    const int last = sectors_for(stream.bytes.size()) - 1;
    Bytes settings;
    put_bytes(settings, {stream.first_cylinder, 0, stream.first_cylinder + laid.loop_start / cylinder_sectors,
                         laid.loop_start % cylinder_sectors, stream.first_cylinder + last / cylinder_sectors,
                         last % cylinder_sectors + 1, cylinder_sectors, laid.ring.length,
                         laid.ring.first % sectors_a_bank});
    for (int i = 0; i <= longest_ring / sectors_a_bank; ++i)
        settings.push_back(bank_configuration(laid.ring.first / sectors_a_bank + i));
    put_bytes(settings, {static_cast<int>(Order::start_disc), static_cast<int>(Order::start_stream)});
    settings.insert(settings.end(), laid.first_wait.begin(), laid.first_wait.end());
    return settings;
}

}  // namespace

void stream_from_disc(const std::string& place, const FilmCommands& commands, const Bytes& tune,
                      PlayerImage& image) {
    const int first = sectors_for(tune.size());
    const std::size_t banks = std::min(bank_count(image.ram.size() / kilobyte), most_disc_banks);
    // A longer ring is not worth asking for more than 128 KB.
    const bool suits_128_kb = first + 2 * shortest_ring <= longest_ring;
    const int end = std::min<int>(banks * sectors_a_bank, (suits_128_kb ? 0 : first) + longest_ring);
    if (end - first < shortest_ring) {
        throw InputError{place, fmt::format("to play from its disc it needs {} KB beside the tune; use more "
                                            "RAM, or a shorter tune",
                                            shortest_ring * stream_sector_bytes / kilobyte)};
    }
    const LaidStream laid = laid_in_best_ring({first, end - first}, commands);

    image.fill_banks(tune);
    DiscStream& stream = image.stream.emplace();
    stream.bytes = laid.bytes;
    stream.banks = (first + laid.ring.length - 1) / sectors_a_bank + 1;
    stream.first_cylinder = cylinders_of_files(image);
    const auto holds_it = [&] {
        return sectors_for(stream.bytes.size()) <=
               (stream.cylinders() - stream.first_cylinder) * stream.sides * DiscStream::track_sectors;
    };
    if (!holds_it()) stream.sides = 2;
    if (!holds_it()) throw InputError{place, "with its tune it is more than a disc of 80 tracks holds"};
    choose_ids(stream);

    image.set("stream_settings", settings_of(stream, laid));
    image.set("stream_first_id", {stream.first_head, stream.first_id});
    Bytes first_command{bank_configuration(0)};
    put_word(first_command, image.symbols.at("stream_first_commands"));
    image.set("film_first_command", first_command);
}

}  // namespace tribeam
