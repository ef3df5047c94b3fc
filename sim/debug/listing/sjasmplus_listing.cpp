// What `sjasmplus --lst` writes:
//
//   # file opened: lib.asm
//    2+   400B 0E 0A        delay:  ld c,10
//   13    4008 3E 02       >        ld a,2
//
// A + marks an included file, a > a macro's or a loop's code, and a ~ text that was not assembled. A line has
// a row for each of its statements.

#include "base/assembler_text.hpp"
#include "base/letter_case.hpp"
#include "debug/listing/statements.hpp"

namespace tribeam {
namespace {

constexpr std::string_view file_opened = "# file opened: ";
// From the address on.
constexpr std::size_t bytes_column = 5;
constexpr std::size_t mark_column = 17;

class SjasmplusReader {
public:
    explicit SjasmplusReader(const Listing& listing) : listing_{listing}, source_{listing.program.source} {}

    void read_row(std::size_t row) {
        const std::string_view text = listing_.rows[row];
        if (text.starts_with(file_opened))
            files_.push_back(
                source_.file_named(std::string{without_blanks(text.substr(file_opened.size()))}));
        if (text.starts_with("# file closed") && !files_.empty()) files_.pop_back();

        const std::size_t digits = std::min(text.find_first_not_of(' '), text.size());
        const std::size_t past_digits = std::min(text.find_first_not_of("0123456789", digits), text.size());
        const std::size_t column = std::min(text.find_first_not_of("+ ", past_digits), text.size());
        const std::optional<int> address = listed_address(text.substr(column, 4));
        if (files_.empty() || past_digits == digits || !address) return;
        const SourcePlace place{files_.back(),
                                listing_.line_number(row, text.substr(digits, past_digits - digits))};
        std::string rest{text.substr(column)};
        rest.resize(std::max(rest.size(), mark_column + 1), ' ');
        read_statement(place, *address, rest);
    }

private:
    void read_statement(const SourcePlace& place, int address, std::string_view row) {
        if (cut_short_)
            listing_.add_bytes(cut_short_->place, cut_short_->address, address - cut_short_->address, 0);
        cut_short_.reset();
        const std::string_view column = row.substr(bytes_column, mark_column - bytes_column);
        const Bytes bytes = listed_bytes(column);
        if (!bytes.empty()) listing_.add_bytes(place, address, std::ssize(bytes), bytes.front());
        if (column.find("...") != std::string_view::npos)
            cut_short_ = {place, static_cast<std::uint16_t>(address + bytes.size())};

        const std::string text{row.substr(mark_column + 1)};
        const bool is_expanded = row[mark_column] == '>';
        const bool goes_on = place == last_place_;
        if (source_.text_of(place).empty()) {
            source_.set_text(place, text);
        } else if (goes_on && !is_expanded && !text.empty()) {
            source_.set_text(place, source_.text_of(place) + ":" + text);
        }
        if (!is_expanded && !goes_on && !column.starts_with('~')) read_names(text, address);
        last_place_ = place;
    }

    // A label's whole name is MODULE.LABEL.LOCAL, and an @ leaves the modules out.
    void read_names(const std::string& text, int address) {
        const Words words = split_at(text);
        const std::string label = label_of(text);
        const std::string directive = label.empty() && !words.empty() ? in_lower_case(words[0]) : "";
        if (directive == "module" && words.size() > 1) modules_.push_back(modules_.back() + words[1] + ".");
        if (directive == "endmodule" && modules_.size() > 1) modules_.pop_back();
        if (label.starts_with('.')) return listing_.add_label(routine_ + label, address, true);
        if (!is_symbol_name(label)) return;
        routine_ = label.starts_with('@') ? label.substr(1) : modules_.back() + label;
        listing_.add_label(routine_, address);
    }

    const Listing& listing_;
    SourceMap& source_;
    std::vector<int> files_;  // the innermost last
    Words modules_{""};       // each with those round it
    std::string routine_;
    SourcePlace last_place_;
    std::optional<SourceMap::Span> cut_short_;  // data whose end only the next row gives
};

}  // namespace

bool read_sjasmplus_listing(const Listing& listing) {
    if (std::ranges::none_of(listing.rows,
                             [](const std::string& row) { return row.starts_with(file_opened); }))
        return false;
    SjasmplusReader reader{listing};
    for (std::size_t row = 0; row < listing.rows.size(); ++row) reader.read_row(row);
    return true;
}

}  // namespace tribeam
