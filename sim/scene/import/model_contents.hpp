#pragma once

// What the reader of any format makes of a file.

#include <filesystem>
#include <glm/mat3x2.hpp>
#include <map>

#include "scene/import/model_files.hpp"
#include "scene/import/rigging.hpp"

namespace tribeam {

inline constexpr const char* no_faces = "found no faces in the model";
inline constexpr const char* more_than_promised =
    "the file holds more than its header says; the rest is left out";
std::string no_such_vertex(double vertex, std::size_t vertices);

struct TextureMap {
    enum class Wrap : std::uint8_t { repeat, clamp, mirror };

    std::string image;               // one of the model's own images, or else a file's name
    std::filesystem::path folder{};  // where to look for that file first, if not in the model's folder
    Wrap wrap_u = Wrap::repeat;
    Wrap wrap_v = Wrap::repeat;
    // From a corner's (u, v, 1) to the image, which runs from 0 to 1 each way.
    glm::mat3x2 placement{1};
    bool v_runs_down = false;  // as in glTF. Other formats start at the bottom
};

struct Finish {
    enum class Alpha : std::uint8_t { ignored, mask, blend };

    // The grey of faces that have no colour.
    static constexpr glm::vec4 grey{0.6F, 0.6F, 0.6F, 1};

    glm::vec4 colour{1};
    std::optional<TextureMap> texture{};
    glm::vec3 emitted{0};
    std::optional<TextureMap> emitted_texture{};
    bool is_unlit = false;
    Alpha alpha = Alpha::ignored;
    double alpha_cutoff = 0;  // a mask shows nothing below this
};

// The faces of one shape.
struct Surface {
    struct Polygon {
        std::size_t first_corner = 0;
        std::size_t end_corner = 0;
        std::size_t finish = 0;
    };

    std::vector<std::uint32_t> corners;  // the shape's vertex at each corner, polygon after polygon
    // Each of these is empty, or has an entry for each corner.
    std::vector<glm::vec4> tints;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec2> emitted_uvs;  // `uvs` serve if this is empty

    std::vector<Polygon> polygons;
    std::size_t triangles = 0;

    // Makes a polygon of the corners since the last one. Throws InputError past a limit.
    void end_polygon(std::size_t finish, const ModelFiles& files);
    // Gives each corner its vertex's entry.
    template <typename Value>
    [[nodiscard]] std::vector<Value> at_corners(const std::vector<Value>& at_vertices) const {
        std::vector<Value> values(at_vertices.empty() ? 0 : corners.size());
        for (std::size_t i = 0; i < values.size(); ++i) values[i] = at_vertices[corners[i]];
        return values;
    }
};

// Every index in it is in range: the reader has seen to that.
struct ModelContents {
    Rigging rigging;
    std::vector<Surface> surfaces;  // one for each of the rigging's shapes
    std::vector<Finish> finishes;
    std::map<std::string, Bytes> images;  // those that are inside the model's file, still encoded
    bool is_linear = false;               // glTF's colours are in linear light. Others are taken as sRGB
    glm::dvec3 origin{0};                 // to be added to every vertex
};

// The places in a strip of its nth triangle's corners. All its triangles are wound the same way.
inline std::array<std::size_t, 3> strip_triangle(std::size_t n) {
    return {n, n + 1 + n % 2, n + 2 - n % 2};
}

// For a format that has no nodes.
ModelContents single_shape(const Vertices& vertices, Surface surface, std::vector<Finish> finishes);

// Stands among the tints for a vertex or a face that has no colour of its own.
inline constexpr glm::vec4 no_tint{0};

// Brings tints that were written from 0 to 255 down to 0 to 1, and turns `no_tint` into a plain colour.
void settle_tints(std::vector<glm::vec4>& tints, const glm::vec4& plain = glm::vec4{1});

// Throws InputError past a limit.
void check_model_size(std::size_t triangles, std::size_t vertices, const ModelFiles& files);

}  // namespace tribeam
