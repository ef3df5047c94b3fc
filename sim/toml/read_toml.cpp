#include <sstream>

#include "base/files.hpp"
#include "toml/fields.hpp"

namespace tribeam {

toml::table read_toml(const std::filesystem::path& path) {
    constexpr std::size_t largest_file = 1 << 20;
    constexpr int most_dots_a_line = 256;
    const Bytes file = read_file(path, largest_file);
    std::string text = plain_text_of(path.string(), file);
    text = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
    // The parser limits the nesting of values, but not of dotted keys.
    std::istringstream lines{text};
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        if (std::ranges::count(line, '.') > most_dots_a_line)
            throw InputError{fmt::format("{}:{}", path.string(), number), "it is nested too deeply"};
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw InputError{fmt::format("{}:{}", path.string(), error.source().begin.line),
                         printable(error.description(), 200)};
    }
}

}  // namespace tribeam
