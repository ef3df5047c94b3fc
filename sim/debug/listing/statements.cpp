#include "debug/listing/statements.hpp"

#include <fmt/core.h>

#include "base/assembler_text.hpp"
#include "base/input_error.hpp"
#include "base/letter_case.hpp"

namespace tribeam {
namespace {

constexpr std::size_t most_source_files = 1000;

bool is_mnemonic(const std::string& word) {
    static const Words mnemonics = split_at(
        "adc add and bit call ccf cp cpd cpdr cpi cpir cpl daa dec di djnz ei ex exx halt im in inc ind indr "
        "ini inir jp jr ld ldd lddr ldi ldir neg nop or otdr otir out outd outi pop push res ret reti retn "
        "rl "
        "rla rlc rlca rld rr rra rrc rrca rrd rst sbc scf set sla sll sra srl sub xor");
    return std::ranges::binary_search(mnemonics, word);
}

std::string usual_spelling(const std::string& word) {
    static const std::map<std::string, std::string> spellings{
        {"db", "defb"},     {"dm", "defb"},     {"defm", "defb"},   {".byte", "defb"},
        {".ascii", "defb"}, {".asciz", "defb"}, {"dw", "defw"},     {".word", "defw"},
        {"ds", "defs"},     {".fill", "defs"},  {".space", "defs"}, {".incbin", "incbin"}};
    const auto usual = spellings.find(word);
    return usual == spellings.end() ? word : usual->second;
}

// The line up to its comment, cut at each colon. Neither counts inside quotes.
Words pieces_of(std::string_view line) {
    Words pieces{""};
    char quote = 0;
    for (const char c : line) {
        std::string& piece = pieces.back();
        if (quote == 0 && c == ';') break;
        if (quote == 0 && c == ':') {
            pieces.emplace_back();
            continue;
        }
        // The mark in AF' opens nothing.
        const bool opens = c == '"' || (c == '\'' && (piece.empty() || !is_name_character(piece.back())));
        quote = quote == 0 ? (opens ? c : '\0') : quote == c ? '\0' : quote;
        piece += c;
    }
    return pieces;
}

std::optional<Statement> statement_of(const std::string& piece, const SourcePlace& place = {}) {
    const Words words = split_at(in_lower_case(piece), " \t,(\"'");
    if (words.empty()) return std::nullopt;
    return Statement{place, usual_spelling(words[0]), words.size() > 1 ? usual_spelling(words[1]) : ""};
}

bool has_statement(std::string_view line, const Words& kinds) {
    return std::ranges::any_of(pieces_of(line), [&](const std::string& piece) {
        const std::optional<Statement> statement = statement_of(piece);
        return statement &&
               std::ranges::any_of(kinds, [&](const std::string& kind) { return statement->is(kind); });
    });
}

// What follows the word "include", without its quotes.
std::string included_name(const std::string& piece) {
    const std::string_view word = "include";
    const Words names =
        split_at(without_blanks(piece.substr(in_lower_case(piece).find(word) + word.size())), "\"'");
    return names.empty() ? "" : names.front();
}

}  // namespace

bool Statement::is(const std::string& word) const {
    return first == word || (second == word && !is_mnemonic(first));
}

std::string label_of(std::string_view line) {
    const Words pieces = pieces_of(line);
    const Words words = split_at(pieces.front());
    if (words.empty() || is_mnemonic(in_lower_case(words[0]))) return "";
    if (has_statement(line, {"equ", ".equ", "defl", "macro"}) ||
        pieces.front().find('=') != std::string::npos)
        return "";
    return line.starts_with(words[0]) || (words.size() == 1 && pieces.size() > 1) ? words[0] : "";
}

bool is_data_line(std::string_view line) {
    return has_statement(line, {"defb", "defw", "defs", "incbin"});
}

int SourceStatements::file(const std::string& name, std::size_t row) {
    if (const auto known = named_.find(name); known != named_.end()) return known->second;
    if (const std::optional<int> number = find_and_read(name, listing_.path.parent_path()))
        return named_[name] = *number;
    listing_.fail(row, fmt::format("its source {} is neither beside it nor in the current folder",
                                   printable(name, 100)));
}

std::optional<int> SourceStatements::find_and_read(const std::string& name,
                                                   const std::filesystem::path& includers_folder) {
    for (const std::filesystem::path& folder : {includers_folder, listing_.path.parent_path(), {}}) {
        const auto path = find_in_any_case(folder / replaced(name, "\\", "/"));
        if (std::error_code ignored; path && is_regular_file(*path, ignored)) return read(*path);
    }
    return std::nullopt;
}

int SourceStatements::read(const std::filesystem::path& path) {
    std::error_code ignored;
    const auto [entry, is_new] = numbers_.try_emplace(canonical(path, ignored));
    if (!is_new) return entry->second;
    if (numbers_.size() > most_source_files)
        throw InputError{listing_.path.string(), fmt::format("more than {} source files", most_source_files)};

    SourceMap& source = listing_.program.source;
    const std::filesystem::path folder = absolute(listing_.path, ignored).parent_path();
    SourcePlace place{entry->second =
                          source.file_named(cleaned_line(proximate(path, folder, ignored).string()))};
    const Bytes file = read_file(path, max_symbol_file_bytes);
    for (const std::string& line : file.empty() ? Words{} : assembler_lines(path, file)) {
        ++place.line;
        source.set_text(place, line);
        for (const std::string& piece : pieces_of(line)) {
            const std::optional<Statement> statement = statement_of(piece, place);
            if (statement && statement->is("include")) {
                // One that is missing may be in a part that was not assembled.
                find_and_read(included_name(piece), path.parent_path());
            } else if (statement) {
                all.push_back(*statement);
            }
        }
    }
    return place.file;
}

}  // namespace tribeam
