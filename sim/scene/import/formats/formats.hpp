#pragma once

// A reader for each format. Each throws InputError.

#include "scene/import/model_contents.hpp"

namespace tribeam {

ModelContents read_gltf(ModelFiles& files);
ModelContents read_obj(ModelFiles& files);
ModelContents read_off(ModelFiles& files);
ModelContents read_ply(ModelFiles& files);
ModelContents read_raw(ModelFiles& files);
ModelContents read_stl(ModelFiles& files);

// For glTF 1.0, and all the formats that are not above.
ModelContents read_with_assimp(ModelFiles& files);
bool assimp_knows(const std::string& extension);

inline bool is_gltf_name(const std::filesystem::path& path) {
    const std::string extension = lower_case_extension(path);
    return extension == ".gltf" || extension == ".glb";
}

}  // namespace tribeam
