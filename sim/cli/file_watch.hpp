#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace tribeam {

// Notices when files have been saved again. It polls, which works on every file system and survives an
// editor's replacing the file.
class FileWatch {
public:
    static constexpr std::chrono::milliseconds interval{150};

    // Made before the file is read, it also notices a save during the reading.
    explicit FileWatch(const std::optional<std::filesystem::path>& file);

    void follow(const std::vector<std::filesystem::path>& more_files);

    // True once for each change, when the files have been still for an interval. Cheap to call often.
    bool has_changed();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    static Stamp stamp_of(const std::filesystem::path& file);

    std::map<std::filesystem::path, Stamp> stamps_;
    bool change_is_pending_ = false;
    std::chrono::steady_clock::time_point next_look_{};
};

}  // namespace tribeam
