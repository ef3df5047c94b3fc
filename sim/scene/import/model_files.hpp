#pragma once

#include <assimp/DefaultIOSystem.h>

#include <filesystem>
#include <map>
#include <set>

#include "base/files.hpp"

namespace tribeam {

inline constexpr std::size_t max_mesh_bytes = 64 << 20;

// Serves assimp a model and the files that it names, within the size limit, mended where assimp would
// misread them.
class ModelFiles : public Assimp::DefaultIOSystem {
public:
    ModelFiles(const std::filesystem::path& name, Bytes contents);

    bool Exists(const char* name) const override;
    Assimp::IOStream* Open(const char* name, const char* mode) override;

    // A file that the model names, where it says or else beside the model. Null if it is in neither place.
    const Bytes* find(std::string name);

    [[nodiscard]] std::vector<std::filesystem::path> found() const;
    // By file name alone.
    [[nodiscard]] const std::set<std::string>& missing() const { return missing_; }

private:
    const Bytes* load(const std::filesystem::path& name);
    const Bytes& add(const std::filesystem::path& name, Bytes bytes);

    std::filesystem::path model_;
    std::map<std::filesystem::path, Bytes> files_;
    std::set<std::string> missing_;
};

}  // namespace tribeam
