#include "scene/film/film.hpp"

#include <fmt/core.h>

#include "base/colours.hpp"
#include "base/input_error.hpp"
#include "scene/encoding/record_kinds.hpp"
#include "scene/film/disc_stream.hpp"
#include "scene/film/filler.hpp"
#include "scene/film/part.hpp"
#include "scene/film/reels.hpp"
#include "scene/music/packed_tune.hpp"

namespace tribeam {
namespace {

constexpr std::size_t player_kb_with_filler = 17;
constexpr std::size_t player_kb_without = 5;
constexpr std::uint8_t call = 0xcd;
constexpr int base_ram = 0xc0;

std::size_t tune_bytes(const PlayerOptions& options) {
    return options.music ? options.music->data.size() : 0;
}

std::size_t beside_tune(std::size_t bytes, const PlayerOptions& options) {
    return bytes - std::min(bytes, tune_bytes(options));
}

std::size_t ram_bytes(const PlayerOptions& options) {
    return bank_count(options.ram_kb) * bank_bytes;
}

BankedData empty_reel(const PlayerOptions& options) {
    return {{}, options.music ? options.music->data : Bytes{}};
}

Filler filler_of(const Part& part) {
    return Filler{part.scene.screen, part.options.kind};
}

FilmCommands filler_commands(const Part& part) {
    FilmCommands commands;
    for (const Poke& poke : filler_of(part).pokes()) commands.push_back(set_bytes(poke));
    return commands;
}

// Returns where it starts.
std::size_t add_part(BankedData& data, const FilmCommands& filler, const FilmCommands& commands, int number) {
    const std::optional<std::size_t> first =
        filler.empty() ? std::nullopt : std::optional{lay_out(filler, data, number)};
    return first.value_or(lay_out(commands, data, number));
}

// A jump to a place that is filled in later.
void end_reel(BankedData& data) {
    data.append(command(Order::go_to, {base_ram, 0, 0}).piece.bytes, {}, true);
}

std::size_t size_when_ended(BankedData data) {
    end_reel(data);
    return data.bytes.size();
}

// As a reel of its own. A film's part brings its filler, and a lone scene finds it in place.
std::size_t size_alone(const Part& part, const FilmCommands& commands) {
    BankedData data = empty_reel(part.options);
    add_part(data, part.options.is_part ? filler_commands(part) : FilmCommands{}, commands, 0);
    return size_when_ended(std::move(data)) - tune_bytes(part.options);
}

EncodedPart encode(const Part& part, const Neighbours& neighbours) {
    return encode_part(part, neighbours, part_room(part.options),
                       [&](const FilmCommands& commands) { return size_alone(part, commands); });
}

// Each of the 32 inks in seven shades, from itself to black. Red goes first and blue last, as at dusk.
Bytes shades() {
    constexpr int set_ink = 0x40;
    Bytes table;
    for (int shade = 0; shade <= 6; ++shade) {
        const auto dimmed = [&](int gun, int turn) { return std::min(gun, 2 - (shade + 2 - turn) / 3); };
        for (const std::uint8_t colour : firmware_colour_of) {
            const auto [red, green, blue] = guns_of(colour);
            table.push_back(set_ink |
                            hardware_colour_of(3 * dimmed(red, 0) + 9 * dimmed(green, 1) + dimmed(blue, 2)));
        }
    }
    return table;
}

PlayerImage bare_player(const PlayerOptions& options, const Screen& first_screen) {
    PlayerImage image;
    image.ram.resize(options.ram_kb * kilobyte);
    image.symbols = film_symbols();
    image.entry = image.symbols.at("start");
    image.crtc = first_screen.crtc();
    image.code_bytes = film_code().size();
    std::ranges::copy(film_code(), image.ram.begin());
    image.set("film_first_screen", {image.crtc.begin(), image.crtc.begin() + 8});
    image.set("film_shades", shades());
    if (!options.music) return image;
    for (const auto& [place, routine] :
         {std::pair{"film_start_music", "music_start"}, {"clock_music", "music_step"}}) {
        Bytes instruction{call};
        put_word(instruction, image.symbols.at(routine));
        image.set(place, instruction);
    }
    return image;
}

void install_filler(const Filler& filler, PlayerImage& image) {
    for (const auto& [address, bytes] : filler.pokes()) {
        std::ranges::copy(bytes, image.ram.begin() + address);
        image.code_bytes = std::max(image.code_bytes, address + bytes.size());
    }
    image.symbols.insert(filler.symbols().begin(), filler.symbols().end());
}

// As many parts to each as fit.
std::vector<Reel> reels_of(const std::vector<Part>& parts, const std::vector<EncodedPart>& encoded,
                           bool brings_fillers) {
    const PlayerOptions& options = parts.front().options;
    std::vector<Reel> reels;
    for (int i = 0; i < std::ssize(parts); ++i) {
        const FilmCommands filler = brings_fillers ? filler_commands(parts[i]) : FilmCommands{};
        if (i > 0) {
            BankedData longer = reels.back().data;
            add_part(longer, filler_of(parts[i]) == filler_of(parts[i - 1]) ? FilmCommands{} : filler,
                     encoded[i].commands, i);
            if (size_when_ended(longer) <= ram_bytes(options)) {
                reels.back().data = std::move(longer);
                reels.back().place = parts[i].place;
                continue;
            }
        }
        Reel& reel = reels.emplace_back(Reel{empty_reel(options), 0, parts[i].place});
        reel.start = add_part(reel.data, filler, encoded[i].commands, i);
    }
    for (Reel& reel : reels) end_reel(reel.data);
    return reels;
}

}  // namespace

std::size_t held_room(const PlayerOptions& options) {
    const std::size_t disc = options.for_disc ? disc_bytes_beside(player_kb_with_filler) : SIZE_MAX;
    return std::min(beside_tune(std::min(ram_bytes(options), disc), options),
                    options.share.value_or(SIZE_MAX));
}

std::size_t part_room(const PlayerOptions& options) {
    constexpr int largest_ram_kb = 576;
    return options.may_stream() ? beside_tune(bank_count(largest_ram_kb) * bank_bytes, options)
                                : held_room(options);
}

std::size_t film_room(const PlayerOptions& options, std::size_t parts) {
    // A part may add a file to the disc, and leave the end of a bank unused.
    const std::size_t waste = parts * 2 * kilobyte;
    const std::size_t disc = disc_bytes_beside(player_kb_without);
    const std::size_t most = options.for_disc ? disc : std::max(disc, ram_bytes(options));
    return beside_tune(most - std::min(most, waste), options);
}

std::size_t part_bytes(const Part& part) {
    return size_alone(part, encode(part, {}).commands);
}

InputError too_large(const Part& part, std::size_t bytes) {
    const PlayerOptions& options = part.options;
    const std::size_t room = part_room(options);
    const bool is_ram = room == beside_tune(ram_bytes(options), options);
    return {part.place,
            fmt::format("it needs {} KB, and {} leaves {} KB for it{}; use {}fewer frames or triangles",
                        (bytes + kilobyte - 1) / kilobyte,
                        is_ram                 ? fmt::format("--ram {}", options.ram_kb)
                        : options.may_stream() ? "playing from a disc"
                        : options.share        ? "the rest of the film"
                                               : "a disc",
                        room / kilobyte, options.music ? " beside the tune" : "",
                        is_ram && options.ram_kb < 576 ? "more RAM, or " : "")};
}

PlayerImage build_film(const std::vector<Part>& parts) {
    const PlayerOptions& options = parts.front().options;
    std::vector<EncodedPart> encoded;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Part& before = parts[(i + parts.size() - 1) % parts.size()];
        encoded.push_back(
            encode(parts[i], {before.fades_out, opening_fields(parts[(i + 1) % parts.size()])}));
        const std::size_t bytes = size_alone(parts[i], encoded.back().commands);
        if (bytes > part_room(parts[i].options)) throw too_large(parts[i], bytes);
    }

