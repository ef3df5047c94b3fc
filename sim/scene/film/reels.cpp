#include "scene/film/reels.hpp"

#include <fmt/core.h>

#include <bit>

#include "base/input_error.hpp"
#include "scene/encoding/record_kinds.hpp"
#include "scene/film/commands.hpp"

namespace tribeam {
namespace {

// Of the data format.
constexpr std::size_t sector_bytes = 512;
constexpr std::size_t track_sectors = 9;
constexpr int first_sector_id = 0xc1;
constexpr std::size_t directory_kb = 2;
constexpr std::size_t directory_entries = 64;

// A stretch of one bank.
struct Stretch {
    std::size_t first = 0;
    std::size_t end = 0;
};

std::vector<Stretch> stretches_of(std::size_t first, std::size_t end) {
    std::vector<Stretch> stretches;
    for (; first < end; first = stretches.back().end)
        stretches.push_back({first, std::min(end, (first / bank_bytes + 1) * bank_bytes)});
    return stretches;
}

// `on_disc` counts bytes from the disc's first sector.
Bytes load_command(const Bytes& data, Stretch stretch, std::size_t on_disc) {
    const std::size_t sector = on_disc / sector_bytes;
    const std::size_t skipped = on_disc % sector_bytes;
    // The player takes each sector's first byte from the sum and turns it, and must end with 0.
    std::vector<std::size_t> sampled{stretch.first};
    for (std::size_t next = stretch.first + sector_bytes - skipped; next < stretch.end; next += sector_bytes)
        sampled.push_back(next);
    std::uint8_t sum = 0;
    for (auto offset = sampled.rbegin(); offset != sampled.rend(); ++offset)
        sum = std::rotl(sum, 1) + data[*offset];

    Bytes load = place_of(stretch.first);
    load.insert(load.begin(), static_cast<std::uint8_t>(Order::load));
    put_bytes(load, {first_sector_id + static_cast<int>(sector % track_sectors),
                     static_cast<int>(sector / track_sectors)});
    put_word(load, static_cast<int>(skipped));
    put_word(load, static_cast<int>(stretch.end - stretch.first));
    load.push_back(sum);
    return load;
}

// Follows the files onto the disc, one after another, and writes the commands that read them back.
class ReelScript {
public:
    ReelScript(std::size_t tune_bytes, PlayerImage& image) : tune_bytes_{tune_bytes}, image_{image} {}

    // Its length depends only on how many banks the reel has.
    [[nodiscard]] std::size_t bytes_for(const Reel& reel) const { return script_of(reel, {}).size(); }

    void add_first(const Reel& reel) {
        std::map<std::size_t, std::size_t> on_disc;
        std::size_t bank = (image_.scene_bytes - 1) / bank_bytes;
        for (const PlayerFile& file : bank_files(image_)) on_disc[bank--] = put_on_disc(file, reel);
        on_disc[tune_bytes_ / bank_bytes] += tune_bytes_ % bank_bytes;
        append(script_of(reel, on_disc), reel);
    }

    void add_later(const Reel& reel, std::size_t number) {
        const Bytes& data = reel.data.bytes;
        std::map<std::size_t, std::size_t> on_disc;
        for (const auto& [first, end] : stretches_of(tune_bytes_, data.size())) {
            const std::size_t bank = first / bank_bytes;
            image_.later_reels.push_back(
                {fmt::format("REEL{:02}{:02X}.BIN", number, bank_configuration(bank)),
                 {data.begin() + first, data.begin() + end},
                 static_cast<std::uint16_t>(bank_window + first % bank_bytes)});
            on_disc[bank] = put_on_disc(image_.later_reels.back(), reel);
        }
        append(script_of(reel, on_disc), reel);
    }

