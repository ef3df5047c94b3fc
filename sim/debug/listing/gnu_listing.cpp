// What GNU `as -al` writes, with a tab before the source's text:
//
//   GAS LISTING demo.s      page 1
//     11 0003 CD 0B 00      loop:   call delay
//     16      05 06 07 08
//
// The addresses count from the start of each section, since the linker has not run yet. The rows of an
// included file follow the line that includes it, with their own numbers.

#include <utility>

#include "base/assembler_text.hpp"
#include "debug/listing/statements.hpp"

namespace tribeam {
namespace {

constexpr std::string_view gnu_heading = "GAS LISTING ";
// as lists no more of one line's bytes.
constexpr int most_listed_bytes = 20;

struct GnuRow {
    std::string_view number;
    std::optional<int> offset;
    Bytes bytes;
    std::optional<std::string_view> text;  // none on a row that only has more bytes
};

std::optional<GnuRow> gnu_row(std::string_view row) {
    const std::size_t tab = row.find('\t');
    const std::string_view head = row.substr(0, tab);
    const std::size_t digits = head.find_first_not_of(' ');
    const std::size_t space = head.find_first_not_of("0123456789", digits);
    if (space == std::string_view::npos || space == digits || head[space] != ' ' || head.size() < space + 6)
        return std::nullopt;
    return GnuRow{head.substr(digits, space - digits), listed_address(head.substr(space + 1, 4)),
                  listed_bytes(head.substr(space + 6)),
                  tab == std::string_view::npos ? std::nullopt : std::optional{row.substr(tab + 1)}};
}

class GnuReader {
public:
    explicit GnuReader(const Listing& listing) : listing_{listing}, source_{listing.program.source} {
        const auto heading = std::ranges::find_if(
            listing.rows, [](const std::string& row) { return row.starts_with(gnu_heading); });
        const std::string name = heading == listing.rows.end()
                                     ? listing.path.stem().string() + ".s"
                                     : heading->substr(0, heading->find('\t')).substr(gnu_heading.size());
        open_.push_back({source_.file_named(std::string{without_blanks(name)})});
    }

    void read_row(std::size_t index) {
        const std::optional<GnuRow> row = gnu_row(listing_.rows[index]);
        if (!row) return;
        const bool is_own_line = row->text && !row->text->starts_with('>');
        if (is_own_line) read_line(listing_.line_number(index, row->number), *row->text);
        std::vector<Piece>& pieces = sections_[section_];
        if (row->offset && !row->bytes.empty()) {
            pieces.push_back({open_.back(), *row->offset, 0, row->bytes.front(), std::exchange(labels_, {})});
        }
        if (!pieces.empty()) pieces.back().size += static_cast<int>(row->bytes.size());
    }

    void finish() const {
        for (const auto& [name, pieces] : sections_) {
            const int start = start_of(pieces);
            for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
                const bool is_cut = piece->size >= most_listed_bytes && piece + 1 != pieces.end();
                listing_.add_bytes(piece->place, start + piece->offset,
                                   is_cut ? piece[1].offset - piece->offset : piece->size, piece->first_byte);
                for (const std::string& label : piece->labels)
                    listing_.add_label(label, start + piece->offset);
            }
        }
    }

private:
    struct Piece {
        SourcePlace place;
        int offset = 0;
        int size = 0;
        std::uint8_t first_byte = 0;
        Words labels;
    };

    void read_line(int line, std::string_view text) {
        const std::string included = std::exchange(included_, "");
        if (line == 1 && !included.empty()) open_.push_back({source_.file_named(included)});
        while (open_.size() > 1 && has_ended(line)) open_.pop_back();
        open_.back().line = line;
        source_.set_text(open_.back(), std::string{text});

        if (std::string label = label_of(text); !label.empty()) labels_.push_back(std::move(label));
        const Words words = split_at(text.substr(0, text.find(';')), " \t,\"");
        if (words.empty()) return;
        if (words[0] == ".text" || words[0] == ".data" || words[0] == ".bss") section_ = words[0];
        if (words[0] == ".section" && words.size() > 1) section_ = words[1];
        if ((words[0] == ".include" || words[0] == "include") && words.size() > 1) included_ = words[1];
    }

    // Where the number would suit both files, only the included file's length can tell.
    [[nodiscard]] bool has_ended(int line) const {
        if (line != open_.back().line + 1) return true;
        if (line != open_.end()[-2].line + 1) return false;
        const std::filesystem::path path =
            listing_.path.parent_path() / source_.files()[open_.back().file].name;
        const Bytes file = peek_file(path, 1).empty() ? Bytes{} : read_file(path, max_symbol_file_bytes);
        return !file.empty() && std::ssize(assembler_lines(path, file)) < line;
    }

    // A symbol file says where the linker put it. Without one, it is taken to start the binary.
    [[nodiscard]] int start_of(const std::vector<Piece>& pieces) const {
        const Symbols& known = listing_.program.symbols.labels;
        for (const Piece& piece : pieces) {
            for (const std::string& label : piece.labels) {
                if (const auto symbol = known.find(label); symbol != known.end())
                    return symbol->second - piece.offset;
            }
        }
        return listing_.program.load_address;
    }

    const Listing& listing_;
    SourceMap& source_;
    std::vector<SourcePlace> open_;  // the last line of each file, the innermost last
    std::string included_;           // by the line before
    std::string section_ = ".text";
    std::map<std::string, std::vector<Piece>> sections_;
    Words labels_;  // that wait for an address
};

}  // namespace

bool read_gnu_listing(const Listing& listing) {
    const auto is_first_line = [](const std::string& text) {
        const std::optional<GnuRow> row = gnu_row(text);
        return row && row->text && row->number == "1";
    };
    if (std::ranges::none_of(listing.rows, is_first_line)) return false;
    GnuReader reader{listing};
    for (std::size_t row = 0; row < listing.rows.size(); ++row) reader.read_row(row);
    reader.finish();
    return true;
}

}  // namespace tribeam
