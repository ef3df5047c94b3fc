#include "script/script_paths.hpp"

#include <algorithm>

#include "base/files.hpp"

namespace tribeam::csl {
namespace {

namespace fs = std::filesystem;

// As far as it exists. What is inside a file is left as it is.
std::optional<FoundFile> follow_in_any_case(const fs::path& start, const fs::path& path) {
    FoundFile found{start, start};
    for (const fs::path& part : path) {
        if (std::error_code ignored; fs::is_regular_file(found.on_host, ignored)) {
            if (lower_case_extension(found.on_host) != ".zip") return std::nullopt;
            found.path /= part;
        } else if (const std::optional<fs::path> next = find_in_any_case(found.path / part)) {
            found = {*next, *next};
        } else {
            return std::nullopt;
        }
    }
    return found;
}

}  // namespace

fs::path host_path(std::string name) {
    std::ranges::replace(name, '\\', '/');
    if (name.size() >= 3 && name.compare(1, 2, ":/") == 0) name.erase(0, name.find_first_not_of('/', 2));
    return name;
}

fs::path with_prefix(const fs::path& start, const std::string& prefix, const std::string& name) {
    const std::optional<FoundFile> folder = follow_in_any_case(start, host_path(prefix));
    if (std::error_code ignored; folder && fs::is_directory(folder->path, ignored))
        return host_path(prefix) / host_path(name);
    return host_path(prefix + name);
}

std::optional<FoundFile> find_file(const fs::path& script, const std::string& prefix,
                                   const std::string& name) {
    for (const fs::path& start : {script.parent_path(), fs::path{}}) {
        std::optional<FoundFile> found = follow_in_any_case(start, with_prefix(start, prefix, name));
        if (std::error_code ignored; found && fs::is_regular_file(found->on_host, ignored)) return found;
    }
    return std::nullopt;
}

}  // namespace tribeam::csl
