#include "base/symbols.hpp"

#include <strings.h>

#include <algorithm>
#include <sstream>
#include <vector>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace tribeam {
namespace {

constexpr std::size_t longest_name = 64;

struct Label {
    std::string name;
    std::optional<std::int64_t> address;
};

Label label_in(std::string line) {
    line = line.substr(0, line.find(';'));
    std::ranges::replace_if(
        line, [](char c) { return c == ':' || c == '='; }, ' ');
    std::istringstream stream{line};
    std::vector<std::string> words;
    for (std::string word; stream >> word;) {
        if (strcasecmp(word.c_str(), "equ") != 0 && word != "DEF") words.push_back(word);
    }
    if (words.size() < 2) return {};
    const bool is_from_nm = words.size() == 3 && words[1].size() == 1 &&
                            std::isalpha(static_cast<unsigned char>(words[1][0])) != 0;
    if (is_from_nm) {
        const bool is_constant = words[1] == "a" || words[1] == "A" || words[2].starts_with('.');
        return is_constant ? Label{} : Label{words[2], parse_integer(words[0], 16)};
    }
    std::string& value = words[1];
    const bool has_suffix = value.ends_with('h') || value.ends_with('H');
    if (has_suffix) value.pop_back();
    return {words[0], parse_integer(value, has_suffix ? 16 : 10)};
}

}  // namespace

Symbols parse_symbols(const std::string& name, std::span<const std::uint8_t> file) {
    std::string text{plain_text_of(name, file)};
    std::ranges::replace(text, '\r', '\n');
    std::istringstream lines{text};
    Symbols symbols;
    for (std::string line; std::getline(lines, line);) {
        const auto [label, address] = label_in(line);
        if (address && *address >= 0 && *address <= 0xffff)
            symbols.emplace(printable(label, longest_name), *address);
    }
    if (symbols.empty())
        throw InputError{
            name, "no symbols in it; expected lines such as NAME #4000, NAME EQU 4000H or 4000 T NAME"};
    return symbols;
}

}  // namespace tribeam
