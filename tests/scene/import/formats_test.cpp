// The formats other than glTF 2.0, in the forms that programs and people write them.

#include <algorithm>
#include <bit>

#include "base/letter_case.hpp"
#include "base/text.hpp"
#include "scene/import/samples.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;

// Each of these is one triangle with an area of 3.
const std::string obj_triangle = "v 0 0 0\nv 2 0 0\nv 0 3 0\nf 1 2 3\n";
const std::string stl_triangle =
    "solid my vertex\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 3 0\n"
    "endloop\nendfacet\nendsolid my vertex\n";
const std::string ply_vertices = "element vertex 3\nproperty float x\nproperty float y\nproperty float z\n";
const std::string ply_faces = "element face 1\nproperty list uchar int vertex_indices\n";
const std::string ply_corners = "end_header\n0 0 0\n2 0 0\n0 3 0\n";
const std::string ply_start = "ply\nformat ascii 1.0\n" + ply_vertices;
const std::string ply_triangle = ply_start + ply_faces + ply_corners + "3 0 1 2\n";
const std::string off_triangle = "OFF\n3 1 0\n0 0 0\n2 0 0\n0 3 0\n3 0 1 2\n";

double area_read(const std::string& name, std::string_view text) {
    return area_of(mesh_from(name, text));
}

template <typename Value>
std::string bytes_of(std::initializer_list<Value> values, bool is_big_endian = false) {
    std::string text;
    for (const Value value : values) {
        auto bytes = std::bit_cast<std::array<char, sizeof value>>(value);
        if (is_big_endian) std::ranges::reverse(bytes);
        text.append(bytes.data(), bytes.size());
    }
    return text;
}

TEST_CASE("A text model reads the same in any encoding, letter case and spacing") {
    const auto [name, text] = GENERATE(table<std::string, std::string>({{"a.obj", obj_triangle},
                                                                        {"a.stl", stl_triangle},
                                                                        {"a.ply", ply_triangle},
                                                                        {"a.off", off_triangle},
                                                                        {"a.raw", "0 0 0 2 0 0 0 3 0\n"}}));
    std::string utf16 = "\xFF\xFE";
    for (const char c : text) utf16 += {c, '\0'};
    for (const std::string& form :
         {utf16, "\xEF\xBB\xBF" + text, in_upper_case(text), replaced(text, "\n", "\r\n"),
          replaced(text, "\n", "\r"), replaced(text, "\n", " \n\n\t"), replaced(text, " ", "\xC2\xA0"),
          replaced(text, "2 0 0", "+.2e1 0,0 -.0"), replaced(text, "0 3 0\n", "0 3 0 # the top\n"),
          text.substr(0, text.size() - 1)}) {
        CAPTURE(name, form);
        CHECK(area_read(name, form) == Approx(3));
    }
}

TEST_CASE("An OBJ's numbers may start with their point, and its lines may have comments and RGBA") {
    CHECK(area_of(read_sample("bare-point.obj").meshes[0]) == Approx(2));
    CHECK(read_sample("bare-point.obj").meshes[0].vertices ==
          read_sample("bare-point-plain.obj").meshes[0].vertices);
    CHECK(area_read("a.obj", "f 1 2 3 # base\nv 0 0 0 1\nv 2 0 0 # joins 1 and 3\nv 0 3 0#top\n") ==
          Approx(3));
    const auto colours_with = [](const std::string& tint) {
        return mesh_from("a.obj", "v 0 0 0 " + tint + "\nv 2 0 0 " + tint + "\nv 0 3 0 " + tint + "\nf 1 2 3")
            .colours;
    };
    CHECK(colours_with("1 0 0").at(0).g == 0);
    CHECK(colours_with("1 0 0 1") == colours_with("1 0 0"));
    CHECK(colours_with("255 0 51") == colours_with("1 0 0.2"));
}

