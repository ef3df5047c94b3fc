#pragma once

// A PLY file is a few tables of numbers, called elements. Their columns are called properties.

#include <span>

#include "scene/import/model_files.hpp"

namespace tribeam {

struct PlyType {
    enum class Kind : std::uint8_t { signed_integer, unsigned_integer, real };

    Kind kind = Kind::real;
    std::size_t bytes = 0;
};

struct PlyColumn {
    std::string name;  // in lower case
    PlyType type{};
    std::optional<PlyType> length_type{};  // if each cell is a list
    std::vector<double> values{};
    std::vector<std::uint32_t> list_ends{};

    // A cell that is not a list has one value.
    [[nodiscard]] std::span<const double> cell(std::size_t row) const;
};

struct PlyTable {
    std::string name;  // in lower case
    std::size_t rows = 0;
    std::vector<PlyColumn> columns{};

    // The first that has one of these names, and is or is not a list. Null if there is none.
    [[nodiscard]] const PlyColumn* column(std::initializer_list<std::string_view> names) const;
    [[nodiscard]] const PlyColumn* list(std::initializer_list<std::string_view> names) const;
};

struct PlyTables {
    std::vector<PlyTable> tables;
    std::vector<std::string> textures;  // from MeshLab's comments

    // Empty if there is none.
    [[nodiscard]] const PlyTable& table(std::string_view name) const;
};

// Throws InputError.
PlyTables read_ply_tables(ModelFiles& files);

}  // namespace tribeam