    [[nodiscard]] const Bytes& script() const { return script_; }

private:
    // Returns where its data starts.
    std::size_t put_on_disc(const PlayerFile& file, const Reel& reel) {
        const std::size_t start = (directory_kb + used_kb_) * kilobyte + file_header_bytes;
        used_kb_ += kb_on_disc(file.data.size());
        entries_ += kb_on_disc(file.data.size()) > bank_bytes / kilobyte ? 2 : 1;
        const std::size_t needed_kb = used_kb_ + kb_on_disc(image_.code_bytes);
        if (needed_kb > disc_kb || entries_ > directory_entries) {
            throw InputError{
                reel.place,
                fmt::format("with this part the film is more than a disc of {} KB holds; use fewer "
                            "parts, frames or triangles",
                            disc_kb)};
        }
        return start;
    }

    [[nodiscard]] Bytes script_of(const Reel& reel, std::map<std::size_t, std::size_t> on_disc) const {
        Bytes script{static_cast<std::uint8_t>(Order::start_disc)};
        std::vector<Stretch> stretches = stretches_of(tune_bytes_, reel.data.bytes.size());
        // In the order of the disc, so that the head only moves inwards.
        std::ranges::stable_sort(stretches, {},
                                 [&](Stretch stretch) { return on_disc[stretch.first / bank_bytes]; });
        for (const Stretch& stretch : stretches) {
            std::ranges::copy(load_command(reel.data.bytes, stretch, on_disc[stretch.first / bank_bytes]),
                              std::back_inserter(script));
        }
        put_bytes(script, {static_cast<int>(Order::stop_disc), static_cast<int>(Order::go_to)});
        std::ranges::copy(place_of(reel.start), std::back_inserter(script));
        return script;
    }

    void append(const Bytes& more, const Reel& reel) {
        script_.insert(script_.end(), more.begin(), more.end());
        if (std::ssize(script_) > film_symbols().at("film_script_end") - film_symbols().at("film_script"))
            throw InputError{reel.place,
                             "with this part the film loads too often; use more RAM, or fewer parts"};
    }

    std::size_t tune_bytes_;
    PlayerImage& image_;
    std::size_t used_kb_ = disc_loader_kb;
    std::size_t entries_ = 2;  // the loader's and the player's
    Bytes script_;
};

}  // namespace

void join_by_disc(std::vector<Reel>& reels, std::size_t tune_bytes, PlayerImage& image) {
    ReelScript script{tune_bytes, image};
    // Each reel ends with the address of a jump, still blank. The scripts are in the reels' order.
    int address = film_symbols().at("film_script");
    std::size_t most_bytes = 0;
    for (std::size_t i = 0; i < reels.size(); ++i) {
        Bytes& before = reels[(i + reels.size() - 1) % reels.size()].data.bytes;
        before.resize(before.size() - 2);
        put_word(before, address);
        address += static_cast<int>(script.bytes_for(reels[i]));
        most_bytes = std::max(most_bytes, reels[i].data.bytes.size());
    }

    // The loader checks for the banks that it fills. So the first reel reaches into the last that any needs.
    Bytes first = reels.front().data.bytes;
    if (first.size() <= bank_bytes && most_bytes > bank_bytes) first.resize(bank_bytes + 1);
    image.fill_banks(first);

    script.add_first(reels.front());
    for (std::size_t i = 1; i < reels.size(); ++i) script.add_later(reels[i], i + 1);
    image.set("film_script", script.script());
}

std::vector<PlayerFile> bank_files(const PlayerImage& image) {
    std::vector<PlayerFile> files;
    std::vector<Stretch> stretches = stretches_of(0, image.scene_bytes);
    // The loader checks for the banks that it fills. So each of a stream's has a file, if only of one byte.
    while (image.stream && stretches.size() < image.stream->banks)
        stretches.push_back({stretches.size() * bank_bytes, stretches.size() * bank_bytes + 1});
    for (const auto& [first, end] : stretches) {
        const std::size_t bank = first / bank_bytes;
        const auto data = image.ram.begin() + bank_address(bank);
        files.insert(files.begin(), {fmt::format("BANK{:02X}.BIN", bank_configuration(bank)),
                                     {data, data + (end - first)},
                                     bank_window});
    }
    return files;
}

}  // namespace tribeam
