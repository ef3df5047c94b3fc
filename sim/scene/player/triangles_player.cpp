#include "scene/player/triangles_player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "base/colours.hpp"
#include "base/input_error.hpp"
#include "scene/player/fill_record.hpp"
#include "scene/player/firmware_symbols.hpp"

namespace tribeam {
namespace {

constexpr std::uint8_t player_code[] = {
#include "triangles_code.inc"
};
constexpr std::uint8_t player_listing[] = {
#include "triangles_symbols.inc"
};

constexpr std::size_t kilobyte = 1024;
constexpr std::size_t bank_bytes = 16 * kilobyte;
constexpr std::array ram_sizes_kb{64, 128, 576};

// What follows each list of records, unless it is the RAM configuration in which the frame goes on.
constexpr std::uint8_t link_next_frame = 0;
constexpr std::uint8_t link_first_frame = 1;

// Scene data fills block 1 of the base RAM, then each block of the expansion.
std::size_t bank_count(int ram_kb) {
    return 1 + (ram_kb - 64) * kilobyte / bank_bytes;
}

std::size_t bank_address(std::size_t bank) {
    return (bank == 0 ? 1 : bank + 3) * bank_bytes;
}

std::uint8_t expansion_configuration(std::size_t block) {
    return static_cast<std::uint8_t>(0xc4 + block / 4 * 8 + block % 4);
}

// Scene data, laid out in banks so that no item straddles two.
class BankedData {
public:
    void append(const Bytes& item) {
        if (!fits_bank(item.size() + link_bytes)) link_to_next_bank();
        bytes_.insert(bytes_.end(), item.begin(), item.end());
    }

    // Nothing follows the last item, so it needs no room for a link.
    Bytes finish(const Bytes& item) && {
        if (!fits_bank(item.size())) link_to_next_bank();
        bytes_.insert(bytes_.end(), item.begin(), item.end());
        return std::move(bytes_);
    }

private:
    static constexpr std::size_t link_bytes = 2;

    [[nodiscard]] bool fits_bank(std::size_t size) const {
        return bytes_.size() + size <= (bank_ + 1) * bank_bytes;
    }

    void link_to_next_bank() {
        bytes_.push_back(fill_end);
        bytes_.push_back(expansion_configuration(bank_));
        bytes_.resize(++bank_ * bank_bytes);
    }

    Bytes bytes_;
    std::size_t bank_ = 0;
};

// The end of a frame's list, its link, and the rectangle round its vertices as erase_rectangle takes it.
Bytes frame_trailer(const Frame& frame, std::uint8_t link) {
    Point least{255, 255};
    Point most{0, 0};
    for (const Triangle& triangle : frame) {
        for (const Point corner : triangle.corners) {
            least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
            most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
        }
    }
    if (most.y <= least.y) return {fill_end, link, 0, 0, 0, 0};

    const auto words = static_cast<std::uint8_t>((most.x / 4 - least.x / 4) / 2 + 1);
    const auto last_column = static_cast<std::uint8_t>(std::max(most.x / 4, 2 * words - 1));
    const auto further_rows =
        static_cast<std::uint8_t>(most.y - least.y - 1);  // the bottom row is never drawn
    return {fill_end, link, last_column, words, further_rows, least.y};
}

Bytes scene_data(const Scene& scene, EdgeRule rule) {
    BankedData data;
    for (const Frame& frame : scene.frames) {
        for (const Triangle& triangle : frame) data.append(fill_record(triangle, rule));
        if (&frame != &scene.frames.back()) data.append(frame_trailer(frame, link_next_frame));
    }
    const Frame blank;
    const Frame& last = scene.frames.empty() ? blank : scene.frames.back();
    return std::move(data).finish(frame_trailer(last, link_first_frame));
}

bool fits(std::size_t scene_bytes, int ram_kb) {
    return scene_bytes <= bank_count(ram_kb) * bank_bytes;
}

void check_options(const PlayerOptions& options) {
    if (std::count(ram_sizes_kb.begin(), ram_sizes_kb.end(), options.ram_kb) == 0 ||
        (options.buffers != 1 && options.buffers != 2)) {
        throw std::invalid_argument{"the triangles player takes 64, 128 or 576 KB, and 1 or 2 buffers"};
    }
}

InputError too_big(const Scene& scene, std::size_t scene_bytes, int ram_kb) {
    std::string remedy = "use fewer frames or triangles";
    for (const int size : ram_sizes_kb) {
        if (fits(scene_bytes, size)) {
            remedy = fmt::format("use --ram {}, or fewer frames or triangles", size);
            break;
        }
    }
    return {scene.source, fmt::format("the scene needs {} KB, and --ram {} leaves {} KB for it; {}",
                                      (scene_bytes + kilobyte - 1) / kilobyte, ram_kb,
                                      bank_count(ram_kb) * bank_bytes / kilobyte, remedy)};
}

void write_settings(PlayerImage& image, const Scene& scene, const PlayerOptions& options) {
    const auto setting = [&](const char* name) { return image.ram.begin() + image.symbols.at(name); };
    std::transform(scene.inks.begin(), scene.inks.end(), setting("player_inks"), hardware_colour_of);
    // The player numbers the methods in EraseMethod's order.
    *setting("player_erase_method") = static_cast<std::uint8_t>(options.erase);
    *setting("player_page_toggle") = options.buffers == 2 ? bank_bytes >> 8 : 0;
}

}  // namespace

PlayerImage build_triangles_player(const Scene& scene, const PlayerOptions& options) {
    check_options(options);
    const Bytes data = scene_data(scene, options.edges);
    if (!fits(data.size(), options.ram_kb)) throw too_big(scene, data.size(), options.ram_kb);

    PlayerImage image;
    image.symbols = firmware_symbols(player_listing);
    image.entry = image.symbols.at("start");
    image.scene_bytes = data.size();
    image.ram.resize(options.ram_kb * kilobyte);
    std::copy(std::begin(player_code), std::end(player_code), image.ram.begin());
    std::copy_n(image.ram.begin() + image.symbols.at("player_crtc"), image.crtc.size(), image.crtc.begin());
    write_settings(image, scene, options);
    for (std::size_t offset = 0; offset < data.size(); offset += bank_bytes) {
        std::copy_n(data.begin() + offset, std::min(bank_bytes, data.size() - offset),
                    image.ram.begin() + bank_address(offset / bank_bytes));
    }
    return image;
}

bool fits_triangles_player(const Scene& scene, const PlayerOptions& options) {
    check_options(options);
    return fits(scene_data(scene, options.edges).size(), options.ram_kb);
}

}  // namespace tribeam
