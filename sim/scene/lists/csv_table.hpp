#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "scene/lists/csv_records.hpp"
#include "scene/lists/decimal_marks.hpp"

namespace tribeam {

struct CsvColumn {
    std::string_view name;  // lower-case letters and digits
    bool required = true;
};

// A table of numbers as a spreadsheet or a person saves it. The header is found by its names, which also
// settles the separator. Columns are known by their position in the list given, not in the file.
// Whatever is wrong or ambiguous throws InputError.
class CsvTable {
public:
    static constexpr std::size_t max_file_bytes = 16 << 20;

    static bool has_extension(const std::filesystem::path& path);
    // How many of them the file's header has.
    static std::ptrdiff_t columns_named(const std::filesystem::path& path,
                                        std::span<const CsvColumn> columns);

    // `other_headers` ends the message for a file with no header.
    CsvTable(std::string file, const Bytes& bytes, std::span<const CsvColumn> columns,
             std::string_view other_headers = {});

    // Moves to the next row; false after the last.
    bool next_row();

    [[nodiscard]] bool has_value(std::size_t column) const { return !cell(column).empty(); }
    [[nodiscard]] double number(std::size_t column, double least, double most);
    // `hint` ends the message for a number that is out of range.
    [[nodiscard]] int whole_number(std::size_t column, int max, std::string_view hint = {}) const;
    [[nodiscard]] int signed_whole_number(std::size_t column, int max);

    // An error that names the current line.
    [[nodiscard]] InputError error(const std::string& cause) const;

private:
    void read_header();
    void check_row() const;
    [[nodiscard]] double value_in(std::size_t column, double least, double most,
                                  std::string_view hint = {}) const;
    [[nodiscard]] int as_whole(std::size_t column, double value) const;
    [[nodiscard]] InputError bad_value(std::size_t column, const std::string& cause) const;
    [[nodiscard]] std::string_view cell(std::size_t column) const;

    std::string file_;
    std::string text_;
    std::span<const CsvColumn> columns_;
    char separator_ = ',';
    std::optional<CsvRecords> records_;
    const CsvRecord* row_ = nullptr;
    std::vector<std::optional<std::size_t>> cell_of_column_;
    std::size_t header_width_ = 0;
    DecimalMarks marks_;
};

}  // namespace tribeam
