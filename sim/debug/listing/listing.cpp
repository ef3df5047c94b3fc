#include "debug/listing/listing.hpp"

#include <fmt/core.h>

#include "base/assembler_text.hpp"
#include "base/input_error.hpp"

namespace tribeam {
namespace {

constexpr int most_source_lines = 1'000'000;

}  // namespace

void Listing::add_label(const std::string& name, int address, bool is_local) const {
    if (!is_symbol_name(name) || name.starts_with('.') || name.starts_with('@') || address > 0xffff) return;
    program.source.add_label(name, address);
    SymbolFile& symbols = program.symbols;
    if (symbols.constants.contains(name) || symbols.labels.contains(name)) return;
    (is_local || named_places.contains(address) ? symbols.constants : symbols.labels).emplace(name, address);
}

void Listing::add_bytes(const SourcePlace& place, std::int64_t address, std::int64_t size,
                        std::uint8_t first_byte, std::optional<int> bank) const {
    size = std::min(size, 0x10000 - address);
    if (address < 0 || size <= 0) return;
    program.source.add(
        {place, static_cast<std::uint16_t>(address), static_cast<int>(size), first_byte, bank});
}

void Listing::fail(std::size_t row, const std::string& cause) const {
    throw InputError{fmt::format("{}, line {}", path.string(), row + 1), cause};
}

int Listing::line_number(std::size_t row, std::string_view digits) const {
    const std::int64_t number = parse_integer(digits).value_or(0);
    if (number < 1 || number > most_source_lines)
        fail(row, fmt::format("'{}' is not a line from 1 to {}", printable(digits, 20), most_source_lines));
    return static_cast<int>(number);
}

Bytes listed_bytes(std::string_view text) {
    Bytes bytes;
    while (text.size() >= 2 && is_hexadecimal(text.substr(0, 2))) {
        bytes.push_back(*parse_integer(text.substr(0, 2), 16));
        text.remove_prefix(text.substr(2).starts_with(' ') ? 3 : 2);
    }
    return bytes;
}

std::optional<int> listed_address(std::string_view text) {
    return text.size() == 4 && is_hexadecimal(text) ? parse_integer(text, 16) : std::nullopt;
}

void read_listing(const std::filesystem::path& path, ProgramText& program) {
    Listing listing{path, assembler_lines(path, read_file(path, max_symbol_file_bytes)), program};
    for (const auto& [name, address] : program.symbols.labels) listing.named_places.insert(address);
    const std::size_t spans = program.source.span_count();
    if (!read_rasm_listing(listing) && !read_sjasmplus_listing(listing) && !read_gnu_listing(listing) &&
        !read_pasmo_listing(listing)) {
        throw InputError{
            path.string(),
            "not a listing; it is what rasm -map, sjasmplus --lst, pasmo -d or GNU as -al writes"};
    }
    if (program.source.span_count() == spans) throw InputError{path.string(), "the listing has no code"};
}

}  // namespace tribeam