TEST_CASE("An OBJ vertex that cannot be read keeps its number, and is refused only if a face uses it") {
    const std::string vertices = "v 0 0 0\nv 1 x 0\nv 2 0 0\nv 0 3 0\n";
    CHECK(area_read("a.obj", vertices + "f 1 3 4") == Approx(3));
    CHECK(model_refusal("a.obj", vertices + "f 1 2 4") == "a.obj:2: \"x\" is not a number");
    CHECK(model_refusal("a.obj", vertices + "f 0 3 4") == "a.obj:5: \"0\" is not the number of a vertex");
    CHECK_THAT(warnings_of("a.obj", obj_triangle + "surf 0 1 0 1 1 2 3"), Contains("curved surfaces"));
    CHECK_THAT(warnings_of("a.obj", obj_triangle + "v1 2 3"), Contains("\"v1\" are left out"));
}

TEST_CASE("An MTL file and its texture are found under the names that other systems give them") {
    const std::string library =
        GENERATE("\"My Trees.mtl\"", "my trees.MTL # all", "my%20trees.mtl", "other.mtl 'my trees.mtl'");
    const ScratchFolder folder;
    create_directory(folder / "Textures");
    std::ignore = folder.write("Textures/Bark.PPM", red_then_blue);
    std::ignore = folder.write("other.mtl", "newmtl Material #1\nKd 0 1 0\n");
    std::ignore = folder.write(
        "my trees.mtl",
        "newmtl Material #2\nKd 1\nmap_Kd textures\\bark.ppm\n"
        "newmtl Material #3\nKD 1 1 1 # white\nmap_kd -s 1 1 -o 1 -clamp on textures/bark.ppm\n");
    const auto file =
        folder.write("a.obj", "mtllib " + library +
                                  "\nv 0 0 0\nv 2 0 0\nv 0 3 0\nvt 0.25\n"
                                  "usemtl Material #2\nf 1/1 2/1 3/1\nusemtl Material #3\nf 1/1 2/1 3/1\n");
    CHECK(read_model(file, {}, no_warning).meshes[0].colours == Vertices{pure_red, pure_blue});
}

TEST_CASE("A binary PLY is read in either byte order, whatever its first data byte") {
    const Mesh mesh = read_sample("line-feed.ply").meshes[0];
    CHECK(mesh.faces.size() == 1);
    CHECK(area_of(mesh) == Approx(3).margin(0.001));

    const bool is_big = GENERATE(false, true);
    const std::string line_end = GENERATE("\n", "\r\n", "\r");
    const std::string head =
        std::string{"ply\nformat binary_"} + (is_big ? "big" : "little") +
        "_endian 1.0\nelement vertex 3\nproperty char pad\nproperty short x\nproperty double y\n" +
        ply_faces + "end_header\n";
    std::string file = replaced(head, "\n", line_end);
    for (const auto& [x, y] : {std::pair<std::int16_t, double>{-2, 0}, {0, 0}, {0, 3}})
        file += '\n' + bytes_of({x}, is_big) + bytes_of({y}, is_big);
    file += '\3' + bytes_of({0, 1, 2}, is_big);
    CHECK(area_read("a.ply", file) == Approx(3));
    file.pop_back();
    CHECK(model_refusal("a.ply", file) == "a.ply: the file is cut short: face 1 of 1 is missing");
}

TEST_CASE("Faces have their own colours in PLY, OFF, RAW and binary STL") {
    CHECK(read_sample("face-colours.ply").meshes[0].colours == Vertices{pure_red, pure_blue});
    CHECK(read_sample("face-colours-plain.ply").meshes[0].colours == Vertices{pure_red, pure_blue});
    const auto stl = [](std::string title, std::uint16_t colour) {
        title.resize(80, ' ');
        return title + bytes_of({1}) + bytes_of<float>({0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 0}) +
               bytes_of({colour});
    };
    const auto [name, text] = GENERATE_COPY(table<std::string, std::string>({
        {"a.ply", ply_start + ply_faces + "property float r\nproperty float g\nproperty float b\n" +
                      ply_corners + "3 0 1 2 0 0 1"},
        {"a.ply", ply_start + ply_faces +
                      "property int material_index\nelement material 2\nproperty uchar diffuse_red\n"
                      "property uchar diffuse_green\nproperty uchar diffuse_blue\n" +
                      ply_corners + "3 0 1 2 1\n255 0 0\n0 0 255"},
        {"a.off", replaced(off_triangle, "1 2\n", "1 2 0 0 255 255\n")},
        {"a.off", "COFF 3 1 0\n0 0 0 0 0 1 1\n2 0 0 0 0 1 1\n0 3 0 0 0 1 1\n3 0 1 2\n"},
        {"a.raw", "roof\n0 0 1 0 0 0 2 0 0 0 3 0\n"},
        {"a.stl", stl("solid", 0x801f)},
        {"a.stl", stl("COLOR=", 0x7c00)},
    }));
    CAPTURE(text);
    const Mesh mesh = mesh_from(name, text);
    CHECK(glm::normalize(mesh.colours.at(0)) == pure_blue);
    CHECK(area_of(mesh) == Approx(3));
}

