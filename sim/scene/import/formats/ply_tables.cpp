#include "scene/import/formats/ply_tables.hpp"

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "scene/import/formats/word_lines.hpp"
#include "scene/import/model_contents.hpp"

namespace tribeam {
namespace {

PlyType ply_type(const WordLines& line, std::size_t word) {
    using enum PlyType::Kind;
    struct Named {
        std::string_view old_name;
        std::string_view name;
        PlyType type;
    };
    constexpr Named types[]{
        {"char", "int8", {signed_integer, 1}},   {"uchar", "uint8", {unsigned_integer, 1}},
        {"short", "int16", {signed_integer, 2}}, {"ushort", "uint16", {unsigned_integer, 2}},
        {"int", "int32", {signed_integer, 4}},   {"uint", "uint32", {unsigned_integer, 4}},
        {"int64", "int64", {signed_integer, 8}}, {"uint64", "uint64", {unsigned_integer, 8}},
        {"float", "float32", {real, 4}},         {"double", "float64", {real, 8}}};
    const std::string wanted = line.keyword(word);
    for (const auto& [old_name, name, type] : types) {
        if (wanted == old_name || wanted == name) return type;
    }
    throw line.fault(quoted_word(line.word(word)) + " is not one of PLY's types");
}

const PlyColumn* find_ply_column(const PlyTable& table, std::initializer_list<std::string_view> names,
                                 bool is_list) {
    for (const PlyColumn& column : table.columns) {
        if (column.length_type.has_value() == is_list && std::ranges::count(names, column.name) > 0)
            return &column;
    }
    return nullptr;
}

class PlyParser {
public:
    // A text file's rows are its lines, unless they flow: then line ends count only as spaces.
    PlyParser(ModelFiles& files, bool rows_flow) : files_{files}, rows_flow_{rows_flow} {}

    PlyTables parse() && {
        read_header();
        word_ = line_.size();
        if (ply_.table("face").rows == 0 && ply_.table("tristrips").rows == 0) throw files_.fault(no_faces);
        check_model_size(ply_.table("face").rows, ply_.table("vertex").rows, files_);
        for (PlyTable& table : ply_.tables) {
            for (row_ = 0; row_ < table.rows && !table.columns.empty(); ++row_) read_row(table);
        }
        if (rows_flow_ && (word_ < line_.size() || line_.next())) throw files_.fault(more_than_promised);
        if (is_text_ && line_.next()) files_.warn(more_than_promised);
        return std::move(ply_);
    }

private:
    void read_header() {
        if (!line_.next() || line_.keyword() != "ply")
            throw files_.fault("a PLY file must start with \"ply\"");
        const bool lines_end_in_return =
            line_.unread().starts_with('\r') && !line_.unread().starts_with("\r\n");
        while (line_.next() && line_.keyword() != "end_header") read_header_line();
        if (line_.size() == 0) throw files_.fault("the PLY header has no end_header line");
        // Only one line end is skipped, because the first bytes of data may look like another.
        binary_ = line_.unread();
        const std::size_t line_end = binary_.starts_with("\r\n") && !lines_end_in_return ? 2 : 1;
        binary_.remove_prefix(std::min(line_end, binary_.size()));
    }

    void read_header_line() {
        const std::string keyword = line_.keyword();
        if (keyword == "format") {
            const std::string format = line_.keyword(1);
            is_text_ = format == "ascii";
            is_big_endian_ = format == "binary_big_endian";
            if (!is_text_ && !is_big_endian_ && format != "binary_little_endian")
                throw line_.fault(quoted_word(format) + " is not one of PLY's formats");
        } else if (keyword == "element") {
            ply_.tables.push_back({line_.keyword(1), line_.count(2)});
        } else if (keyword == "property") {
            if (ply_.tables.empty()) throw line_.fault("a property comes before any element");
            ply_.tables.back().columns.push_back(
                line_.keyword(1) == "list"
                    ? PlyColumn{line_.keyword(4), ply_type(line_, 3), ply_type(line_, 2)}
                    : PlyColumn{line_.keyword(2), ply_type(line_, 1)});
        } else if (keyword == "comment" && line_.keyword(1) == "texturefile") {
            ply_.textures.emplace_back(line_.after(1));
        }
    }

    void read_row(PlyTable& table) {
        if (is_text_ && !rows_flow_) next_line(table);
        for (PlyColumn& column : table.columns) {
            double length = 1;
            if (column.length_type) {
                // Some programs declare a last list, and never write it.
                const bool is_left_out =
                    is_text_ && !rows_flow_ && word_ == line_.size() && &column == &table.columns.back();
                length = is_left_out ? 0 : take(*column.length_type, table);
                if (!(length >= 0)) throw files_.fault("a list has a negative length");
            }
            for (; length >= 1; --length) column.values.push_back(take(column.type, table));
            if (column.length_type) column.list_ends.push_back(column.values.size());
        }
    }

    void next_line(const PlyTable& table) {
        if (!line_.next()) throw cut_short(table);
        word_ = 0;
    }

    double take(const PlyType& type, const PlyTable& table) {
        if (is_text_) {
            if (rows_flow_ && word_ == line_.size()) next_line(table);
            if (word_ == line_.size() && !WordLines{line_}.next()) throw cut_short(table);
            return line_.number(word_++);
        }
        if (binary_.size() < type.bytes) throw cut_short(table);
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < type.bytes; ++i)
            bits = bits << 8 | static_cast<std::uint8_t>(binary_[is_big_endian_ ? i : type.bytes - 1 - i]);
        binary_.remove_prefix(type.bytes);

        if (type.kind == PlyType::Kind::unsigned_integer) return static_cast<double>(bits);
        const std::size_t spare_bits = 64 - 8 * type.bytes;
        if (type.kind == PlyType::Kind::signed_integer)
            return static_cast<double>(static_cast<std::int64_t>(bits << spare_bits) >> spare_bits);
        return type.bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                               : std::bit_cast<double>(bits);
    }

    [[nodiscard]] InputError cut_short(const PlyTable& table) const {
        return files_.cut_short(printable(table.name, 40), row_, table.rows);
    }

    ModelFiles& files_;
    bool rows_flow_;
    std::string text_ = text_of(files_.contents());
    WordLines line_{files_.path().string(), text_};
    std::string_view binary_;
    bool is_text_ = true;
    bool is_big_endian_ = false;
    std::size_t row_ = 0;
    std::size_t word_ = 0;
    PlyTables ply_;
};

}  // namespace

std::span<const double> PlyColumn::cell(std::size_t row) const {
    if (!length_type) return std::span{values}.subspan(row, 1);
    return std::span{values}.first(list_ends[row]).subspan(row == 0 ? 0 : list_ends[row - 1]);
}

const PlyColumn* PlyTable::column(std::initializer_list<std::string_view> names) const {
    return find_ply_column(*this, names, false);
}

const PlyColumn* PlyTable::list(std::initializer_list<std::string_view> names) const {
    return find_ply_column(*this, names, true);
}

const PlyTable& PlyTables::table(std::string_view name) const {
    static const PlyTable none;
    const auto found = std::ranges::find(tables, name, &PlyTable::name);
    return found == tables.end() ? none : *found;
}

PlyTables read_ply_tables(ModelFiles& files) {
    // Flowing rows are accepted only if they use up every number. Otherwise the first fault is the true one.
    try {
        return PlyParser{files, false}.parse();
    } catch (const InputError& by_lines) {
        try {
            return PlyParser{files, true}.parse();
        } catch (const InputError&) {
            throw InputError{by_lines};
        }
    }
}

}  // namespace tribeam