    PlayerImage image = bare_player(options, parts.front().scene.screen);
    std::vector<Reel> reels = reels_of(parts, encoded, options.is_part);
    image.set("film_first_command", place_of(reels.front().start));
    if (options.is_part) {
        image.symbols["filler"] = Filler{{}}.symbols().at("fill_row_tables");
    } else {
        install_filler(filler_of(parts.front()), image);
    }
    if (parts.front().loops == 0 && parts.front().fields == 0)
        image.loop_frames = encoded.front().loop_frames;
    for (const EncodedPart& part : encoded) image.parts.push_back(part.outcome);

    if (options.may_stream() && reels.front().data.bytes.size() - tune_bytes(options) > held_room(options)) {
        stream_from_disc(parts.front().place, encoded.front().commands, empty_reel(options).bytes, image);
        return image;
    }
    if (reels.size() > 1) {
        join_by_disc(reels, tune_bytes(options), image);
        return image;
    }
    Bytes& data = reels.front().data.bytes;
    std::ranges::copy(place_of(reels.front().start), data.end() - 3);
    image.fill_banks(data);
    image.sources = std::move(reels.front().data.sources);
    if (options.for_disc && data.size() > disc_bytes_beside(player_kb_without) && options.is_part)
        throw InputError{reels.front().place,
                         fmt::format("with this part the film is more than a disc of {} KB holds", disc_kb)};
    return image;
}

}  // namespace tribeam
