// What the tables of a PLY file mean.

#include <algorithm>

#include "scene/import/formats/formats.hpp"
#include "scene/import/formats/ply_tables.hpp"

namespace tribeam {
namespace {

// One for each row, or none.
std::vector<glm::vec4> ply_tints(const PlyTable& table) {
    const PlyColumn* red = table.column({"red", "r", "diffuse_red"});
    const PlyColumn* green = table.column({"green", "g", "diffuse_green"});
    const PlyColumn* blue = table.column({"blue", "b", "diffuse_blue"});
    if (red == nullptr || green == nullptr || blue == nullptr) return {};
    std::vector<glm::vec4> tints(table.rows);
    float brightest = 0;
    for (std::size_t i = 0; i < tints.size(); ++i) {
        tints[i] = {red->values[i], green->values[i], blue->values[i], 1};
        brightest = std::max({brightest, tints[i].r, tints[i].g, tints[i].b});
    }
    if (red->type.kind != PlyType::Kind::real) {
        for (glm::vec4& tint : tints) tint /= brightest > UINT8_MAX ? UINT16_MAX : UINT8_MAX;
    }
    settle_tints(tints);
    return tints;
}

class PlyReader {
public:
    explicit PlyReader(ModelFiles& files) : files_{files} {}

    ModelContents read() && {
        Vertices vertices = read_vertices();
        read_finishes();
        // MeshLab can write both kinds of colour, and fills the kind that is not in use with one value.
        const auto is_white = [](const glm::vec4& tint) { return glm::vec3{tint} == glm::vec3{1}; };
        if (std::ranges::adjacent_find(vertex_tints_, std::not_equal_to{}) != vertex_tints_.end() ||
            (!vertex_tints_.empty() && std::ranges::all_of(face_tints_, is_white)))
            face_tints_.clear();
        read_faces();
        read_strips();
        if (face_tints_.empty()) surface_.tints = surface_.at_corners(vertex_tints_);
        if (corner_uvs_ == nullptr) surface_.uvs = surface_.at_corners(vertex_uvs());
        if (!surface_.tints.empty()) surface_.tints.resize(surface_.corners.size(), glm::vec4{1});
        if (!surface_.uvs.empty()) surface_.uvs.resize(surface_.corners.size());
        return single_shape(vertices, std::move(surface_), std::move(finishes_));
    }

private:
    [[nodiscard]] Vertices read_vertices() const {
        if (vertex_.column({"x"}) == nullptr) throw files_.fault("the PLY header gives the vertices no x");
        Vertices vertices(vertex_.rows, glm::dvec3{0});
        for (int axis = 0; const std::string_view name : {"x", "y", "z"}) {
            const PlyColumn* column = vertex_.column({name});
            for (std::size_t i = 0; column != nullptr && i < vertices.size(); ++i)
                vertices[i][axis] = column->values[i];
            ++axis;
        }
        return vertices;
    }

    [[nodiscard]] std::vector<glm::vec2> vertex_uvs() const {
        const PlyColumn* u = vertex_.column({"u", "s", "tx", "texture_u", "texture_s"});
        const PlyColumn* v = vertex_.column({"v", "t", "ty", "texture_v", "texture_t"});
        std::vector<glm::vec2> uvs(u != nullptr && v != nullptr ? vertex_.rows : 0);
        for (std::size_t i = 0; i < uvs.size(); ++i) uvs[i] = {u->values[i], v->values[i]};
        return uvs;
    }

    // A face picks one of the textures, or else one of the materials.
    void read_finishes() {
        for (const std::string& name : ply_.textures) finishes_.push_back({.texture = TextureMap{name}});
        finish_numbers_ = face_.column({finishes_.empty() ? "material_index" : "texnumber"});
        if (finishes_.empty()) {
            for (const glm::vec4& colour : ply_tints(ply_.table("material"))) finishes_.push_back({colour});
        }
        finishes_.emplace_back();  // for a face that picks none
    }

    [[nodiscard]] std::size_t finish_of(std::size_t face) const {
        const double number = finish_numbers_ == nullptr ? 0 : finish_numbers_->values[face];
        return number >= 0 && number < finishes_.size() ? static_cast<std::size_t>(number)
                                                        : finishes_.size() - 1;
    }

    [[nodiscard]] const PlyColumn& indices_in(const PlyTable& table) const {
        const PlyColumn* indices = table.list({"vertex_indices", "vertex_index"});
        if (indices == nullptr) throw files_.fault("the PLY header gives the faces no vertex_indices");
        return *indices;
    }

    void add_corner(double vertex) {
        if (!(vertex >= 0 && vertex < vertex_.rows)) throw files_.fault(no_such_vertex(vertex, vertex_.rows));
        surface_.corners.push_back(static_cast<std::uint32_t>(vertex));
    }

    void read_faces() {
        if (face_.rows == 0) return;
        const PlyColumn& indices = indices_in(face_);
        for (std::size_t face = 0; face < face_.rows; ++face) {
            const std::span<const double> uvs =
                corner_uvs_ == nullptr ? std::span<double>{} : corner_uvs_->cell(face);
            for (std::size_t u = 0; const double vertex : indices.cell(face)) {
                add_corner(vertex);
                if (!face_tints_.empty()) surface_.tints.push_back(face_tints_[face]);
                if (corner_uvs_ != nullptr)
                    surface_.uvs.push_back(u + 1 < uvs.size() ? glm::vec2{uvs[u], uvs[u + 1]} : glm::vec2{0});
                u += 2;
            }
            surface_.end_polygon(finish_of(face), files_);
        }
    }

    // An index of -1 starts a new strip.
    void read_strips() {
        const PlyTable& strips = ply_.table("tristrips");
        for (std::size_t row = 0; row < strips.rows; ++row) {
            const std::span<const double> indices = indices_in(strips).cell(row);
            for (std::size_t i = 0, start = 0; i < indices.size(); ++i) {
                if (indices[i] == -1) start = i + 1;
                if (i < start + 2) continue;
                for (const std::size_t corner : strip_triangle(i - start - 2))
                    add_corner(indices[start + corner]);
                surface_.end_polygon(0, files_);
            }
        }
    }

    ModelFiles& files_;
    PlyTables ply_ = read_ply_tables(files_);
    const PlyTable& vertex_ = ply_.table("vertex");
    const PlyTable& face_ = ply_.table("face");
    const PlyColumn* corner_uvs_ = face_.list({"texcoord"});
    const PlyColumn* finish_numbers_ = nullptr;
    std::vector<glm::vec4> vertex_tints_ = ply_tints(vertex_);
    std::vector<glm::vec4> face_tints_ = ply_tints(face_);
    std::vector<Finish> finishes_;
    Surface surface_;
};

}  // namespace

ModelContents read_ply(ModelFiles& files) {
    return PlyReader{files}.read();
}

}  // namespace tribeam
