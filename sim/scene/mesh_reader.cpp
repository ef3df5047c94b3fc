#include "scene/mesh_reader.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <cmath>
#include <glm/geometric.hpp>
#include <map>
#include <span>

#include "base/input_error.hpp"
#include "scene/text.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

constexpr const char* no_faces = "found no faces in the model";

// assimp's OBJ reader passes over indented lines without a word, which renumbers the vertices.
Bytes unindented(const Bytes& text) {
    Bytes kept;
    bool in_indent = true;
    std::uint8_t last_mark = 0;
    for (const std::uint8_t c : text) {
        const bool is_blank = c == ' ' || c == '\t';
        if (in_indent && is_blank) continue;
        const bool ends_line = c == '\n' || c == '\r';
        in_indent = ends_line && last_mark != '\\';
        if (!ends_line && !is_blank) last_mark = c;
        kept.push_back(c);
    }
    return kept;
}

// Serves assimp a model and the files that it names, within the size limit.
class ModelFiles : public Assimp::DefaultIOSystem {
public:
    ModelFiles(const fs::path& name, Bytes contents) { add(name, std::move(contents)); }

    bool Exists(const char* name) const override {
        std::error_code ignored;
        return files_.contains(name) || fs::is_regular_file(name, ignored);
    }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        if (!Exists(name)) return nullptr;
        if (!files_.contains(name)) add(name, read_file(name, max_mesh_bytes));
        const Bytes& bytes = files_.at(name);
        return new Assimp::MemoryIOStream{bytes.data(), bytes.size()};
    }

private:
    void add(const fs::path& name, Bytes bytes) {
        const std::string extension = lower_case_extension(name);
        // assimp would take a byte order mark for part of the first word.
        if (extension != ".bin") bytes.erase(bytes.begin(), bytes.end() - text_of(bytes).size());
        if (extension == ".obj" || extension == ".mtl") bytes = unindented(bytes);
        // assimp would wait for that line for ever.
        if (extension == ".ply" && text_of(bytes).find("end_header") == std::string_view::npos) {
            throw InputError{name.string(), "the PLY header has no end_header line"};
        }
        files_.emplace(name, std::move(bytes));
    }

    std::map<fs::path, Bytes> files_;
};

std::string explain(std::string_view assimp_message) {
    for (const std::string_view sign : {"mNumMeshes is 0", "contains no faces"}) {
        if (assimp_message.find(sign) != std::string_view::npos) return no_faces;
    }
    const std::string_view first_line = assimp_message.substr(0, assimp_message.find_first_of("\r\n"));
    return "cannot read the model: " + printable(first_line, 160);
}

// Formats made for CAD and printing stand their models on the xy plane.
bool has_z_up(const fs::path& name) {
    const std::string extension = lower_case_extension(name);
    return extension == ".stl" || extension == ".3mf" || extension == ".amf";
}

glm::dvec3 colour_of(const aiMaterial& material) {
    aiColor3D colour{1, 1, 1};
    material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    return {colour.r, colour.g, colour.b};
}

// Gathers assimp's meshes, one a material, into one.
class MeshBuilder {
public:
    explicit MeshBuilder(const fs::path& name) : z_up_{has_z_up(name)} { mesh_.source = name.string(); }

    void add(const aiMesh& part, const aiMaterial& material) {
        double area = 0;
        for (const aiFace& polygon : std::span{part.mFaces, part.mNumFaces}) {
            if (polygon.mNumIndices != 3) continue;
            const auto corner = [&](int i) { return index_of(part.mVertices[polygon.mIndices[i]]); };
            const auto [a, b, c] = mesh_.faces.emplace_back(Face{corner(0), corner(1), corner(2)});
            const std::vector<glm::dvec3>& at = mesh_.vertices;
            area += glm::length(glm::cross(at[b] - at[a], at[c] - at[a])) / 2;
        }
        if (area > largest_area_) {
            largest_area_ = area;
            mesh_.colour = colour_of(material);
        }
    }

    Mesh finish() && {
        if (largest_area_ == 0) throw InputError{mesh_.source, "the model has no size: no face has an area"};
        return std::move(mesh_);
    }

private:
    std::uint32_t index_of(const aiVector3D& v) {
        if (!std::isfinite(v.x) || !std::isfinite(v.y) || !std::isfinite(v.z)) {
            throw InputError{mesh_.source, "a vertex has a coordinate that is NaN or infinite"};
        }
        const auto [entry, is_new] = indices_.try_emplace(v, mesh_.vertices.size());
        if (is_new) mesh_.vertices.push_back(z_up_ ? glm::dvec3{v.x, v.z, -v.y} : glm::dvec3{v.x, v.y, v.z});
        return entry->second;
    }

    bool z_up_;
    Mesh mesh_;
    std::map<aiVector3D, std::uint32_t> indices_;
    double largest_area_ = 0;
};

// Counted through the nodes, because a small file can use one mesh many times.
std::size_t count_triangles(const aiScene& scene) {
    std::vector<std::size_t> triangles_in;
    for (const aiMesh* part : std::span{scene.mMeshes, scene.mNumMeshes}) {
        std::size_t& count = triangles_in.emplace_back();
        for (const aiFace& polygon : std::span{part->mFaces, part->mNumFaces}) {
            count += std::max(polygon.mNumIndices, 2U) - 2;
        }
    }
    std::size_t total = 0;
    for (std::vector<const aiNode*> nodes{scene.mRootNode}; !nodes.empty();) {
        const aiNode& node = *nodes.back();
        nodes.pop_back();
        for (const unsigned part : std::span{node.mMeshes, node.mNumMeshes}) total += triangles_in[part];
        nodes.insert(nodes.end(), node.mChildren, node.mChildren + node.mNumChildren);
    }
    return total;
}

}  // namespace

bool is_mesh_file(const fs::path& path) {
    return path.has_extension() && Assimp::Importer{}.IsExtensionSupported(lower_case_extension(path));
}

Mesh read_mesh(const fs::path& path) {
    return read_mesh(path, read_file(path, max_mesh_bytes));
}

Mesh read_mesh(const fs::path& name, Bytes contents) {
    if (contents.empty()) throw InputError{name.string(), "the file is empty"};

    Assimp::Importer importer;
    importer.SetIOHandler(new ModelFiles{name, std::move(contents)});  // the importer deletes it
    const auto checked = [&](const aiScene* scene) -> const aiScene& {
        if (scene != nullptr) return *scene;
        throw InputError{name.string(), explain(importer.GetErrorString())};
    };

    const std::size_t triangles =
        count_triangles(checked(importer.ReadFile(name.string(), aiProcess_ValidateDataStructure)));
    if (triangles == 0) throw InputError{name.string(), no_faces};
    if (triangles > max_mesh_faces) {
        throw InputError{name.string(),
                         fmt::format("{} triangles, more than the limit of {}", triangles, max_mesh_faces)};
    }

    const aiScene& scene =
        checked(importer.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_PreTransformVertices));
    MeshBuilder builder{name};
    for (const aiMesh* part : std::span{scene.mMeshes, scene.mNumMeshes}) {
        builder.add(*part, *scene.mMaterials[part->mMaterialIndex]);
    }
    return std::move(builder).finish();
}

}  // namespace tribeam
