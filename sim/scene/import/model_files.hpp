#pragma once

#include <filesystem>
#include <map>

#include "base/files.hpp"
#include "base/input_error.hpp"

namespace tribeam {

inline constexpr std::size_t max_mesh_bytes = 64 << 20;

// A model's file, the files that it names, and what there is to say about them.
class ModelFiles {
public:
    ModelFiles(const std::filesystem::path& name, Bytes contents);

    [[nodiscard]] const std::filesystem::path& path() const { return model_; }
    [[nodiscard]] const Bytes& contents() const { return files_.at(model_); }

    // Where a file that the model names really is. The name may be in quotes, a URI, in another letter case
    // or a path of another machine. The search starts in the folder, if one is given, and then beside the
    // model.
    [[nodiscard]] std::optional<std::filesystem::path> locate(std::string_view name,
                                                              const std::filesystem::path& folder = {}) const;
    // Throws InputError.
    const Bytes& read(const std::filesystem::path& place);
    [[nodiscard]] bool has_read(const std::filesystem::path& place) const { return files_.contains(place); }
    [[nodiscard]] std::vector<std::filesystem::path> all_read() const;

    [[nodiscard]] InputError fault(const std::string& cause) const { return {model_.string(), cause}; }
    // For a file that has only so many whole items of those that it promises.
    [[nodiscard]] InputError cut_short(std::string_view item, std::size_t whole, std::size_t promised) const;
    // A warning is given once, however often it is asked for.
    void warn(const std::string& message);
    void warn_of_missing_colours(std::string_view name);
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

private:
    std::filesystem::path model_;
    std::map<std::filesystem::path, Bytes> files_;
    std::vector<std::string> warnings_;
};

// With each %20 and the like turned into its byte.
std::string percent_decoded(std::string_view uri);

// "my tex.png" for "C:\art\my%20tex.png", fit for a message.
std::string shown_file_name(std::string_view name);

}  // namespace tribeam
