#include "scene/lists/csv_records.hpp"

#include <algorithm>

namespace tribeam {
namespace {

// libcsv trims only outside quotes, and knows nothing of the no-break spaces that come with pasted text.
std::string_view trimmed_cell(std::string_view cell) {
    for (std::size_t before = 0; before != cell.size();) {
        before = cell.size();
        for (const std::string_view space : {" ", "\t", "\xC2\xA0"}) {
            if (cell.starts_with(space)) cell.remove_prefix(space.size());
            if (cell.ends_with(space)) cell.remove_suffix(space.size());
        }
    }
    return cell;
}

}  // namespace

CsvRecords::CsvRecords(std::string_view text, char separator) : unread_{text} {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, separator);
    csv_set_blk_size(&parser_, 1 << 16);
}

CsvRecords::~CsvRecords() {
    csv_free(&parser_);
}

const CsvRecord* CsvRecords::next() {
    std::vector<std::string>& cells = record_.cells;
    cells.clear();
    while (!unread_.empty()) {
        record_.line = lines_read_ + 1;
        record_complete_ = false;
        while (!record_complete_ && !unread_.empty()) parse_line();
        if (!record_complete_) finish();

        while (!cells.empty() && cells.back().empty()) cells.pop_back();
        if (!cells.empty() || record_.quote_left_open) return &record_;
    }
    return nullptr;
}

// libcsv doesn't count lines, so it is fed one at a time.
void CsvRecords::parse_line() {
    const auto end = std::ranges::find_if(unread_, [](char c) { return c == '\r' || c == '\n'; });
    const std::string_view line = unread_.substr(0, end - unread_.begin() + 1);
    csv_parse(&parser_, line.data(), line.size(), end_cell, end_record, this);
    unread_.remove_prefix(line.size());
    if (line.ends_with('\r') && unread_.starts_with('\n')) unread_.remove_prefix(1);
    ++lines_read_;
}

// Strict only here, where it finds an open quote; before, it would refuse a note such as 5" wide.
void CsvRecords::finish() {
    csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    record_.quote_left_open = csv_fini(&parser_, end_cell, end_record, this) != 0;
}

void CsvRecords::end_cell(void* bytes, std::size_t size, void* self) {
    std::vector<std::string>& cells = static_cast<CsvRecords*>(self)->record_.cells;
    if (cells.size() < max_cells) cells.emplace_back(trimmed_cell({static_cast<const char*>(bytes), size}));
}

void CsvRecords::end_record(int /*terminator*/, void* self) {
    static_cast<CsvRecords*>(self)->record_complete_ = true;
}

}  // namespace tribeam
