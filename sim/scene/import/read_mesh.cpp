#include "scene/import/read_mesh.hpp"

#include <assimp/postprocess.h>
#include <fmt/core.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <cmath>
#include <map>
#include <memory>
#include <span>

#include "base/text.hpp"
#include "scene/import/cameras.hpp"
#include "scene/import/crash_guard.hpp"
#include "scene/import/polygon.hpp"
#include "scene/import/rig.hpp"
#include "scene/import/surface_colours.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

constexpr const char* no_faces = "found no faces in the model";
constexpr unsigned max_polygon_corners = 10'000;
constexpr std::size_t max_mesh_vertices = 4 * max_model_faces;

std::string explain(std::string_view assimp_message) {
    for (const std::string_view sign : {"mNumMeshes is 0", "contains no faces"}) {
        if (assimp_message.find(sign) != std::string_view::npos) return no_faces;
    }
    if (assimp_message.find("bad_alloc") != std::string_view::npos)
        return "the model claims to hold more than fits in memory";
    const std::string_view first_line = assimp_message.substr(0, assimp_message.find_first_of("\r\n"));
    return "cannot read the model: " + printable(first_line, 160);
}

// Formats made for CAD and printing stand their models on the xy plane.
UpAxis usual_up(std::string_view extension) {
    return extension == ".stl" || extension == ".3mf" || extension == ".amf" ? UpAxis::z : UpAxis::y;
}

// Counted through the nodes, because a small file can use one mesh many times.
void check_size(const std::string& name, const Rig& rig) {
    std::size_t triangles = 0;
    std::size_t vertices = 0;
    for (const Rig::Part& part : rig.parts()) {
        for (const aiFace& polygon : std::span{part.mesh->mFaces, part.mesh->mNumFaces}) {
            if (polygon.mNumIndices > max_polygon_corners) {
                throw InputError{
                    name, fmt::format("a face has more than the limit of {} corners", max_polygon_corners)};
            }
            triangles += std::max(polygon.mNumIndices, 2U) - 2;
        }
        vertices += part.mesh->mNumVertices;
        if (triangles > max_model_faces || vertices > max_mesh_vertices) {
            throw InputError{name, fmt::format("more than the limit of {} triangles or {} vertices",
                                               max_model_faces, max_mesh_vertices)};
        }
    }
    if (triangles == 0) throw InputError{name, no_faces};
}

// The file, and which of its vertices the model has. It lasts as long as the model's motion.
class Source : public std::enable_shared_from_this<Source> {
public:
    Source(const fs::path& name, Bytes contents, UpAxis up)
        : name_{name.string()}, up_{up}, files_{new ModelFiles{name, std::move(contents)}}, rig_{read()} {
        check_size(name_, rig_);
    }

    Mesh build_mesh(bool colours_are_linear, const Warn& warn) {
        SurfaceColours colours{*importer_.GetScene(), *files_, colours_are_linear, warn};
        const Vertices at = all_vertices(rig_, std::nullopt);
        const Vertices paths = path_marks(at.size());
        Mesh mesh;
        // Vertices are one if they are in one place and move together.
        std::map<std::array<double, 6>, std::uint32_t> indices;
        const auto index_of = [&](std::size_t i) {
            const auto [entry, is_new] = indices.try_emplace(
                {at[i].x, at[i].y, at[i].z, paths[i].x, paths[i].y, paths[i].z}, kept_.size());
            if (is_new) kept_.push_back(i);
            return entry->second;
        };

        std::size_t first = 0;
        for (const Rig::Part& part : rig_.parts()) {
            for (const aiFace& polygon : std::span{part.mesh->mFaces, part.mesh->mNumFaces}) {
                Vertices corners(polygon.mNumIndices);
                for (std::size_t i = 0; i < corners.size(); ++i) corners[i] = at[first + polygon.mIndices[i]];
                for (Face face : triangulate(corners)) {
                    for (std::uint32_t& corner : face) corner = polygon.mIndices[corner];
                    if (part.is_mirrored) std::ranges::reverse(face);
                    mesh.faces.push_back(
                        {index_of(first + face[0]), index_of(first + face[1]), index_of(first + face[2])});
                    mesh.colours.push_back(colours.of(*part.mesh, face));
                    if (const auto glow = colours.glow_of(*part.mesh, mesh.colours.back())) {
                        mesh.glows.resize(mesh.faces.size());
                        mesh.glows.back() = glow;
                    }
                }
            }
            first += part.mesh->mNumVertices;
        }
        if (!mesh.glows.empty()) mesh.glows.resize(mesh.faces.size());
        mesh.vertices = vertices(std::nullopt);
        return mesh;
    }

    [[nodiscard]] Vertices vertices(std::optional<double> phase) const { return vertices(rig_, phase); }

