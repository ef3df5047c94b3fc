#include <algorithm>
#include <bit>
#include <catch2/catch.hpp>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <set>

#include "refusal.hpp"
#include "scene/mesh_animator.hpp"
#include "scene/mesh_reader.hpp"
#include "scene/paint_order.hpp"
#include "scene/shading.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

using Order = std::vector<std::int32_t>;
using Inks = std::array<std::uint8_t, 4>;

Mesh mesh_from(const std::string& name, std::string_view text) {
    return read_mesh(name, Bytes(text.begin(), text.end()));
}

std::string refusal_of(const std::string& name, std::string_view text) {
    return refusal([](const auto& file) { read_mesh(file); }, ScratchFolder{}.write(name, text));
}

double area_of(const Mesh& mesh) {
    double area = 0;
    for (const auto& [a, b, c] : mesh.faces) {
        const auto& at = mesh.vertices;
        area += glm::length(glm::cross(at[b] - at[a], at[c] - at[a])) / 2;
    }
    return area;
}

// Wound anticlockwise from outside.
Mesh cube() {
    return mesh_from("cube.obj",
                     "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n"
                     "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n");
}

// The pens of 256 rows under the tight rule, written apart from the library's own rasteriser.
using Picture = std::vector<std::string>;

Picture paint(const Frame& frame) {
    Picture picture(256, std::string(256, '0'));
    for (Triangle triangle : frame) {
        std::ranges::stable_sort(triangle.corners, {}, &Point::y);
        const auto [p1, p2, p3] = triangle.corners;
        for (int y = p1.y; y < p3.y; ++y) {
            const auto walk = [y](Point from, Point to) {
                const int shift = (y - from.y) * std::abs(to.x - from.x) / (to.y - from.y);
                return to.x < from.x ? from.x - shift : from.x + shift;
            };
            const int a = walk(p1, p3);
            const int b = y < p2.y ? walk(p1, p2) : walk(p2, p3);
            for (int x = std::min(a, b); x < std::max(a, b); ++x) {
                picture[y][x] = '0' + ((x + y) % 2 == 0 ? triangle.pen : triangle.pen2);
            }
        }
    }
    return picture;
}

std::vector<Picture> film(Mesh mesh, int steps) {
    std::vector<Picture> pictures;
    for (const Frame& frame : MeshAnimator{std::move(mesh)}.animate(steps).frames) {
        pictures.push_back(paint(frame));
    }
    return pictures;
}

int differences(const std::vector<Picture>& a, const std::vector<Picture>& b) {
    int count = 0;
    for (std::size_t step = 0; step < a.size(); ++step) {
        for (int pixel = 0; pixel < 256 * 256; ++pixel) {
            count += a[step][pixel / 256][pixel % 256] != b.at(step)[pixel / 256][pixel % 256] ? 1 : 0;
        }
    }
    return count;
}

Facet facet(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
    const glm::dvec3 normal = glm::normalize(glm::cross(b - a, c - a));
    return {{a, b, c}, normal.z > 0 ? normal : -normal};
}

TEST_CASE("A byte order mark does not cost an OBJ its first vertex") {
    const Mesh mesh = mesh_from("a.obj", "\xEF\xBB\xBFv 0 0 0\nv\t2\t0\t0\nv 0 2 0\nf 1 2 3\n");
    CHECK(mesh.faces.size() == 1);
    CHECK(area_of(mesh) == Approx(2));
}

TEST_CASE("Indented and continued lines of an OBJ count like any others") {
    CHECK(area_of(mesh_from("a.obj", "v 0 0 0\n  v 2 0 0\n\tv 0 2 0\nv 9 9 9\n f 1 2\\\r\n 3\n")) ==
          Approx(2));
}

TEST_CASE("Lines and points among a mesh's faces are left out") {
    const Mesh mesh =
        mesh_from("a.obj", "v 0 0 0\nv 2 0 0\nv 0 2 0\nv 9 9 9\ng a\nf 1 2 3\nl 1 4\ng b\ng c\np 4\n");
    CHECK(mesh.faces.size() == 1);
    CHECK(mesh.vertices.size() == 3);
}

TEST_CASE("A concave polygon is split inside its outline") {
    CHECK(area_of(mesh_from("a.obj", "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 4 0\nf 1 2 3 4\n")) == Approx(6));
}

TEST_CASE("A binary STL whose header starts with 'solid' is read, and stood upright") {
    Bytes stl{'s', 'o', 'l', 'i', 'd', ' '};
    stl.resize(84 + 50);
    stl[80] = 1;
    const std::array<float, 9> corners{0, 0, 0, 1, 2, 0, 0, 0, 3};
    std::ranges::copy(std::bit_cast<std::array<std::uint8_t, 36>>(corners), stl.begin() + 84 + 12);
    CHECK(read_mesh("a.STL", stl).vertices == std::vector<glm::dvec3>{{0, 0, 0}, {1, 0, -2}, {0, 3, 0}});
}

