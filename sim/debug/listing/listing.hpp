#pragma once

// An assembler's listing says which line of the source each byte came from. docs/conditions.md lists the
// forms.

#include <filesystem>
#include <set>

#include "base/files.hpp"
#include "base/symbols.hpp"
#include "base/text.hpp"
#include "debug/source_map.hpp"

namespace tribeam {

// What is known of a program so far. Each listing adds to it.
struct ProgramText {
    SymbolFile symbols{};
    SourceMap source{};
    std::uint16_t load_address = 0;  // of a binary
};

// Its labels are added where no symbol has their names. Throws InputError.
void read_listing(const std::filesystem::path& path, ProgramText& program);

// What the readers of the four forms share.
struct Listing {
    std::filesystem::path path;
    Words rows;
    ProgramText& program;
    std::set<int> named_places{};  // by the symbols that were known before

    // A local one can be named in a condition, but does not cut its routine into pieces.
    void add_label(const std::string& name, int address, bool is_local = false) const;
    // Bytes that lie past &FFFF are left out.
    void add_bytes(const SourcePlace& place, std::int64_t address, std::int64_t size, std::uint8_t first_byte,
                   std::optional<int> bank = {}) const;
    // Rows count from 0.
    [[noreturn]] void fail(std::size_t row, const std::string& cause) const;
    // Fails if that is no likely number for a line.
    [[nodiscard]] int line_number(std::size_t row, std::string_view digits) const;
};

// The first bytes of a row, written as "3E 01" or "3E01". They end at anything else.
Bytes listed_bytes(std::string_view text);
// Exactly four hexadecimal digits.
std::optional<int> listed_address(std::string_view text);

// Each returns false, having done nothing, if the listing is another assembler's.
bool read_rasm_listing(const Listing& listing);
bool read_sjasmplus_listing(const Listing& listing);
bool read_gnu_listing(const Listing& listing);
bool read_pasmo_listing(const Listing& listing);

}  // namespace tribeam
