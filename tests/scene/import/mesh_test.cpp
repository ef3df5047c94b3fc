#include <bit>
#include <numbers>
#include <random>

#include "scene/import/polygon.hpp"
#include "scene/import/samples.hpp"
#include "scene/models.hpp"
#include "scene/refusal.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

using namespace std::string_literals;

constexpr std::string_view two_faces = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 9\n";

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
    const Mesh mesh = mesh_from("a.obj", "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 4 0\nf 1 2 3 4\n");
    CHECK(mesh.faces.size() == 2);
    CHECK(area_of(mesh) == Approx(6));
}

TEST_CASE("Random stars in any plane keep their area, with corners in line and repeated") {
    std::mt19937 random{Catch::rngSeed()};
    for (int trial = 0; trial < 300; ++trial) {
        const int points = 4 + static_cast<int>(random() % 30);
        const glm::dvec3 across = glm::normalize(glm::dvec3{1, random() % 5, 0});
        const glm::dvec3 up{0, 0, random() % 2 == 0 ? 1 : -1};
        Vertices outline;
        for (int i = 0; i < points; ++i) {
            const double angle = 2 * std::numbers::pi * i / points;
            const glm::dvec3 point = (across * std::cos(angle) + up * std::sin(angle)) * (1.0 + random() % 9);
            if (i > 0 && random() % 4 == 0) outline.push_back((outline.back() + point) / 2.0);
            outline.insert(outline.end(), random() % 8 == 0 ? 2 : 1, point);
        }
        double area = 0;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            area += glm::length(glm::cross(outline[i], outline[(i + 1) % outline.size()])) / 2;
        }
        const Mesh mesh{outline, triangulate(outline), {}};
        CAPTURE(trial);
        REQUIRE(mesh.faces.size() == outline.size() - 2);
        REQUIRE(area_of(mesh) == Approx(area));
    }
}

TEST_CASE("A polygon that crosses itself still gives its share of triangles") {
    CHECK(triangulate({{0, 0, 0}, {1, 1, 0}, {1, 0, 0}, {0, 1, 0}}).size() == 2);
}

TEST_CASE("A binary STL whose header starts with 'solid' is read, and stood upright unless told otherwise") {
    Bytes stl{'s', 'o', 'l', 'i', 'd', ' '};
    stl.resize(684);
    stl[80] = 12;
    const std::array<float, 9> corners{0, 0, 0, 1, 2, 0, 0, 0, 3};
    for (int i = 0; i < 12; ++i) {
        std::ranges::copy(std::bit_cast<std::array<std::uint8_t, 36>>(corners),
                          stl.begin() + 84 + 50 * i + 12);
    }
    const Mesh mesh = parse_mesh("a.STL", stl, std::nullopt, no_warning).meshes.front();
    CHECK(mesh.faces.size() == 12);
    CHECK(mesh.vertices == Vertices{{0, 0, 0}, {1, 0, -2}, {0, 3, 0}});
    CHECK(parse_mesh("a.STL", stl, UpAxis::y, no_warning).meshes.front().vertices.back() ==
          glm::dvec3{0, 0, 3});
}

TEST_CASE("Each face has its material's colour") {
    const ScratchFolder folder;
    std::ignore = folder.write("a.mtl", "\xEF\xBB\xBFnewmtl red\nKd 1 0 0\nnewmtl green\nKd 0 1 0\n");
    const auto file = folder.write(
        "a.obj", "mtllib A.MTL\n"s.append(two_faces) + "usemtl green\nf 1 2 3\nusemtl red\nf 1 2 4\n");
    const Model model = read_model(file, {}, no_warning);
    CHECK(model.meshes.front().colours == Vertices{{0, 1, 0}, {1, 0, 0}});
    CHECK(model.files == std::vector{folder / "a.mtl", file});
}

TEST_CASE("A face has the mean of its vertices' colours, whatever their alpha") {
    const Mesh mesh =
        mesh_from("a.ply",
                  "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
                  "property float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n"
                  "property uchar alpha\nelement face 1\nproperty list uchar int vertex_indices\n"
                  "end_header\n0 0 0 255 0 0 0\n1 0 0 255 0 0 0\n0 1 0 255 255 0 0\n3 0 1 2\n");
    CHECK(glm::distance(mesh.colours.at(0), {1, 1.0 / 3, 0}) < 1e-6);
}

TEST_CASE("A face has its texture's colour, found beside the model if its folder is another machine's") {
    const ScratchFolder folder;
    std::ignore = folder.write("t.ppm", "P6 1 2 255\n\xff\x00\x00\x00\x00\xff"s);  // red above blue
    std::ignore = folder.write("a.mtl", "newmtl m\nKd 1 1 1\nmap_Kd C:\\art\\T.ppm\n");
    const auto file = folder.write("a.obj", "mtllib a.mtl\nusemtl m\n"s.append(two_faces) +
                                                "vt 0 0.9\nvt 0 -0.9\nf 1/1 2/1 3/1\nf 1/2 2/2 4/2\n");
    CHECK(read_model(file, {}, no_warning).meshes.front().colours == Vertices{{1, 0, 0}, {0, 0, 1}});
}

TEST_CASE("A missing or unreadable MTL or texture is one warning") {
    const auto [mtl, warning] = GENERATE(table<std::string, std::string>({
        {"gone.mtl", "cannot find gone.mtl"},
        {"lost.mtl", "cannot find gone.png"},
        {"bad.mtl", "texture bad.mtl is left out"},
    }));
    const ScratchFolder folder;
    std::ignore = folder.write("lost.mtl", "newmtl m\nmap_Kd gone.png\n");
    std::ignore = folder.write("bad.mtl", "newmtl m\nmap_Kd bad.mtl\n");
    Warnings warnings;
    read_model(folder.write("a.obj", ("mtllib " + mtl + "\nusemtl m\n").append(two_faces) + "f 1 2 3\n"), {},
               warnings.warn);
    CHECK_THAT(warnings.text, Catch::Matches(".*a.obj: " + warning + ".*\n"));
}

TEST_CASE("A mesh that cannot be drawn is refused with the cause") {
    CHECK(model_refusal("a.obj", "") == "a.obj: the file is empty");
    CHECK(model_refusal("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n") ==
          "a.obj: found no faces in the model");
    CHECK(model_refusal("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n") == "a.obj: found no faces in the model");
    CHECK(model_refusal("a.obj", "v 1 1 1\nv 1 1 1\nv 1 1 1\nf 1 2 3\n") ==
          "a.obj: the model has no size: no face has an area");
    CHECK(model_refusal("a.obj", "v nan 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n") ==
          "a.obj: a vertex has a coordinate that is NaN or infinite");
    CHECK(model_refusal("a.ply", "ply\nformat ascii 1.0\nelement vertex 3\n") ==
          "a.ply: the PLY header has no end_header line");
    CHECK(model_refusal("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n") ==
          "a.obj:4: a face uses vertex 9, but there are only 3");
}

TEST_CASE("Public meshes have their published triangle counts and areas") {
    const auto folder = shared_file("meshes");
    if (!folder) return;
    const auto [name, triangles, area] = GENERATE(from_range(public_meshes));
    CAPTURE(name);
    const Mesh mesh = read_model(*folder / name, {}, Warnings{}.warn).meshes.front();
    CHECK(mesh.faces.size() == triangles);
    CHECK(area_of(mesh) == Approx(area).epsilon(0.001));
}

}  // namespace
}  // namespace tribeam::test
