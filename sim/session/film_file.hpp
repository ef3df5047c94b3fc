#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tribeam {

// A film as its TOML file describes it. docs/films.md has the keys.
struct FilmFile {
    struct PartEntry {
        std::string place;  // "film.toml:7: part 2"
        std::filesystem::path input;
        std::vector<std::string> options;  // the whole film's flags, and then its own
        std::optional<double> seconds;
        std::optional<int> loops;
        bool fades = false;
    };

    std::optional<std::filesystem::path> music;
    std::string music_place;
    std::vector<PartEntry> parts;
};

bool is_film_file(const std::filesystem::path& path);

// Its paths come out as they are from the working folder. Throws InputError.
FilmFile read_film_file(const std::filesystem::path& path);

// A path as a film's file gives it.
std::filesystem::path beside_film(const std::filesystem::path& film, const std::string& path);

}  // namespace tribeam
