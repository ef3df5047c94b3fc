#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/child.hpp"

namespace tribeam::test {

// A file of this checkout.
std::filesystem::path project_file(std::string_view relative);

// A file of the conformance data beside the checkout. Without it the test is reported as skipped and should
// return, or fails if TRIBEAM_REQUIRE_SHARED is set.
std::optional<std::filesystem::path> shared_file(std::string_view relative);

// The folder that TRIBEAM_ROMS names. Without it the test is reported as skipped, and should return.
std::optional<std::filesystem::path> rom_folder();

// The rows of a table of reference values (one header line, commas, no quoting), by column name.
using Row = std::map<std::string, std::string>;
std::vector<Row> read_table(const std::filesystem::path& path);

class ScratchFolder : public TemporaryFolder {
public:
    [[nodiscard]] std::filesystem::path write(std::string_view name, std::string_view contents) const;
};

}  // namespace tribeam::test
