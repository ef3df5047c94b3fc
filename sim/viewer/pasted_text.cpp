#include "viewer/pasted_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/input_error.hpp"

namespace tribeam {
namespace {

// No listing that fits in BASIC's memory is longer.
constexpr std::size_t most_pasted_kb = 256;

using Respelling = std::pair<std::string_view, std::string_view>;
constexpr auto respellings = std::to_array<Respelling>({
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\t", " "},
    {"{", "{SHIFT+[}"},
    {"£", "{SHIFT+^}"},
    {"↑", "^"},
    // What word processors make of plain text.
    {"\uFEFF", ""},
    {"\u00A0", " "},
    {"“", "\""},
    {"”", "\""},
    {"‘", "'"},
    {"’", "'"},
    {"–", "-"},
    {"−", "-"},
});

}  // namespace

std::string script_for_text(std::string_view text) {
    if (text.empty()) throw InputError{"clipboard", "it holds no text"};
    if (text.size() > most_pasted_kb * 1024)
        throw InputError{"clipboard", fmt::format("over {} KB of text", most_pasted_kb)};
    std::string script;
    for (int column = 1; !text.empty(); ++column) {
        const auto* const known = std::ranges::find_if(
            respellings, [&](const Respelling& one) { return text.starts_with(one.first); });
        const char character = text.front();
        if (known == respellings.end() && character != '\n' && (character < ' ' || character >= '~')) {
            throw InputError{
                fmt::format("clipboard, line {}, character {}", std::ranges::count(script, '\n') + 1, column),
                "the CPC has no key for it"};
        }
        const auto [read, typed] =
            known != respellings.end() ? *known : Respelling{text.substr(0, 1), text.substr(0, 1)};
        script += typed;
        text.remove_prefix(read.size());
        if (typed == "\n") column = 0;
    }
    return script;
}

}  // namespace tribeam
