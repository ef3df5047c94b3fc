// What `rasm -map` prints:
//
//   000|4000     |                 START:
//   000|5001|8001| 21 00 00    [03]     LD HL,1           (L18:demo.asm)
//
// The columns are the bank, where the bytes are stored and, if that differs, where they run. Long data has
// rows of bytes alone before its own.

#include "base/assembler_text.hpp"
#include "base/letter_case.hpp"
#include "debug/listing/statements.hpp"

namespace tribeam {
namespace {

class RasmReader {
public:
    explicit RasmReader(const Listing& listing) : listing_{listing}, statements_{listing} {}

    void read_row(std::size_t row) {
        constexpr std::string_view opening = "Pre-processing [";
        constexpr std::size_t last_bar = 13;
        const std::string_view text = without_blanks(listing_.rows[row]);
        if (text.starts_with(opening) && text.ends_with(']'))
            statements_.file(std::string{text.substr(opening.size(), text.size() - opening.size() - 1)}, row);
        if (text.size() <= last_bar + 2 || text[3] != '|' || text[last_bar] != '|') return;
        const std::optional<int> address = listed_address(text.substr(text[8] == '|' ? 9 : 4, 4));
        if (!address) return;

        const std::string_view rest = text.substr(last_bar + 2);
        const Bytes bytes = listed_bytes(rest);
        if (bytes.empty() && rest.ends_with(':'))
            listing_.add_label(std::string{without_blanks(rest.substr(0, rest.size() - 1))}, *address);
        if (bytes.empty()) return;
        // A STRUCT's rows have bytes but no statement, so they must not start the next one.
        if (!start_ || *address != next_address_) start_ = {*address, bytes.front()};
        next_address_ = *address + static_cast<int>(bytes.size());
        const std::size_t origin = rest.rfind("(L");
        const std::size_t time_end = rest.find(']');
        if (origin == std::string_view::npos || time_end > origin || !rest.ends_with(')')) return;
        const SourcePlace place = true_place(
            listed_place(row, rest.substr(origin + 2, rest.size() - origin - 3)),
            split_at(in_lower_case(std::string{rest.substr(time_end + 1, origin - time_end - 1)})));
        listing_.add_bytes(place, start_->first, *address + std::ssize(bytes) - start_->first, start_->second,
                           parse_integer(text.substr(0, 3)));
        start_.reset();
    }

private:
    // "18:demo.asm"
    SourcePlace listed_place(std::size_t row, std::string_view text) {
        const std::size_t colon = std::min(text.find(':'), text.size());
        const int line = listing_.line_number(row, text.substr(0, colon));
        return {statements_.file(std::string{text.substr(std::min(colon + 1, text.size()))}, row), line};
    }

    // rasm gives the line of a statement's last word but one. So for one without operands, such as RET, it
    // gives the line of the statement before.
    SourcePlace true_place(const SourcePlace& listed, const Words& words) {
        const std::vector<Statement>& all = statements_.all;
        for (; indexed_ < all.size(); ++indexed_) first_on_line_.try_emplace(all[indexed_].place, indexed_);
        const auto first = first_on_line_.find(listed);
        if (first == first_on_line_.end() || words.empty()) return listed;

        const bool goes_on = last_ && all[*last_].place == listed;
        for (std::size_t n = goes_on ? *last_ + 1 : first->second; n < all.size(); ++n) {
            const bool is_beyond = all[n].place != listed;
            if (all[n].is(words[0]) && (!is_beyond || words.size() == 1)) return all[*(last_ = n)].place;
            if (is_beyond) break;
        }
        // It comes from a macro, and rasm has named the call.
        return listed;
    }

    const Listing& listing_;
    SourceStatements statements_;
    std::map<SourcePlace, std::size_t> first_on_line_;
    std::size_t indexed_ = 0;
    int next_address_ = 0;
    std::optional<std::size_t> last_;                    // the statement of the row before
    std::optional<std::pair<int, std::uint8_t>> start_;  // the address and the first byte, of several rows
};

}  // namespace

bool read_rasm_listing(const Listing& listing) {
    const auto is_heading = [](const std::string& row) {
        return without_blanks(row).starts_with("Bnk|Real|");
    };
    if (std::ranges::none_of(listing.rows, is_heading)) return false;
    RasmReader reader{listing};
    for (std::size_t row = 0; row < listing.rows.size(); ++row) reader.read_row(row);
    return true;
}

}  // namespace tribeam
