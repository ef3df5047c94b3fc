#include "scene/import/read_mesh.hpp"

#include <algorithm>
#include <pugixml.hpp>

#include "base/letter_case.hpp"
#include "scene/import/apart.hpp"
#include "scene/import/formats/formats.hpp"
#include "scene/import/parcel.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

using MeshReader = ModelContents (*)(ModelFiles&);

// Null for the formats that are left to assimp.
MeshReader own_reader_for(const fs::path& path) {
    static const std::map<std::string, MeshReader> readers{
        {".gltf", read_gltf}, {".glb", read_gltf}, {".vrm", read_gltf}, {".obj", read_obj},
        {".ply", read_ply},   {".stl", read_stl},  {".off", read_off},  {".raw", read_raw}};
    const auto found = readers.find(lower_case_extension(path));
    return found == readers.end() ? nullptr : found->second;
}

// Formats made for CAD and printing stand their models on the xy plane.
UpAxis usual_up(std::string_view extension) {
    return extension == ".stl" || extension == ".3mf" || extension == ".amf" ? UpAxis::z : UpAxis::y;
}

// TriangulArt's pictures have the same extension.
bool is_mesh_xml(const fs::path& path) {
    constexpr std::size_t bytes_before_root = 1 << 16;
    constexpr std::array roots{"collada", "x3d", "amf", "mesh", "irr_scene"};
    const Bytes start = peek_file(path, bytes_before_root);
    pugi::xml_document document;  // it keeps what it has parsed when the text breaks off
    document.load_buffer(start.data(), start.size());
    return std::ranges::count(roots, in_lower_case(document.document_element().name())) > 0;
}

}  // namespace

bool is_mesh_file(const fs::path& path) {
    const std::string extension = lower_case_extension(path);
    if (extension == ".xml") return is_mesh_xml(path);
    return own_reader_for(path) != nullptr || (!extension.empty() && assimp_knows(extension));
}

Figure read_figure(ModelFiles& files, std::optional<UpAxis> up) {
    if (files.contents().empty()) throw files.fault("the file is empty");
    const MeshReader own = own_reader_for(files.path());
    return build_figure(own != nullptr ? own(files) : read_with_assimp(files),
                        up.value_or(usual_up(lower_case_extension(files.path()))), files);
}

Model read_mesh(const fs::path& path, std::optional<UpAxis> up, const Warn& warn) {
    return parse_mesh(path, read_file(path, max_mesh_bytes), up, warn);
}

Model parse_mesh(const fs::path& name, Bytes contents, std::optional<UpAxis> up, const Warn& warn) {
    ModelParcel parcel = unpack_parcel(read_apart(name.string(), [&] {
        ModelFiles files{name, std::move(contents)};
        Figure figure = read_figure(files, up);
        const std::vector<fs::path> paths = files.all_read();
        return pack_parcel({std::move(figure), {paths.begin(), paths.end()}, files.warnings()});
    }));
    std::ranges::for_each(parcel.warnings, warn);
    Model model = model_of(std::move(parcel.figure));
    model.files = {parcel.files.begin(), parcel.files.end()};
    return model;
}

}  // namespace tribeam
