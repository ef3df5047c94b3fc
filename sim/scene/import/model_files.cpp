#include "scene/import/model_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <span>

#include "base/text.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_file_name = 1024;
constexpr std::size_t most_model_warnings = 20;

fs::path path_in(std::string name) {
    if (name.size() > 2 && (name.front() == '"' || name.front() == '\'') && name.back() == name.front())
        name = name.substr(1, name.size() - 2);
    if (constexpr std::string_view scheme = "file://"; name.starts_with(scheme)) name.erase(0, scheme.size());
    std::ranges::replace(name, '\\', '/');
    return name;
}

std::optional<fs::path> follow_in_any_case(fs::path place, std::span<const fs::path> steps) {
    for (const fs::path& step : steps) {
        const std::optional<fs::path> next = find_in_any_case(place / step);
        if (!next) return std::nullopt;
        place = *next;
    }
    std::error_code ignored;
    return is_regular_file(place, ignored) ? std::optional{place} : std::nullopt;
}

}  // namespace

ModelFiles::ModelFiles(const fs::path& name, Bytes contents) : model_{name} {
    files_[name] = std::move(contents);
}

std::optional<fs::path> ModelFiles::locate(std::string_view name, const fs::path& folder) const {
    if (name.size() > longest_file_name) return std::nullopt;
    const fs::path beside = model_.parent_path();
    for (const fs::path& path : {path_in(percent_decoded(name)), path_in(std::string{name})}) {
        const std::vector<fs::path> steps{path.begin(), path.end()};
        // The first folders may be another machine's, so they are dropped one by one.
        for (std::size_t dropped = 0; dropped < steps.size(); ++dropped) {
            for (const fs::path& start : {folder.empty() ? beside : folder, beside}) {
                if (auto place = follow_in_any_case(start, std::span{steps}.subspan(dropped))) return place;
            }
        }
    }
    return std::nullopt;
}

const Bytes& ModelFiles::read(const fs::path& place) {
    if (!has_read(place)) files_.emplace(place, read_file(place, max_mesh_bytes));
    return files_.at(place);
}

std::vector<fs::path> ModelFiles::all_read() const {
    std::vector<fs::path> names;
    names.reserve(files_.size());
    for (const auto& [name, bytes] : files_) names.push_back(name);
    return names;
}

InputError ModelFiles::cut_short(std::string_view item, std::size_t whole, std::size_t promised) const {
    return fault(fmt::format("the file is cut short: {} {} of {} is missing", item, whole + 1, promised));
}

void ModelFiles::warn(const std::string& message) {
    const std::string line = model_.string() + ": " + message;
    if (warnings_.size() < most_model_warnings && std::ranges::count(warnings_, line) == 0)
        warnings_.push_back(line);
}

void ModelFiles::warn_of_missing_colours(std::string_view name) {
    warn(fmt::format("cannot find {}, so its colours are left out", shown_file_name(name)));
}

std::string percent_decoded(std::string_view uri) {
    std::string text;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        const std::string_view digits = uri.substr(i + 1, 2);
        std::uint8_t byte = 0;
        const bool is_escape = uri[i] == '%' && digits.size() == 2 &&
                               std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end();
        text += is_escape ? static_cast<char>(byte) : uri[i];
        if (is_escape) i += digits.size();
    }
    return text;
}

std::string shown_file_name(std::string_view name) {
    return printable(path_in(percent_decoded(name)).filename().string(), 80);
}

}  // namespace tribeam
