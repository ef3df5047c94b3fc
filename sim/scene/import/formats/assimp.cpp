// The formats that assimp reads for us: their faces and colours.

#include <assimp/BaseImporter.h>
#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/importerdesc.h>
#include <assimp/postprocess.h>

#include <assimp/Importer.hpp>
#include <pugixml.hpp>
#include <set>

#include "base/text.hpp"
#include "scene/import/apart.hpp"
#include "scene/import/formats/assimp_rigging.hpp"
#include "scene/import/formats/formats.hpp"

namespace tribeam {
namespace {

// Serves assimp the model and the files that it names.
class AssimpFiles : public Assimp::DefaultIOSystem {
public:
    explicit AssimpFiles(ModelFiles& files) : files_{files} {}

    bool Exists(const char* name) const override {
        std::error_code ignored;
        return files_.has_read(name) || std::filesystem::is_regular_file(name, ignored);
    }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const auto place = Exists(name) ? std::optional<std::filesystem::path>{name} : files_.locate(name);
        if (!place) {
            missing.insert(shown_file_name(name));
            return nullptr;
        }
        missing.erase(shown_file_name(name));
        std::span<const std::uint8_t> bytes = files_.read(*place);
        // assimp would take a byte order mark for part of the first word.
        if (lower_case_extension(*place) != ".bin")
            bytes = text_bytes(texts_.try_emplace(*place, text_of(bytes)).first->second);
        return new Assimp::MemoryIOStream{bytes.data(), bytes.size()};
    }

    std::set<std::string> missing;

private:
    ModelFiles& files_;
    std::map<std::filesystem::path, std::string> texts_;
};

std::string explain(std::string_view assimp_message) {
    if (assimp_message.find("contains no faces") != std::string_view::npos) return no_faces;
    if (assimp_message.find("bad_alloc") != std::string_view::npos) return too_large_for_memory;
    const std::string_view first_line = assimp_message.substr(0, assimp_message.find_first_of("\r\n"));
    return "cannot read the model: " + printable(first_line, 160);
}

// With two readers for .glb, assimp asks each if the file is its own. That of glTF 1.0 wrongly says no.
void drop_gltf_2_reader(Assimp::Importer& importer) {
    for (std::size_t i = 0; i < importer.GetImporterCount(); ++i) {
        if (!std::string_view{importer.GetImporterInfo(i)->mName}.starts_with("glTF2")) continue;
        const std::unique_ptr<Assimp::BaseImporter> dropped{importer.GetImporter(i)};
        importer.UnregisterLoader(dropped.get());
    }
}

// assimp drops all of glTF 1.0's motion, and what Collada says about the way between two keys.
void warn_of_lost_motion(ModelFiles& files) {
    const std::string text = text_of(files.contents());
    if (is_gltf_name(files.path()) && text.find("\"channels\"") != std::string::npos)
        files.warn("animations are left out of glTF 1.0; export it as glTF 2.0");
    if (text.find("STEP") == std::string::npos) return;
    pugi::xml_document document;
    document.load_string(text.c_str());
    if (document.select_node("/COLLADA//animation/source/Name_array[contains(., 'STEP')]"))
        files.warn("STEP keys are blended in Collada; export it as glTF");
}

TextureMap::Wrap wrap_of(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Clamp) return TextureMap::Wrap::clamp;
    return mode == aiTextureMapMode_Mirror ? TextureMap::Wrap::mirror : TextureMap::Wrap::repeat;
}

Bytes image_file_of(const aiTexture& texture) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(texture.pcData);
    if (texture.mHeight == 0) return {bytes, bytes + texture.mWidth};
    // With a height it is bare texels, as in some game formats. A header makes those a TGA file.
    constexpr std::uint8_t true_colour = 2;
    constexpr std::uint8_t top_row_first = 0x20;
    Bytes file{0, 0, true_colour, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    for (const unsigned size : {texture.mWidth, texture.mHeight})
        file.insert(file.end(), {static_cast<std::uint8_t>(size), static_cast<std::uint8_t>(size >> 8)});
    file.insert(file.end(), {8 * sizeof(aiTexel), top_row_first});
    file.insert(file.end(), bytes, bytes + sizeof(aiTexel) * texture.mWidth * texture.mHeight);
    return file;
}