TEST_CASE("A PLY may have strips of triangles, or a texture") {
    CHECK(area_read("a.ply", ply_start + "element tristrips 1\nproperty list int int vertex_indices\n" +
                                 ply_corners + "8 0 1 2 0 -1 2 1 0") == Approx(9));
    const ScratchFolder folder;
    std::ignore = folder.write("my skin.ppm", red_then_blue);
    const auto file = folder.write("a.ply", ply_start + "comment TextureFile my skin.ppm\n" + ply_faces +
                                                "property list uchar float texcoord\n" + ply_corners +
                                                "3 0 1 2 6 .6 0 .9 0 .9 1");
    CHECK(read_model(file, {}, no_warning).meshes[0].colours == Vertices{pure_blue});
}

TEST_CASE("Line ends, backslashes and odd numbers do not cost a model its shape") {
    using namespace std::string_literals;
    const auto [name, text] = GENERATE(table<std::string, std::string>(
        {{"a.ply", replaced(ply_triangle, "element vertex", "comment from C:\\scans\\\nelement vertex")},
         {"a.ply", replaced(ply_triangle, "3 0 1 2", "3\n0 1 2")},
         {"a.ply", replaced(ply_triangle, "0\n2 0 0\n", "0 2 0 0 ")},
         {"a.obj", "g \x95\\\n" + obj_triangle},
         {"a.obj", replaced(obj_triangle, "v 2 0 0", "v 2.D0 1e-400 0")},
         {"a.off", replaced(off_triangle, "3 1 0", "3\n1\n3")},
         {"a.stl", replaced(replaced(stl_triangle, "my vertex", "Part #1"), "\n", " ")},
         {"a.stl", replaced(stl_triangle, "vertex 2 ", "vertex\n2\n")},
         {"a.stl", replaced(stl_triangle, "my vertex", "a\0\0"s)},
         {"a.stl", "\xFF\xFE" + std::string(78, ' ') + bytes_of({1}) +
                       bytes_of<float>({0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 0}) + "\0\0"s}}));
    CAPTURE(text);
    CHECK(area_read(name, text) == Approx(3));
}

TEST_CASE("A surveyed model keeps its detail, and its place") {
    const std::string a = "500000.1 4649776.1 0", b = "500000.7 4649776.1 0", c = "500000.1 4649776.7 0";
    const auto [name, text] = GENERATE_REF(table<std::string, std::string>(
        {{"a.obj", "v " + a + "\nv " + b + "\nv " + c + "\nf 1 2 3\n"},
         {"a.ply", ply_start + ply_faces + "end_header\n" + a + "\n" + b + "\n" + c + "\n3 0 1 2\n"},
         {"a.raw", a + " " + b + " " + c + "\n"}}));
    const Mesh mesh = mesh_from(name, text);
    CHECK(area_of(mesh) == Approx(0.18));
    CHECK(mesh.vertices[0].x == Approx(500000.1).epsilon(0).margin(0.61));
}

TEST_CASE("A model is red however its vertices, faces and lone material share the saying of it") {
    const std::string rgb = "property uchar red\nproperty uchar green\nproperty uchar blue\n";
    CHECK(mesh_from("a.ply",
                    ply_start + rgb + ply_faces + rgb +
                        "end_header\n0 0 0 255 0 0\n2 0 0 255 0 0\n0 3 0 255 0 0\n3 0 1 2 255 255 255\n")
              .colours == Vertices{pure_red});
    const Mesh off = mesh_from("a.off",
                               "COFF\n4 2 0\n0 0 0 1 0 0 1\n2 0 0 1 0 0 1\n0 3 0 1 0 0 1\n0 0 1 1 0 0 1\n"
                               "3 0 1 2\n3 0 1 3 255 0 0\n");
    CHECK(off.colours.at(0) == off.colours.at(1));
    CHECK(glm::normalize(off.colours[0]) == pure_red);

    const ScratchFolder folder;
    std::ignore = folder.write("red.ppm", red_then_blue);
    std::ignore = folder.write("a.mtl", "newmtl only\nKd 1 1 1\nmap_Kd \\\n red.ppm\n");
    const auto file =
        folder.write("a.obj", "mtllib a.mtl\nvt 0.25\n" + replaced(obj_triangle, "1 2 3", "1/1 2/1 3/1"));
    CHECK(read_model(file, {}, no_warning).meshes[0].colours == Vertices{pure_red});
}

