#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>

#include "base/files.hpp"
#include "base/symbols.hpp"
#include "scene/encoding/banks.hpp"
#include "scene/encoding/player_options.hpp"

namespace tribeam {

// A binary file for a disc, without its header.
struct PlayerFile {
    std::string name;
    Bytes data;
    std::uint16_t load = 0;
    std::uint16_t entry = 0;
};

// How a scene has come out, where its room had a say.
struct PartOutcome {
    PlayerKind player = PlayerKind::triangles;  // one that has no room to be baked gets its triangles drawn
    double share_right = 1;                     // of its pixels
};

// Commands that the player reads as it goes, from tracks of their own after the disc's files.
struct DiscStream {
    static constexpr int sector_bytes = 512;
    static constexpr int track_sectors = 10;

    Bytes bytes;
    std::size_t banks = 0;  // that the tune and the ring take
    int sides = 1;
    int first_cylinder = 0;
    // H and R in the ID of each cylinder's first sector.
    std::uint8_t first_head = 0;
    std::uint8_t first_id = 0;

    [[nodiscard]] int cylinders() const { return 40 * sides; }
};

// A player and its scene, ready to start at `entry` with the ROMs off and RAM configuration 0.
struct PlayerImage {
    Bytes ram;  // all of it, in physical order, the base 64 KB first
    std::uint16_t entry = 0;
    // Among them frame_erase, frame_draw, frame_wait and frame_flipped, reached in that order once a frame.
    Symbols symbols;
    std::array<std::uint8_t, 16> crtc{};                  // R0 to R15 at the start
    std::map<std::size_t, SceneSource> sources{{0, {}}};  // by where in `ram` each starts
    std::size_t code_bytes = 0;
    std::size_t scene_bytes = 0;  // in the banks at the start
    // The parts of a film that the RAM does not hold at the start. The player needs its disc if there are
    // any.
    std::vector<PlayerFile> later_reels{};
    std::optional<DiscStream> stream{};
    std::size_t loop_frames = 0;  // or 0 for a film of parts
    std::vector<PartOutcome> parts{};

    [[nodiscard]] bool needs_disc() const { return stream || !later_reels.empty(); }

    void set(const std::string& symbol, const Bytes& bytes) {
        std::ranges::copy(bytes, ram.begin() + symbols.at(symbol));
    }

    void fill_banks(const Bytes& data) {
        scene_bytes = data.size();
        for (std::size_t done = 0; done < data.size(); done += bank_bytes) {
            std::copy_n(data.begin() + done, std::min(bank_bytes, data.size() - done),
                        ram.begin() + bank_address(done / bank_bytes));
        }
    }
};

}  // namespace tribeam