TEST_CASE("A mesh takes the colour of the material that covers most of it") {
    const ScratchFolder folder;
    std::ignore = folder.write("a.mtl", "\xEF\xBB\xBFnewmtl red\nKd 1 0 0\nnewmtl green\nKd 0 1 0\n");
    const Mesh mesh = read_mesh(folder.write("a.obj",
                                             "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 9\n"
                                             "usemtl green\nf 1 2 3\nf 3 2 1\nusemtl red\nf 1 2 4\n"));
    CHECK(mesh.colour == glm::dvec3{1, 0, 0});
}

TEST_CASE("A mesh that cannot be drawn is refused with the cause") {
    CHECK(refusal_of("a.obj", "") == "a.obj: the file is empty");
    CHECK(refusal_of("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n") ==
          "a.obj: found no faces in the model");
    CHECK(refusal_of("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n") == "a.obj: found no faces in the model");
    CHECK(refusal_of("a.obj", "v 1 1 1\nv 1 1 1\nv 1 1 1\nf 1 2 3\n") ==
          "a.obj: the model has no size: no face has an area");
    CHECK(refusal_of("a.obj", "v nan 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n") ==
          "a.obj: a vertex has a coordinate that is NaN or infinite");
    CHECK(refusal_of("a.ply", "ply\nformat ascii 1.0\nelement vertex 3\n") ==
          "a.ply: the PLY header has no end_header line");
    CHECK_THAT(refusal_of("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"),
               Catch::Matches("a.obj: cannot read the model: [ -~]+"));
}

TEST_CASE("Public meshes have their published triangle counts and areas") {
    const auto folder = shared_file("meshes");
    if (!folder) return;
    const auto [name, triangles, area] = GENERATE(table<std::string, std::size_t, double>({
        {"hex_forest.gltf.glb", 56, 13.70002},
        {"Barrel_A.gltf", 384, 4.81160},
        {"Barrel_A.obj", 384, 4.81160},
        {"cube.obj", 12, 24},
        {"negative_indices.obj", 12, 24},
        {"multibody.stl", 32, 0.367239},
        {"angle_block.STL", 704, 9.38734},
        {"teapot.stl", 894, 4941.370},
        {"reference.ply", 1610, 39159.77},
        {"suzanne.ply", 968, 12.465},
        {"nested.glb", 36, 8.67720},
        {"AnimatedMorphCube.gltf", 12, 24},
    }));
    CAPTURE(name);
    const Mesh mesh = read_mesh(*folder / name);
    CHECK(mesh.faces.size() == triangles);
    CHECK(area_of(mesh) == Approx(area).epsilon(0.001));
}

TEST_CASE("Only a closed shell wound one way has a hidden side") {
    Mesh mesh = cube();
    VisibleSide expected = VisibleSide::both;
    SECTION("outwards") {
        expected = VisibleSide::anticlockwise;
    }
    SECTION("mirrored") {
        for (glm::dvec3& vertex : mesh.vertices) vertex.x = -vertex.x;
        expected = VisibleSide::clockwise;
    }
    SECTION("open") {
        mesh.faces.pop_back();
    }
    SECTION("mixed") {
        std::ranges::reverse(mesh.faces[3]);
    }
    CHECK(visible_sides(mesh) == std::vector(mesh.faces.size(), expected));
}

TEST_CASE("Winding makes no difference to the pictures") {
    const std::size_t stride = GENERATE(1, 2, 5);
    Mesh rewound = cube();
    for (std::size_t i = 0; i < rewound.faces.size(); i += stride) std::ranges::reverse(rewound.faces[i]);
    CHECK(differences(film(rewound, 16), film(cube(), 16)) == 0);
}

TEST_CASE("An open surface shows from both sides") {
    const Scene scene = MeshAnimator{mesh_from("a.obj", "v 0 0 0\nv 2 0 0\nv 1 2 0\nf 1 2 3\n")}.animate(2);
    CHECK(scene.frames.at(0).size() == 1);
    CHECK(scene.frames.at(1).size() == 1);
}

TEST_CASE("No background shows through a turning cube") {
    int cracked_rows = 0;
    for (const Picture& picture : film(cube(), 61)) {
        REQUIRE(picture[128][128] != '0');
        cracked_rows += std::ranges::count_if(picture, [](const std::string& row) {
            const std::size_t first = row.find_first_not_of('0');
            return first != std::string::npos && row.find('0', first) < row.find_last_not_of('0');
        });
    }
    CHECK(cracked_rows == 0);
}

