// What `pasmo -d` prints:
//
//   4003:           label loop
//   4003:CD0B40     CALL 400B
//   Expanding MACRO wait
//   -       a line that an IF skips
//
// It has neither the source's text nor its line numbers. So each row is matched with the next statement of
// its kind in the source, which must have the listing's name.

#include <fmt/core.h>

#include "base/assembler_text.hpp"
#include "base/input_error.hpp"
#include "base/letter_case.hpp"
#include "debug/listing/statements.hpp"

namespace tribeam {
namespace {

std::optional<int> pasmo_address(std::string_view row) {
    return row.find(':') == 4 ? listed_address(row.substr(0, 4)) : std::nullopt;
}

std::string pasmo_source_of(const std::filesystem::path& listing) {
    for (const char* extension : {".asm", ".z80", ".s"}) {
        if (const auto found = find_in_any_case(std::filesystem::path{listing}.replace_extension(extension)))
            return found->filename();
    }
    throw InputError{listing.string(),
                     fmt::format("pasmo's listing lacks the source's text, so it needs {}.asm "
                                 "beside it",
                                 listing.stem().string())};
}

class PasmoReader {
public:
    explicit PasmoReader(const Listing& listing) : listing_{listing}, statements_{listing} {
        statements_.file(pasmo_source_of(listing.path), 0);
    }

    void read_row(std::size_t row) {
        const std::string& text = listing_.rows[row];
        const Words words = split_at(in_lower_case(text));
        if (words.empty()) return;
        if (const std::optional<int> address = pasmo_address(text)) return read_code(row, *address, words);
        if (text.starts_with("End of MACRO")) open_macros_ = std::max(open_macros_ - 1, 0);
        if (text.starts_with("Expanding MACRO ") && open_macros_++ == 0) match(row, words.back());
        if (open_macros_ > 0) return;
        if (text.starts_with("Defining MACRO ")) next_ = end_of_block(match(row, "macro")) + 1;
        if (text.starts_with("- ")) pass_skipped(without_blanks(std::string_view{text}.substr(1)));
        if (text.starts_with('\t') || text.starts_with(' ')) read_directive(row, words);
    }

private:
    // A REPT or an IRP: its first statement, and its ENDM.
    struct Loop {
        std::size_t first = 0;
        std::size_t end = 0;
    };

    void read_code(std::size_t row, int address, const Words& words) {
        const std::string& text = listing_.rows[row];
        const Bytes bytes = listed_bytes(std::string_view{words[0]}.substr(5));
        if (words.size() == 3 && words[1] == "label") listing_.add_label(split_at(text).back(), address);
        if (bytes.empty()) return;
        // A row of bytes alone goes on with the data above it.
        if (words.size() > 1 && open_macros_ == 0) match(row, words[1]);
        if (place_) listing_.add_bytes(*place_, address, std::ssize(bytes), bytes.front());
    }

    void read_directive(std::size_t row, const Words& words) {
        const std::string& word = words[0];
        if (word == "include") {
            const std::string_view text = without_blanks(listing_.rows[row]);
            statements_.file(std::string{without_blanks(text.substr(word.size()))}, row);
        } else if (words == Words{"rept", "0"}) {
            // pasmo lists no ENDM for it.
            next_ = end_of_block(match(row, word)) + 1;
        } else if (word == "rept" || word == "irp") {
            const std::size_t start = match(row, word);
            loops_.push_back({start + 1, end_of_block(start)});
        } else if (word == "endm" && !loops_.empty()) {
            next_ = loops_.back().end + 1;
            loops_.pop_back();
        } else if (word == "if" || word == "else" || word == "endif") {
            match(row, word);
        }
    }

    void pass_skipped(std::string_view text) {
        const std::vector<Statement>& all = statements_.all;
        if (next_ >= all.size() || without_blanks(listing_.program.source.text_of(all[next_].place)) != text)
            return;
        for (const SourcePlace line = all[next_].place; next_ < all.size() && all[next_].place == line;)
            ++next_;
    }

    // Takes the next statement of that kind. In a loop, the search goes round once.
    std::size_t match(std::size_t row, const std::string& word) {
        const std::vector<Statement>& all = statements_.all;
        const Loop range = loops_.empty() ? Loop{next_, all.size()} : loops_.back();
        for (const std::size_t from : {next_, range.first}) {
            for (std::size_t n = from; n < range.end; ++n) {
                if (!all[n].is(word)) continue;
                place_ = all[n].place;
                next_ = n + 1;
                return n;
            }
        }
        listing_.fail(row,
                      fmt::format("the source has no {} {}; assemble it again", printable(word, 40),
                                  place_ ? "after " + listing_.program.source.name_of(*place_) : "at all"));
    }

    [[nodiscard]] std::size_t end_of_block(std::size_t start) const {
        const std::vector<Statement>& all = statements_.all;
        int depth = 0;
        for (std::size_t n = start; n < all.size(); ++n) {
            if (all[n].is("macro") || all[n].is("rept") || all[n].is("irp")) ++depth;
            if (all[n].is("endm") && --depth == 0) return n;
        }
        return all.size();
    }

    const Listing& listing_;
    SourceStatements statements_;
    std::size_t next_ = 0;
    std::optional<SourcePlace> place_;  // of the last match. A macro's code belongs to its call
    std::vector<Loop> loops_;
    int open_macros_ = 0;
};

}  // namespace

bool read_pasmo_listing(const Listing& listing) {
    const auto has_code = [](const std::string& row) {
        return pasmo_address(row) && !listed_bytes(row.substr(5)).empty();
    };
    if (std::ranges::none_of(listing.rows, has_code)) return false;
    PasmoReader reader{listing};
    for (std::size_t row = 0; row < listing.rows.size(); ++row) reader.read_row(row);
    return true;
}

}  // namespace tribeam
