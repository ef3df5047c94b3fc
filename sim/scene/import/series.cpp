#include "scene/import/series.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "scene/import/read_mesh.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_series_files = 1024;
constexpr std::size_t max_series_faces = 4 * max_model_faces;

struct NumberedName {
    std::string pattern;  // the name less its number
    std::string number;   // without leading zeros
};

std::optional<NumberedName> split_name(const fs::path& path) {
    constexpr const char* digits = "0123456789";
    const std::string stem = path.stem().string();
    const std::size_t end = stem.find_last_of(digits) + 1;
    if (end == 0) return std::nullopt;
    const std::size_t start = stem.find_last_not_of(digits, end - 1) + 1;
    const std::size_t significant = std::min(stem.find_first_not_of('0', start), end);
    return NumberedName{stem.substr(0, start) + '/' + stem.substr(end) + lower_case_extension(path),
                        stem.substr(significant, end - significant)};
}

std::vector<fs::path> members_of(const fs::path& member) {
    const std::optional<NumberedName> own = split_name(member);
    if (!own) throw InputError{member.string(), "--series needs a number in the name, as in walk_01.obj"};

    std::vector<std::tuple<std::size_t, std::string, fs::path>> numbered;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator{fs::absolute(member).parent_path(), ignored}) {
        const std::optional<NumberedName> name = split_name(entry.path());
        if (!name || name->pattern != own->pattern) continue;
        numbered.emplace_back(name->number.size(), name->number,
                              member.parent_path() / entry.path().filename());
    }
    if (numbered.size() < 2 || numbered.size() > max_series_files) {
        throw InputError{member.string(),
                         fmt::format("--series needs 2 to {} files numbered like this one, and found {}",
                                     max_series_files, numbered.size())};
    }
    std::ranges::sort(numbered);
    std::vector<fs::path> members(numbered.size());
    std::ranges::transform(numbered, members.begin(),
                           [](const auto& entry) { return std::get<fs::path>(entry); });
    return members;
}

}  // namespace

Model read_series(const fs::path& member, std::optional<UpAxis> up, const Warn& warn) {
    Model series{.source = member.string(), .meshes{}};
    const auto poses = std::make_shared<std::vector<Pose>>();
    std::size_t faces = 0;
    for (const fs::path& path : members_of(member)) {
        Model shape = read_mesh(path, up, warn);
        if (poses->empty()) series.cameras = std::move(shape.cameras);
        Mesh& mesh = shape.meshes.front();
        faces += mesh.faces.size();
        if (faces > max_series_faces) {
            throw InputError{path.string(), fmt::format("the series has more than the limit of {} triangles",
                                                        max_series_faces)};
        }
        // Shapes with the same faces are simplified as one, so that they don't shimmer.
        const bool same_faces = !series.meshes.empty() && series.meshes.back().faces == mesh.faces &&
                                series.meshes.back().colours == mesh.colours;
        poses->push_back({series.meshes.size() - (same_faces ? 1 : 0), mesh.vertices});
        if (!same_faces) series.meshes.push_back(std::move(mesh));
        series.files.insert(series.files.end(), shape.files.begin(), shape.files.end());
    }
    series.motion = [poses](double phase) {
        constexpr double rounding = 1e-9;
        const auto index = static_cast<std::size_t>(phase * static_cast<double>(poses->size()) + rounding);
        return (*poses)[std::min(index, poses->size() - 1)];
    };
    for (ModelCamera& camera : series.cameras) camera.motion = series.motion;
    return series;
}

}  // namespace tribeam
