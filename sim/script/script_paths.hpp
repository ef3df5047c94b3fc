#pragma once

// Scripts are written on Windows. These turn their names into the host's.

#include <filesystem>
#include <optional>
#include <string>

namespace tribeam::csl {

// With slashes for backslashes. A drive's root, such as C:\, is dropped.
std::filesystem::path host_path(std::string name);

// `prefix` is a folder if one of that name is in `start`. Otherwise it is the first part of the name.
std::filesystem::path with_prefix(const std::filesystem::path& start, const std::string& prefix,
                                  const std::string& name);

struct FoundFile {
    std::filesystem::path path;
    std::filesystem::path on_host;  // the zip file, if the path leads into one
};

// In any letter case: in the script's folder, or else in the current one.
std::optional<FoundFile> find_file(const std::filesystem::path& script, const std::string& prefix,
                                   const std::string& name);

}  // namespace tribeam::csl