    [[nodiscard]] std::vector<ModelCamera> cameras(bool is_gltf) const {
        const aiScene& scene = *importer_.GetScene();
        std::vector<ModelCamera> cameras;
        for (const aiCamera* camera : std::span{scene.mCameras, scene.mNumCameras}) {
            const std::string_view node = camera->mName.C_Str();
            const std::shared_ptr<const Source> source = shared_from_this();
            const std::shared_ptr<const Rig> rig = rig_.leaves_out_motion_of(node)
                                                       ? std::make_shared<const Rig>(scene, node)
                                                       : std::shared_ptr<const Rig>{source, &rig_};
            ModelCamera& own = cameras.emplace_back();
            own.name = node;
            own.lens = lens_of(*camera, is_gltf);
            own.seconds = rig->keyed_seconds();
            own.viewpoint = [=](double phase) {
                const auto [eye, axes] = viewpoint_of(*camera, *rig, rig->keyed_phase(phase));
                return Viewpoint{
                    source->upright(eye),
                    {source->upright(axes[0]), source->upright(axes[1]), source->upright(axes[2])}};
            };
            if (rig->moves_parts())
                own.motion = [=](double phase) {
                    return Pose{0, source->vertices(*rig, rig->keyed_phase(phase))};
                };
        }
        return cameras;
    }

    [[nodiscard]] bool is_animated() const { return rig_.is_animated(); }
    [[nodiscard]] const ModelFiles& files() const { return *files_; }

private:
    const aiScene& read() {
        importer_.SetIOHandler(files_);
        const CrashGuard guard{"tribeam: " + printable(name_, 200) +
                               ": cannot read the model: it is nested too deeply, or damaged"};
        const aiScene* scene = importer_.ReadFile(name_, aiProcess_ValidateDataStructure);
        if (scene == nullptr) throw InputError{name_, explain(importer_.GetErrorString())};
        return *scene;
    }

    [[nodiscard]] glm::dvec3 upright(const glm::dvec3& point) const {
        return up_ == UpAxis::z ? glm::dvec3{point.x, point.z, -point.y} : point;
    }

    [[nodiscard]] Vertices vertices(const Rig& rig, std::optional<double> phase) const {
        const Vertices all = all_vertices(rig, phase);
        Vertices kept(kept_.size());
        std::ranges::transform(kept_, kept.begin(), [&](std::size_t i) { return all[i]; });
        return kept;
    }

    [[nodiscard]] Vertices all_vertices(const Rig& rig, std::optional<double> phase) const {
        Vertices all = rig.vertices(phase);
        for (glm::dvec3& vertex : all) {
            if (!std::isfinite(glm::dot(vertex, vertex))) {
                throw InputError{name_, "a vertex has a coordinate that is NaN or infinite"};
            }
            vertex = upright(vertex);
        }
        return all;
    }

    // For each vertex, a blend of its places through the animation.
    [[nodiscard]] Vertices path_marks(std::size_t count) const {
        constexpr int moments = 13;
        Vertices marks(count);
        for (int moment = 0; moment <= moments && is_animated(); ++moment) {
            const Vertices all = all_vertices(rig_, static_cast<double>(moment) / moments);
            for (std::size_t i = 0; i < count; ++i) marks[i] += all[i] * std::sqrt(moment + 2.0);
        }
        return marks;
    }

    std::string name_;
    UpAxis up_;
    Assimp::Importer importer_;
    ModelFiles* files_;  // the importer owns it
    Rig rig_;
    std::vector<std::size_t> kept_;
};

}  // namespace

bool is_mesh_file(const fs::path& path) {
    return path.has_extension() && Assimp::Importer{}.IsExtensionSupported(lower_case_extension(path));
}

Model read_mesh(const fs::path& path, std::optional<UpAxis> up, const Warn& warn) {
    return parse_mesh(path, read_file(path, max_mesh_bytes), up, warn);
}

Model parse_mesh(const fs::path& name, Bytes contents, std::optional<UpAxis> up, const Warn& warn) {
    if (contents.empty()) throw InputError{name.string(), "the file is empty"};
    const std::string extension = lower_case_extension(name);
    const Warn warn_of_file = [&](const std::string& message) { warn(name.string() + ": " + message); };
    const auto source = std::make_shared<Source>(name, std::move(contents), up.value_or(usual_up(extension)));

    const bool is_gltf = extension == ".gltf" || extension == ".glb";
    Model model{name.string(), {source->build_mesh(is_gltf, warn_of_file)}};
    model.cameras = source->cameras(is_gltf);
    if (source->is_animated())
        model.motion = [source](double phase) { return Pose{0, source->vertices(phase)}; };
    model.files = source->files().found();
    if (area_of(model.meshes.front()) == 0)
        throw InputError{model.source, "the model has no size: no face has an area"};
    for (const std::string& missing : source->files().missing()) {
        warn_of_file(fmt::format("cannot find {}, so its colours are left out", printable(missing, 80)));
    }
    return model;
}

}  // namespace tribeam
