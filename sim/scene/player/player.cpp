#include "scene/player/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "base/colours.hpp"
#include "base/input_error.hpp"
#include "base/symbols.hpp"
#include "scene/baker/bake.hpp"
#include "scene/encoding/fill_record.hpp"
#include "scene/encoding/triangles_data.hpp"
#include "scene/film/film.hpp"
#include "scene/film/records.hpp"

namespace tribeam {
namespace {

constexpr std::uint8_t triangles_code[] = {
#include "triangles_code.inc"
};
constexpr std::uint8_t triangles_listing[] = {
#include "triangles_symbols.inc"
};
constexpr std::uint8_t baked_code[] = {
#include "baked_code.inc"
};
constexpr std::uint8_t baked_listing[] = {
#include "baked_symbols.inc"
};

constexpr std::array ram_sizes_kb{64, 128, 576};

std::size_t ram_room(int ram_kb) {
    return bank_count(ram_kb) * bank_bytes;
}

std::size_t room(const PlayerOptions& options) {
    return std::min(ram_room(options.ram_kb), options.for_disc ? disc_scene_bytes : SIZE_MAX);
}

void check_options(const PlayerOptions& options) {
    if (std::count(ram_sizes_kb.begin(), ram_sizes_kb.end(), options.ram_kb) == 0 ||
        (options.buffers != 1 && options.buffers != 2)) {
        throw std::invalid_argument{"a player takes 64, 128 or 576 KB, and 1 or 2 buffers"};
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

BankedData compact_data(const Scene& scene, EdgeRule rule) {
    return triangles_data(scene, [rule](const Triangle& triangle) { return fill_record(triangle, rule); });
}

// All in the short form, as the film player has them.
BankedData quick_data(const Scene& scene, EdgeRule rule) {
    const Filler filler{scene.screen};
    return triangles_data(scene, [&](const Triangle& triangle) {
        RecordList list{scene.screen, filler};
        list.add(triangle, spans_of(triangle, scene.screen, rule));
        return list.records().bytes;
    });
}

// Speed is not worth asking for a CPC with more RAM.
std::size_t room_in_same_ram(std::size_t scene_bytes) {
    constexpr int expansion_kb = 64;
    int ram_kb = ram_sizes_kb.front();
    while (ram_room(ram_kb) < scene_bytes) ram_kb += expansion_kb;
    return ram_room(ram_kb);
}

bool needs_film_player(const Scene& scene, const PlayerOptions& options) {
    const auto is_off_screen = [&](Point corner) {
        return corner.x < 0 || corner.x >= scene.screen.width() || corner.y < 0 ||
               corner.y >= scene.screen.lines;
    };
    const auto leaves_screen = [&](const Frame& frame) {
        return std::ranges::any_of(
            frame, [&](const Triangle& one) { return std::ranges::any_of(one.corners, is_off_screen); });
    };
    return options.kind == PlayerKind::polygons || options.hold > 1 || options.holds_evenly ||
           options.builds_up || options.music || options.is_part || scene.screen != Screen{} ||
           scene.background ||
           std::ranges::any_of(scene.styles,
                               [&](const PictureStyle& style) { return style.inks != scene.inks; }) ||
           std::ranges::any_of(scene.frames, leaves_screen);
}

PlayerImage image_of(std::span<const std::uint8_t> code, Symbols symbols, BankedData data, const Scene& scene,
                     const PlayerOptions& options) {
    const auto entry = symbols.at("start");
    PlayerImage image{.ram = Bytes(options.ram_kb * kilobyte),
                      .entry = entry,
                      .symbols = std::move(symbols),
                      .crtc = scene.screen.crtc(),
                      .sources = std::move(data.sources),
                      .code_bytes = code.size(),
                      .loop_frames = scene.frames.size(),
                      .parts = {{}}};
    std::ranges::copy(code, image.ram.begin());
    std::ranges::transform(scene.inks, image.ram.begin() + image.symbols.at("player_inks"),
                           hardware_colour_of);
    image.set("player_page_toggle", {static_cast<std::uint8_t>(options.buffers == 2 ? bank_bytes >> 8 : 0)});
    image.fill_banks(data.bytes);
    return image;
}

std::optional<PlayerImage> baked_image(const Scene& scene, const PlayerOptions& options) {
    const Symbols symbols = parse_symbols("firmware", baked_listing);
    std::optional<Baked> baked = bake(scene, options, room(options), symbols);
    if (!baked) return std::nullopt;
    PlayerImage image = image_of(baked_code, symbols, std::move(baked->data), scene, options);
    image.parts = {{PlayerKind::baked}};
    const std::size_t loop_address = bank_window + baked->loop_start % bank_bytes;
    image.set("run_tokens", baked->run_tokens);
    image.set("baked_loop_ram", {bank_configuration(baked->loop_start / bank_bytes)});
    image.set("baked_loop_address",
              {static_cast<std::uint8_t>(loop_address), static_cast<std::uint8_t>(loop_address >> 8)});
    return image;
}

}  // namespace

PlayerImage build_player(const Scene& scene, const PlayerOptions& options) {
    check_options(options);
    if (needs_film_player(scene, options)) return build_film({{scene.source, scene, options}});
    // With no room to spare for baking, the triangles player shows the same.
    if (auto baked = options.kind == PlayerKind::baked ? baked_image(scene, options) : std::nullopt)
        return std::move(*baked);

    BankedData data = compact_data(scene, options.edges);
    if (data.bytes.size() > room(options)) throw too_big(scene, data.bytes.size(), options);
    if (!options.is_compact) {
        BankedData quick = quick_data(scene, options.edges);
        if (quick.bytes.size() <= std::min(room(options), room_in_same_ram(data.bytes.size())))
            data = std::move(quick);
    }
    PlayerImage image = image_of(triangles_code, parse_symbols("firmware", triangles_listing),
                                 std::move(data), scene, options);
    // The player numbers the methods in EraseMethod's order.
    image.set("player_erase_method", {static_cast<std::uint8_t>(options.erase)});
    return image;
}

bool fits_player(const Scene& scene, const PlayerOptions& options) {
    check_options(options);
    if (!needs_film_player(scene, options))
        return compact_data(scene, options.edges).bytes.size() <= room(options);
    Part part{scene.source, scene, options};
    part.options.kind = PlayerKind::triangles;
    return part_bytes(part) <= part_room(options);
}

std::string room_name(const PlayerOptions& options) {
    if (options.may_stream()) return "the longest film from a disc";
    if (options.share) return "its share of the film";
    return room(options) < ram_room(options.ram_kb) ? "a disc" : fmt::format("{} KB of RAM", options.ram_kb);
}

}  // namespace tribeam