TEST_CASE("A cube shows three faces in three shades") {
    const Frame frame = MeshAnimator{cube()}.animate(1).frames.at(0);
    std::set<std::pair<int, int>> shades;
    for (const Triangle& triangle : frame) shades.emplace(triangle.pen, triangle.pen2);
    CHECK(frame.size() == 6);
    CHECK(shades == std::set<std::pair<int, int>>{{1, 1}, {2, 2}, {2, 3}});
}

TEST_CASE("A model of any size, shape and place is centred and reaches 120 pixels over a turn") {
    const auto size = GENERATE(glm::dvec3{1e-6}, glm::dvec3{1, 50, 1}, glm::dvec3{9e5, 1e4, 2e5});
    Mesh mesh = cube();
    mesh.vertices[0] = {0.5, -1, 0.5};  // a point below, so that the middle of its box is off centre
    for (glm::dvec3& vertex : mesh.vertices) vertex = (vertex + 40.0) * size;

    const Turntable turntable{mesh.vertices};
    glm::dvec3 low{0};
    glm::dvec3 high{0};
    for (int degrees = 0; degrees < 360; ++degrees) {
        for (const glm::dvec3& vertex : turntable.pose(degrees / 360.0)) {
            low = glm::min(low, vertex);
            high = glm::max(high, vertex);
        }
    }
    CHECK(std::max(high.x, high.y) == Approx(120).margin(0.1));
    CHECK(low.x == Approx(-high.x).margin(0.1));
    CHECK(low.y == Approx(-high.y).margin(0.1));
}

TEST_CASE("The steps divide one turn evenly, so the loop joins") {
    const MeshAnimator animator{read_mesh(project_file("examples/firs.obj"))};
    const std::vector<Frame> three = animator.animate(3).frames;
    const std::vector<Frame> six = animator.animate(6).frames;
    CHECK(three == std::vector{six.at(0), six.at(2), six.at(4)});
    CHECK(six.at(5) != six.at(0));

    const Turntable turntable{cube().vertices};
    CHECK(glm::distance(turntable.pose(1)[0], turntable.pose(0)[0]) < 1e-9);
    CHECK(glm::distance(turntable.pose(0.5)[0], turntable.pose(0)[0]) > 100);
}

const Facet ground = facet({-100, -50, 100}, {100, -50, 100}, {0, 50, -100});

TEST_CASE("A small face is painted after the large one it stands on, though its centre is farther") {
    const Facet tree = facet({-10, 25, -50}, {10, 25, -50}, {0, 70, -40});
    CHECK(paint_order(std::vector{tree, ground}) == Order{1, 0});
    CHECK(paint_order(std::vector{ground, tree}) == Order{0, 1});
}

TEST_CASE("Of two faces in one plane the later shows") {
    const Facet decal = facet({-10, 10.4, -20.8}, {10, 10.4, -20.8}, {0, 30.4, -60.8});
    CHECK(paint_order(std::vector{ground, decal}) == Order{0, 1});
    CHECK(paint_order(std::vector{decal, ground}) == Order{1});
}

TEST_CASE("Faces that are covered or paint nothing are dropped") {
    const Facet buried = facet({-10, 0, -90}, {10, 0, -90}, {0, 20, -90});
    const Facet speck = facet({110, 0, 0}, {119, 0, 0}, {115, 0.3, 0});
    CHECK(paint_order(std::vector{buried, ground, speck}) == Order{1});
}

TEST_CASE("Of two faces that cross, the one that shows more of the overlap is painted last") {
    const Facet wall = facet({-100, -100, 0}, {100, -100, 0}, {0, 100, 0});
    const Facet mostly_before = facet({-30, -50, 20}, {30, -50, 20}, {0, 50, -8});
    const Facet mostly_behind = facet({-30, -50, -20}, {30, -50, -20}, {0, 50, 8});
    CHECK(paint_order(std::vector{mostly_before, wall}) == Order{1, 0});
    CHECK(paint_order(std::vector{wall, mostly_behind}) == Order{1, 0});
}

TEST_CASE("Inks follow the material's hue, and greys get blues") {
    CHECK(inks_for({0.6, 0.1, 0.1}) == Inks{0, 3, 6, 16});
    CHECK(inks_for({0.4, 0.25, 0.1}) == Inks{0, 3, 15, 25});
    CHECK(inks_for({0, 0.02, 0}) == Inks{0, 9, 18, 25});
    CHECK(inks_for({0.62, 0.6, 0.6}) == Inks{0, 2, 11, 23});
    CHECK(inks_for({0, 0, 0}) == Inks{0, 2, 11, 23});
}

}  // namespace
}  // namespace tribeam::test
