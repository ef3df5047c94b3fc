#include "scene/csv_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <utility>

#include "scene/text.hpp"

namespace tribeam {
namespace {

constexpr std::string_view separators = ",;\t|";
constexpr std::size_t header_search_bytes = 64 << 10;
constexpr std::size_t max_shown_cell = 24;

// "Pen 2", "PEN_2" and "# pen2" all name pen2.
bool names(std::string_view cell, const CsvColumn& column) {
    std::string name;
    for (const unsigned char c : cell) {
        if (std::isalnum(c) != 0) name += static_cast<char>(std::tolower(c));
    }
    return name == column.name;
}

struct HeaderPlace {
    char separator = ',';
    int line = 0;
    std::ptrdiff_t columns_named = 0;
};

// The first record that names the most columns, under any separator. Excel's "sep=" line is one more title.
HeaderPlace find_header(std::string_view text, std::span<const CsvColumn> columns) {
    HeaderPlace best;
    for (const char separator : separators) {
        CsvRecords records{text.substr(0, header_search_bytes), separator};
        while (const CsvRecord* record = records.next()) {
            const auto named = std::ranges::count_if(columns, [&](const CsvColumn& column) {
                return std::ranges::any_of(record->cells,
                                           [&](const auto& cell) { return names(cell, column); });
            });
            if (named > best.columns_named) best = {separator, record->line, named};
        }
    }
    return best;
}

std::string required_names(std::span<const CsvColumn> columns) {
    std::vector<std::string_view> required;
    for (const CsvColumn& column : columns) {
        if (column.required) required.push_back(column.name);
    }
    return fmt::to_string(fmt::join(required, ","));
}

std::optional<double> parse_number(std::string_view cell) {
    std::string text{cell.substr(cell.starts_with('+') ? 1 : 0)};
    std::ranges::replace(text, ',', '.');
    const char* const end = text.data() + text.size();
    double value = 0;
    const auto [stop, failure] = std::from_chars(text.data(), end, value);
    if (failure != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
    return value;
}

bool is_number(std::string_view cell) {
    return parse_number(cell).has_value();
}

}  // namespace

CsvTable::CsvTable(std::string file, Bytes bytes, std::span<const CsvColumn> columns)
    : file_{std::move(file)}, bytes_{std::move(bytes)}, columns_{columns} {
    const std::string_view text = text_of(bytes_);
    if (text.empty()) throw InputError{file_, "the file is empty"};
    if (text.find('\0') != std::string_view::npos) {
        throw InputError{file_, "binary or UTF-16 data; save it as CSV in UTF-8"};
    }
    const HeaderPlace header = find_header(text, columns);
    if (header.columns_named == 0) {
        throw InputError{file_ + ":1", "no header; expected " + required_names(columns)};
    }
    separator_ = header.separator;
    records_.emplace(text, separator_);
    for (row_ = records_->next(); row_->line < header.line; row_ = records_->next()) {
        if (std::ranges::count_if(row_->cells, is_number) >= std::max<int>(header.columns_named, 2)) {
            throw error(fmt::format("a row of numbers above the header, which is on line {}", header.line));
        }
    }
    read_header();
}

void CsvTable::read_header() {
    const std::vector<std::string>& cells = row_->cells;
    header_width_ = cells.size();
    for (const CsvColumn& column : columns_) {
        std::optional<std::size_t>& found = cell_of_column_.emplace_back();
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (!names(cells[i], column)) continue;
            if (found) throw error(fmt::format("the header has column {} twice", column.name));
            found = i;
        }
        if (!found && column.required) {
            throw error(fmt::format("the header has no column {}; expected {}", column.name,
                                    required_names(columns_)));
        }
    }
}

bool CsvTable::next_row() {
    row_ = records_->next();
    if (row_ != nullptr) check_row();
    return row_ != nullptr;
}

void CsvTable::check_row() const {
    // A quote that opens by mistake runs to the next one, and takes the rows between with it.
    const auto swallows_rows = [&](std::string_view cell) {
        const std::size_t line_end = cell.find_first_of("\r\n");
        return line_end != std::string_view::npos &&
               std::cmp_greater_equal(std::ranges::count(cell.substr(line_end), separator_) + 1,
                                      header_width_);
    };
    if (row_->quote_left_open || std::ranges::any_of(row_->cells, swallows_rows)) {
        throw error("a quote is not closed");
    }
    if (row_->cells.size() > header_width_) {
        throw error(fmt::format("{} cells under a header of {}; name every column{}", row_->cells.size(),
                                header_width_, separator_ == ',' ? ", and quote decimal commas" : ""));
    }
}

std::string_view CsvTable::cell(std::size_t column) const {
    const std::optional<std::size_t> index = cell_of_column_[column];
    if (!index || *index >= row_->cells.size()) return {};
    return row_->cells[*index];
}

int CsvTable::whole_number(std::size_t column, int max) const {
    const std::string_view name = columns_[column].name;
    const std::string_view text = cell(column);
    if (text.empty()) throw error(fmt::format("the row has no value for {}", name));

    const auto refusal = [&](const std::string& cause) {
        return error(fmt::format("{} is \"{}\", {}", name, printable(text, max_shown_cell), cause));
    };
    const std::optional<double> value = parse_number(text);
    if (!value) throw refusal("not a number");
    if (*value != std::floor(*value)) throw refusal("not a whole number");
    if (*value < 0 || *value > max) throw refusal(fmt::format("outside 0 to {}", max));

    const int number = static_cast<int>(*value);
    if (number > 0 && number * 1000LL <= max && (text.ends_with(".000") || text.ends_with(",000"))) {
        throw refusal(fmt::format("which could be {0} or {0}000; write one of those", number));
    }
    return number;
}

InputError CsvTable::error(const std::string& cause) const {
    return {fmt::format("{}:{}", file_, row_->line), cause};
}

}  // namespace tribeam
