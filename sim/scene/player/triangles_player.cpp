#include "scene/player/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "base/colours.hpp"
#include "base/input_error.hpp"
#include "base/symbols.hpp"
#include "scene/player/banks.hpp"
#include "scene/player/fill_record.hpp"

namespace tribeam {
namespace {

constexpr std::uint8_t player_code[] = {
#include "triangles_code.inc"
};
constexpr std::uint8_t player_listing[] = {
#include "triangles_symbols.inc"
};

constexpr std::array ram_sizes_kb{64, 128, 576};

// What follows each list of records, unless it is the RAM configuration in which the frame goes on.
constexpr std::uint8_t link_next_frame = 0;
constexpr std::uint8_t link_first_frame = 1;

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
        bytes_.push_back(bank_configuration(bank_ + 1));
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

std::size_t ram_room(int ram_kb) {
    return bank_count(ram_kb) * bank_bytes;
}

std::size_t room(const PlayerOptions& options) {
    return std::min(ram_room(options.ram_kb), options.for_disc ? disc_scene_bytes : SIZE_MAX);
}

void check_options(const PlayerOptions& options) {
    if (std::count(ram_sizes_kb.begin(), ram_sizes_kb.end(), options.ram_kb) == 0 ||
        (options.buffers != 1 && options.buffers != 2)) {
        throw std::invalid_argument{"the triangles player takes 64, 128 or 576 KB, and 1 or 2 buffers"};
    }
}

InputError too_big(const Scene& scene, std::size_t scene_bytes, const PlayerOptions& options) {
    const std::size_t needed_kb = (scene_bytes + kilobyte - 1) / kilobyte;
    if (options.for_disc && scene_bytes > disc_scene_bytes) {
        return {scene.source,
                fmt::format("the scene needs {} KB, and a disc of 178 KB leaves {} KB for it; use fewer "
                            "frames or triangles",
                            needed_kb, disc_scene_bytes / kilobyte)};
    }
    const auto* enough =
        std::ranges::find_if(ram_sizes_kb, [&](int size) { return scene_bytes <= ram_room(size); });
    return {scene.source,
            fmt::format(
                "the scene needs {} KB, and --ram {} leaves {} KB for it; use {}fewer frames or triangles",
                needed_kb, options.ram_kb, room(options) / kilobyte,
                enough == ram_sizes_kb.end() ? "" : fmt::format("--ram {}, or ", *enough))};
}

void write_settings(PlayerImage& image, const Scene& scene, const PlayerOptions& options) {
    const auto setting = [&](const char* name) { return image.ram.begin() + image.symbols.at(name); };
    std::transform(scene.inks.begin(), scene.inks.end(), setting("player_inks"), hardware_colour_of);
    // The player numbers the methods in EraseMethod's order.
    *setting("player_erase_method") = static_cast<std::uint8_t>(options.erase);
    *setting("player_page_toggle") = options.buffers == 2 ? bank_bytes >> 8 : 0;
}

}  // namespace

PlayerImage build_player(const Scene& scene, const PlayerOptions& options) {
    check_options(options);
    const Bytes data = scene_data(scene, options.edges);
    if (data.size() > room(options)) throw too_big(scene, data.size(), options);

    PlayerImage image;
    image.symbols = firmware_symbols(player_listing);
    image.entry = image.symbols.at("start");
    image.code_bytes = std::size(player_code);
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

bool fits_player(const Scene& scene, const PlayerOptions& options) {
    check_options(options);
    return scene_data(scene, options.edges).size() <= room(options);
}

std::string room_name(const PlayerOptions& options) {
    return room(options) < ram_room(options.ram_kb) ? "a disc" : fmt::format("{} KB of RAM", options.ram_kb);
}

}  // namespace tribeam
