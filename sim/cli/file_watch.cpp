#include "cli/file_watch.hpp"

namespace tribeam {

FileWatch::FileWatch(const std::optional<std::filesystem::path>& file) {
    if (file) follow({*file});
}

void FileWatch::follow(const std::vector<std::filesystem::path>& more_files) {
    for (const std::filesystem::path& file : more_files) stamps_.try_emplace(file, stamp_of(file));
}

bool FileWatch::has_changed() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look_) return false;
    next_look_ = now + interval;

    bool is_changing = false;
    for (auto& [file, stamp] : stamps_) {
        const Stamp before = std::exchange(stamp, stamp_of(file));
        is_changing = is_changing || before != stamp;
    }
    return std::exchange(change_is_pending_, is_changing) && !is_changing;
}

FileWatch::Stamp FileWatch::stamp_of(const std::filesystem::path& file) {
    std::error_code missing;  // which gives a stamp of its own
    return {last_write_time(file, missing), file_size(file, missing)};
}

}  // namespace tribeam
