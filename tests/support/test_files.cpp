#include "support/test_files.hpp"

#include <catch2/catch.hpp>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "base/files.hpp"

namespace tribeam::test {

namespace fs = std::filesystem;

fs::path project_file(std::string_view relative) {
    return fs::path{TRIBEAM_SOURCE_DIR} / relative;
}

std::optional<fs::path> shared_file(std::string_view relative) {
    const fs::path path = project_file("../shared") / relative;
    if (fs::exists(path)) return path;
    if (std::getenv("TRIBEAM_REQUIRE_SHARED") != nullptr) FAIL(path << " is required and missing");
    WARN("SKIPPED: " << path << " is missing");
    return std::nullopt;
}

std::optional<fs::path> rom_folder() {
    if (const char* folder = std::getenv("TRIBEAM_ROMS")) return fs::absolute(folder);
    WARN("SKIPPED: TRIBEAM_ROMS is not set");
    return std::nullopt;
}

std::vector<Row> read_table(const fs::path& path) {
    std::ifstream file{path};
    REQUIRE(file);
    std::string header;
    std::getline(file, header);

    std::vector<Row> rows;
    for (std::string line; std::getline(file, line);) {
        std::istringstream names{header};
        std::istringstream values{line};
        Row& row = rows.emplace_back();
        for (std::string name; std::getline(names, name, ',');) std::getline(values, row[name], ',');
    }
    return rows;
}

fs::path ScratchFolder::write(std::string_view name, std::string_view contents) const {
    write_file(path() / name, contents);
    return path() / name;
}

}  // namespace tribeam::test