TEST_CASE("A model that is cut short is refused with what it lacks") {
    CHECK(
        refusal([](const auto& file) { read_model(file, {}, no_warning); }, sample_model("cut-short.ply")) ==
        "cut-short.ply: the file is cut short: face 2 of 2 is missing");
    const auto before = [](const std::string& text, const char* end) {
        return text.substr(0, text.rfind(end));
    };
    CHECK_THAT(model_refusal("a.ply", before(ply_triangle, " 2")), Contains("face 1 of 1 is missing"));
    CHECK_THAT(model_refusal("a.ply", before(ply_triangle, "0 3 0")), Contains("vertex 3 of 3 is missing"));
    CHECK_THAT(model_refusal("a.off", before(off_triangle, "3 0 1")), Contains("face 1 of 1 is missing"));
    CHECK_THAT(model_refusal("a.stl", before(stl_triangle, "vertex 0 3")), Contains("middle of a facet"));
    CHECK_THAT(model_refusal("a.stl", std::string(80, ' ') + bytes_of({2}) + std::string(70, 'x')),
               Contains("triangle 2 of 2 is missing"));
    CHECK_THAT(warnings_of("a.stl", before(stl_triangle, "endsolid")), Contains("may be cut short"));
    CHECK_THAT(warnings_of("a.ply", ply_triangle + "3 2 1 0\n"), Contains("more than its header says"));
    CHECK_THAT(model_refusal("a.ply", replaced(ply_triangle, "1 2\n", "1 3\n")), Contains("uses vertex 3"));
    CHECK_THAT(model_refusal("a.ply", replaced(ply_triangle, "face 1", "face 4000000000")),
               Contains("limit"));
}

TEST_CASE("An empty solid, or a light that no node has, does not cost a model") {
    CHECK(area_read("a.stl", "solid none\nendsolid\n" + stl_triangle + stl_triangle) == Approx(6));
    CHECK(area_read("a.stl", replaced(stl_triangle, "\n", " ")) == Approx(3));
    CHECK(area_read("a.ogex", R"(GeometryNode $node { ObjectRef {ref {$shape}} }
        GeometryObject $shape { Mesh (primitive = "triangles") {
            VertexArray (attrib = "position") { float[3] { {0, 0, 0}, {2, 0, 0}, {0, 3, 0} } }
            IndexArray { unsigned_int32[3] { {0, 1, 2} } } } }
        LightObject $lamp (type = "point") { Color (attrib = "light") {float[3] {{1, 1, 1}}} })") ==
          Approx(3));
}

TEST_CASE("An XML file is a mesh if its root says so") {
    const ScratchFolder folder;
    const auto file = folder.write("a.xml", R"(<?xml version="1.0"?><COLLADA version="1.4.1">
        <library_geometries><geometry id="g"><mesh>
        <source id="s"><float_array id="f" count="9">0 0 0 2 0 0 0 3 0</float_array><technique_common>
        <accessor source="#f" count="3" stride="3"><param name="X"/><param name="Y"/><param name="Z"/></accessor>
        </technique_common></source><vertices id="v"><input semantic="POSITION" source="#s"/></vertices>
        <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
        </mesh></geometry></library_geometries><library_visual_scenes><visual_scene id="all">
        <node><instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
        <scene><instance_visual_scene url="#all"/></scene></COLLADA>)");
    CHECK(is_model_file(file));
    CHECK(area_of(read_model(file, {}, no_warning).meshes[0]) == Approx(3));
    CHECK_FALSE(is_model_file(folder.write("b.xml", "<Datas/>")));
}

}  // namespace
}  // namespace tribeam::test
