#include "scene/lists/csv_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace tribeam {
namespace {

constexpr std::string_view separators = ",;\t|";
constexpr std::size_t header_search_bytes = 64 << 10;
constexpr std::size_t max_shown_cell = 24;

// "Pen 2", "PEN_2" and "# pen2" all name pen2, and "Radius (mm)" radius.
bool names(std::string_view cell, const CsvColumn& column) {
    const std::size_t unit = cell.find_first_of("([");
    if (unit > 0 && cell.find_first_of("0123456789", unit) == std::string_view::npos)
        cell = cell.substr(0, unit);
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

bool is_number(std::string_view cell) {
    return parse_number(cell).has_value();
}

}  // namespace

bool CsvTable::has_extension(const std::filesystem::path& path) {
    const std::string extension = lower_case_extension(path);
    return extension == ".csv" || extension == ".tsv";
}

std::ptrdiff_t CsvTable::columns_named(const std::filesystem::path& path,
                                       std::span<const CsvColumn> columns) {
    return find_header(text_of(peek_file(path, header_search_bytes)), columns).columns_named;
}

CsvTable::CsvTable(std::string file, const Bytes& bytes, std::span<const CsvColumn> columns,
                   std::string_view other_headers)
    : file_{std::move(file)}, text_{plain_text_of(file_, bytes)}, columns_{columns} {
    const HeaderPlace header = find_header(text_, columns);
    if (header.columns_named == 0) {
        throw InputError{file_ + ":1",
                         "no header; expected " + required_names(columns) + std::string{other_headers}};
    }
    separator_ = header.separator;
    records_.emplace(text_, separator_);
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
    if (row_ != nullptr) {
        check_row();
    } else if (const auto doubt = marks_.doubt(separator_ == ';' ? ',' : '.')) {
        throw InputError{*doubt};
    }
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

double CsvTable::number(std::size_t column, double least, double most) {
    const double value = value_in(column, least, most);
    if (value != 0) {
        marks_.note(cell(column), [&] {
            return bad_value(
                column,
                "which could have decimals or thousands; use one decimal mark, and no thousands separator");
        });
    }
    return value;
}

double CsvTable::value_in(std::size_t column, double least, double most, std::string_view hint) const {
    if (cell(column).empty()) throw error(fmt::format("the row has no value for {}", columns_[column].name));
    const std::optional<double> value = parse_number(cell(column));
    if (!value) throw bad_value(column, "not a number");
    if (*value < least || *value > most)
        throw bad_value(column, fmt::format("outside {:.7g} to {:.7g}{}", least, most, hint));
    return *value;
}

int CsvTable::as_whole(std::size_t column, double value) const {
    if (value != std::floor(value)) throw bad_value(column, "not a whole number");
    return static_cast<int>(value);
}

int CsvTable::signed_whole_number(std::size_t column, int max) {
    return as_whole(column, number(column, -max, max));
}

int CsvTable::whole_number(std::size_t column, int max, std::string_view hint) const {
    const int whole = as_whole(column, value_in(column, 0, max, hint));
    if (whole > 0 && whole * 1000LL <= max &&
        (cell(column).ends_with(".000") || cell(column).ends_with(",000"))) {
        throw bad_value(column, fmt::format("which could be {0} or {0}000; write one of those", whole));
    }
    return whole;
}

InputError CsvTable::bad_value(std::size_t column, const std::string& cause) const {
    return error(fmt::format("{} is \"{}\", {}", columns_[column].name,
                             printable(cell(column), max_shown_cell), cause));
}

InputError CsvTable::error(const std::string& cause) const {
    return {fmt::format("{}:{}", file_, row_->line), cause};
}

}  // namespace tribeam