// Adds the material's finish, and returns the set of coordinates that its texture uses.
unsigned add_finish(const aiScene& scene, const aiMaterial& material, ModelContents& contents) {
    Finish& finish = contents.finishes.emplace_back();
    aiColor4D colour{1, 1, 1, 1};
    material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    finish.colour = {colour.r, colour.g, colour.b, 1};
    aiColor4D emitted{0, 0, 0, 1};
    if (material.GetTextureCount(aiTextureType_EMISSIVE) == 0)
        material.Get(AI_MATKEY_COLOR_EMISSIVE, emitted);
    finish.emitted = {emitted.r, emitted.g, emitted.b};

    aiString name;
    unsigned uv_set = 0;
    std::array<aiTextureMapMode, 3> wraps{};
    if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name, nullptr, &uv_set, nullptr, nullptr,
                            wraps.data()) != aiReturn_SUCCESS ||
        name.length == 0)
        return 0;
    finish.texture = {.image = name.C_Str(), .wrap_u = wrap_of(wraps[0]), .wrap_v = wrap_of(wraps[1])};
    const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str());
    if (embedded != nullptr && !contents.images.contains(name.C_Str()))
        contents.images[name.C_Str()] = image_file_of(*embedded);
    return uv_set;
}

Surface surface_of(const aiMesh& mesh, unsigned uv_set, const ModelFiles& files) {
    Surface surface;
    for (const aiFace& face : std::span{mesh.mFaces, mesh.mNumFaces}) {
        for (const unsigned vertex : std::span{face.mIndices, face.mNumIndices}) {
            if (vertex >= mesh.mNumVertices) throw files.fault(no_such_vertex(vertex, mesh.mNumVertices));
            surface.corners.push_back(vertex);
            if (const aiColor4D* tints = mesh.mColors[0])
                surface.tints.emplace_back(tints[vertex].r, tints[vertex].g, tints[vertex].b, 1);
            if (mesh.HasTextureCoords(uv_set))
                surface.uvs.emplace_back(mesh.mTextureCoords[uv_set][vertex].x,
                                         mesh.mTextureCoords[uv_set][vertex].y);
        }
        surface.end_polygon(mesh.mMaterialIndex, files);
    }
    return surface;
}

}  // namespace

bool assimp_knows(const std::string& extension) {
    return Assimp::Importer{}.IsExtensionSupported(extension);
}

ModelContents read_with_assimp(ModelFiles& files) {
    Assimp::Importer importer;
    auto* const served = new AssimpFiles{files};  // the importer owns it
    importer.SetIOHandler(served);
    drop_gltf_2_reader(importer);
    // assimp's own validation refuses a good model for a stray light. So indices are checked here instead.
    const aiScene* scene = importer.ReadFile(files.path().string(), aiProcess_TransformUVCoords);
    if (scene == nullptr) throw files.fault(explain(importer.GetErrorString()));
    if (scene->mRootNode == nullptr || !scene->HasMeshes()) throw files.fault(no_faces);
    for (const std::string& name : served->missing) files.warn_of_missing_colours(name);
    warn_of_lost_motion(files);

    ModelContents contents;
    contents.is_linear = is_gltf_name(files.path());
    std::vector<unsigned> uv_sets;
    for (const aiMaterial* material : std::span{scene->mMaterials, scene->mNumMaterials})
        uv_sets.push_back(add_finish(*scene, *material, contents));
    for (const aiMesh* mesh : std::span{scene->mMeshes, scene->mNumMeshes}) {
        if (mesh->mMaterialIndex >= uv_sets.size())
            throw files.fault("a mesh uses a material that is not there");
        contents.surfaces.push_back(surface_of(*mesh, uv_sets[mesh->mMaterialIndex], files));
    }
    contents.rigging = rigging_of(*scene, files);
    return contents;
}

}  // namespace tribeam
