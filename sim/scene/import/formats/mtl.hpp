#pragma once

#include "scene/import/model_contents.hpp"

namespace tribeam {

// The materials of an OBJ file, from its MTL files. What is wrong with those is only a warning.
class MaterialLibrary {
public:
    explicit MaterialLibrary(ModelFiles& files) : files_{files} {}

    // `names` is what follows `mtllib`.
    void add(std::string_view names);
    // `name` is what follows `usemtl`. An unknown material is grey.
    Finish find(std::string_view name);
    // If there is just one material.
    [[nodiscard]] std::optional<Finish> only_one() const;

private:
    bool add_file(std::string_view name);
    void parse(const std::filesystem::path& place);

    ModelFiles& files_;
    std::map<std::string, Finish, std::less<>> finishes_;
    std::map<std::string, Finish> by_loose_name_;
    bool has_file_ = false;
    bool is_whole_ = true;  // no file is missing
};

}  // namespace tribeam
