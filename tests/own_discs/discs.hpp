#pragma once

#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <random>

#include "media/disc/amsdos.hpp"
#include "media/disc/disc_files.hpp"
#include "process/process.hpp"

namespace tribeam::test {

inline Bytes noise(std::size_t length, unsigned seed = 0) {
    std::mt19937 random{Catch::rngSeed() + seed};
    Bytes bytes(length);
    for (std::uint8_t& byte : bytes) byte = random();
    return bytes;
}

inline DiscFile binary_file(const std::string& name, const Bytes& data) {
    return {name, with_amsdos_header(name, {.load = 0x4000}, data)};
}

inline Sector& sector_of(Disc& disc, int cylinder, int id) {
    std::vector<Sector>& sectors = disc.track_to_change(cylinder).sectors;
    return *std::ranges::find(sectors, id, [](const Sector& sector) { return sector.id.r; });
}

inline Disc read_disc(const std::filesystem::path& path) {
    return decode_disc(path.string(), read_file(path, 1 << 20));
}

inline std::vector<DiscFile> files_of(const Disc& disc) {
    return files_on("disc", disc, [](const std::string& warning) { FAIL(warning); });
}

// Runs one of cpmtools, and requires that it succeeds.
inline std::string cpmtools(const ScratchFolder& folder, const std::string& tool, const Words& arguments,
                            const std::string& format = "cpcdata") {
    const Outcome outcome =
        Process{Words{tool, "-f", format, "-T", "edsk"} + arguments, folder.path()}.wait();
    INFO(outcome.out << outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

// With its header, and without the padding.
inline Bytes read_with_cpmtools(const ScratchFolder& folder, const std::string& disc, const std::string& name,
                                const std::string& format = "cpcdata") {
    std::filesystem::remove(folder / "copied");
    cpmtools(folder, "cpmcp", {disc, "0:" + name, "copied"}, format);
    Bytes file = read_file(folder / "copied", 1 << 20);
    if (const auto found = amsdos_header(file)) file.resize(AmsdosHeader::size + found->length);
    return file;
}

// Triangles of 12 bytes each, 500 a frame and different in every frame.
inline std::string list_of(int triangles) {
    std::string text{header};
    for (int n = 0; n < triangles; ++n) {
        text += fmt::format("{0},{1},{2},{3},{2},{1},{4},{5}\n", n / 500, n % 241, n % 239, n % 241 + 3,
                            n % 239 + 2, 1 + n % 3);
    }
    return text;
}

}  // namespace tribeam::test
