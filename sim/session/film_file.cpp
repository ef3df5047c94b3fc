#include "session/film_file.hpp"

#include "base/files.hpp"
#include "scene/film/film.hpp"
#include "toml/fields.hpp"

namespace tribeam {
namespace {

constexpr std::size_t most_parts = 64;
constexpr double longest_part_seconds = 1200;

bool fades_in_file(const Fields& fields, bool otherwise) {
    const std::string word = lower_case(fields.text("transition"));
    if (word.empty()) return otherwise;
    if (word != "fade" && word != "cut") {
        throw InputError{fields.place_of("transition"),
                         fmt::format(R"(transition is "fade" or "cut", not "{}")", printable(word, 40))};
    }
    return word == "fade";
}

FilmFile::PartEntry part_in_file(const std::filesystem::path& film, const Fields& whole, const Fields& fields,
                                 std::size_t number) {
    FilmFile::PartEntry part;
    part.place = fmt::format("{}: part {}", fields.place_of("input"), number);
    const std::string input = fields.text("input");
    if (input.empty()) throw InputError{part.place, R"(it has no input, such as input = "ship.glb")"};
    part.input = beside_film(film, input);
    for (const Fields* table : {&whole, &fields})
        part.options.push_back(fmt::format("{}", fmt::join(table->texts("options"), " ")));
    part.seconds = fields.real("seconds", 0.02, longest_part_seconds);
    if (const int loops = fields.number("loops", 1, Part::most_frames, 0); loops > 0) part.loops = loops;
    if (part.seconds && part.loops) throw InputError{part.place, "give it seconds or loops, not both"};
    part.fades = fades_in_file(fields, fades_in_file(whole, false));
    return part;
}

}  // namespace

bool is_film_file(const std::filesystem::path& path) {
    return lower_case_extension(path) == ".toml";
}

FilmFile read_film_file(const std::filesystem::path& path) {
    const toml::table table = read_toml(path);
    const Fields whole{table, path.string(), {"music", "options", "transition", "part"}};
    FilmFile film;
    if (const std::string music = whole.text("music"); !music.empty()) film.music = beside_film(path, music);
    film.music_place = whole.place_of("music");
    for (const Fields& part : whole.tables("part", {"input", "options", "seconds", "loops", "transition"})) {
        if (film.parts.size() == most_parts)
            throw part.error(fmt::format("more than the limit of {} parts", most_parts));
        film.parts.push_back(part_in_file(path, whole, part, film.parts.size() + 1));
    }
    if (film.parts.empty()) throw InputError{path.string(), "a film needs at least one [[part]]"};
    return film;
}

std::filesystem::path beside_film(const std::filesystem::path& film, const std::string& path) {
    // A film that was written on Windows has its folders so, and its names in any letter case.
    const std::filesystem::path named = film.parent_path() / replaced(path, "\\", "/");
    return find_in_any_case(named).value_or(named);
}

}  // namespace tribeam
