#pragma once

#include <csv.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tribeam {

struct CsvRecord {
    int line = 0;                    // where it starts, from 1
    std::vector<std::string> cells;  // unquoted and trimmed, up to the last that holds something
    bool quote_left_open = false;
};

// Pulls records out of libcsv one at a time. Blank ones are passed over, and so are cells past max_cells.
class CsvRecords {
public:
    static constexpr std::size_t max_cells = 16384;  // a spreadsheet's width

    CsvRecords(std::string_view text, char separator);
    ~CsvRecords();
    CsvRecords(const CsvRecords&) = delete;
    CsvRecords& operator=(const CsvRecords&) = delete;

    // Null at the end of the text. The record lasts until the next call.
    const CsvRecord* next();

private:
    void parse_line();
    void finish();
    static void end_cell(void* bytes, std::size_t size, void* self);
    static void end_record(int terminator, void* self);

    csv_parser parser_{};
    std::string_view unread_;
    int lines_read_ = 0;
    CsvRecord record_;
    bool record_complete_ = false;
};

}  // namespace tribeam
