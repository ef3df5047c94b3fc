#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tribeam::test {

// A file of this checkout.
std::filesystem::path project_file(std::string_view relative);

// A file of the conformance data beside the checkout. Without it the test is reported as skipped and should
// return, or fails if TRIBEAM_REQUIRE_SHARED is set.
std::optional<std::filesystem::path> shared_file(std::string_view relative);

// The rows of a table of reference values (one header line, commas, no quoting), by column name.
using Row = std::map<std::string, std::string>;
std::vector<Row> read_table(const std::filesystem::path& path);

// An empty folder that lasts as long as the object.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
    [[nodiscard]] std::filesystem::path write(std::string_view name, std::string_view contents) const;

private:
    std::filesystem::path path_;
};

}  // namespace tribeam::test
