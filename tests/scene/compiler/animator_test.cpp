#include <algorithm>
#include <glm/common.hpp>
#include <set>

#include "base/colours.hpp"
#include "scene/compiler/animator.hpp"
#include "scene/compiler/paint_order.hpp"
#include "scene/compiler/tight_fill.hpp"
#include "scene/compiler/visibility.hpp"
#include "scene/models.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

using Order = std::vector<std::int32_t>;
using Shades = std::set<std::pair<int, int>>;

Scene animate(const Mesh& mesh, int steps, const View& view = {}, const Inks& inks = {0}) {
    const Model model{"a", {mesh}};
    return Animator{model, Camera{model, view}, {inks}}.animate(steps);
}

Mesh cube_in(const glm::dvec3& colour) {
    Mesh mesh = cube();
    std::ranges::fill(mesh.colours, colour);
    return mesh;
}

Shades shades_of(const Frame& frame) {
    Shades shades;
    for (const Triangle& triangle : frame) shades.emplace(triangle.pen, triangle.pen2);
    return shades;
}

using Picture = std::vector<std::string>;

std::vector<Picture> film(const Mesh& mesh, int steps, const View& view = {}) {
    std::vector<Picture> pictures;
    for (const Frame& frame : animate(mesh, steps, view).frames) {
        Picture& picture = pictures.emplace_back(256, std::string(256, '0'));
        for (const Triangle& triangle : frame) {
            tight_fill(triangle.corners, [&](int x, int y) {
                picture[y][x] = '0' + ((x + y) % 2 == 0 ? triangle.pen : triangle.pen2);
            });
        }
    }
    return pictures;
}

Facet facet(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c, std::uint32_t face = 0) {
    const glm::dvec3 normal = glm::normalize(glm::cross(b - a, c - a));
    return {{a, b, c}, normal.z > 0 ? normal : -normal, face};
}

Order order_of(const std::vector<Facet>& facets) {
    return paint_order(facets, DepthBuffer{facets, {}});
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

TEST_CASE("Mixed winding is made alike") {
    Mesh mesh = cube();
    for (const int face : {3, 4, 9}) std::ranges::reverse(mesh.faces[face]);
    wind_alike(mesh.faces);
    CHECK(mesh.faces == cube().faces);
}

TEST_CASE("Winding makes no difference to the pictures") {
    const std::size_t stride = GENERATE(1, 2, 5);
    Mesh rewound = cube();
    for (std::size_t i = 0; i < rewound.faces.size(); i += stride) std::ranges::reverse(rewound.faces[i]);
    CHECK((film(rewound, 16) == film(cube(), 16)));
}

TEST_CASE("An open surface shows from both sides") {
    const Scene scene = animate(mesh_from("a.obj", "v 0 0 0\nv 2 0 0\nv 1 2 0\nf 1 2 3\n"), 2);
    CHECK(scene.frames.at(0).size() == 1);
    CHECK(scene.frames.at(1).size() == 1);
}

TEST_CASE("No background shows through a turning cube") {
    Mesh mesh = cube();
    if (GENERATE(false, true)) {  // the other diagonal of each side
        for (std::size_t i = 0; i < mesh.faces.size(); i += 2) {
            const std::set<std::uint32_t> first{mesh.faces[i].begin(), mesh.faces[i].end()};
            const auto far = *std::ranges::find_if_not(mesh.faces[i + 1],
                                                       [&](auto corner) { return first.contains(corner); });
            const auto [a, b, c] = mesh.faces[i];
            mesh.faces[i] = {a, b, far};
            mesh.faces[i + 1] = {b, c, far};
        }
        REQUIRE(area_of(mesh) == Approx(6));
    }
    const View view = GENERATE(View{}, View{.perspective = 60, .spin{1, 2, 1}});
    int cracked_rows = 0;
    for (const Picture& picture : film(mesh, 61, view)) {
        REQUIRE(picture[128][128] != '0');
        cracked_rows += std::ranges::count_if(picture, [](const std::string& row) {
            const std::size_t first = row.find_first_not_of('0');
            return first != std::string::npos && row.find('0', first) < row.find_last_not_of('0');
        });
    }
    CHECK(cracked_rows == 0);
}

TEST_CASE("A cube shows three faces in three shades, and the side towards the light is the lightest") {
    const Frame frame = animate(cube(), 1).frames.at(0);
    CHECK(frame.size() == 6);
    CHECK(shades_of(frame).size() == 3);

    const Picture from_left = film(cube(), 1, {.yaw = 45, .light{-1, 0, 1}}).at(0);
    const Picture from_right = film(cube(), 1, {.yaw = 45, .light{1, 0, 1}}).at(0);
    CHECK(std::string{from_left[160][100], from_left[160][156]} == "31");
    CHECK(std::string{from_right[160][100], from_right[160][156]} == "13");
}

TEST_CASE("A model of any size, shape and place is centred and reaches 120 pixels over any loop") {
    const auto size = GENERATE(glm::dvec3{1e-6}, glm::dvec3{1, 50, 1}, glm::dvec3{9e5, 1e4, 2e5});
    const View view =
        GENERATE(View{}, View{.perspective = 120, .tilt = -70, .spin{1, -2, 3}}, View{.spin{0, 0, 0}});
    Mesh mesh = cube();
    mesh.vertices[0] = {0.5, -1, 0.5};  // a point below, so that the middle of its box is off centre
    for (glm::dvec3& vertex : mesh.vertices) vertex = (vertex + 40.0) * size;

    const Camera camera{{"a", {mesh}}, view};
    glm::dvec3 low{0};
    glm::dvec3 high{0};
    for (int step = 0; step < 1000; ++step) {
        for (const glm::dvec3& vertex : camera.turned(mesh.vertices, step / 1000.0)) {
            low = glm::min(low, camera.on_screen(vertex));
            high = glm::max(high, camera.on_screen(vertex));
        }
    }
    CHECK(std::max(high.x, high.y) == Approx(120).margin(1));
    CHECK(low.x == Approx(-high.x).margin(1));
    CHECK(low.y == Approx(-high.y).margin(1));
}

TEST_CASE("Perspective makes near things larger, and a parallel view does not") {
    const auto near_to_far = [](std::optional<double> degrees) {
        const Camera camera{{"a", {cube()}}, {.perspective = degrees, .tilt = 0, .yaw = 0}};
        const Vertices at = camera.turned({{0, 0, 1}, {1, 0, 1}, {0, 0, 0}, {1, 0, 0}}, 0);
        const auto x = [&](int i) { return camera.on_screen(at[i]).x; };
        return (x(1) - x(0)) / (x(3) - x(2));
    };
    CHECK(near_to_far(std::nullopt) == Approx(1));
    // The cube's sphere fills 60 degrees from twice its radius, which is the root of 3.
    CHECK(near_to_far(60) == Approx((std::sqrt(3) + 0.5) / (std::sqrt(3) - 0.5)));
}

TEST_CASE("The steps divide the loop evenly, and it ends where it starts") {
    const View view = GENERATE(View{}, View{.spin{1, 2, -1}});
    const std::vector<Frame> three = animate(cube(), 3, view, default_inks(1)).frames;
    const std::vector<Frame> six = animate(cube(), 6, view, default_inks(1)).frames;
    CHECK(three == std::vector{six.at(0), six.at(2), six.at(4)});
    CHECK(six.at(5) != six.at(0));

    const Camera camera{{"a", {cube()}}, view};
    CHECK(glm::distance(camera.turned({{1, 1, 1}}, 1)[0], camera.turned({{1, 1, 1}}, 0)[0]) < 1e-9);
}

const Facet ground = facet({-100, -50, 100}, {100, -50, 100}, {0, 50, -100});

TEST_CASE("A small face is painted after the large one it stands on, though its centre is farther") {
    const Facet tree = facet({-10, 25, -50}, {10, 25, -50}, {0, 70, -40});
    CHECK(order_of({tree, ground}) == Order{1, 0});
    CHECK(order_of({ground, tree}) == Order{0, 1});
}

TEST_CASE("Of two faces in one plane the later shows") {
    const Facet decal = facet({-10, 10.4, -20.8}, {10, 10.4, -20.8}, {0, 30.4, -60.8});
    CHECK(order_of({ground, decal}) == Order{0, 1});
    CHECK(order_of({decal, ground}) == Order{1});
}

TEST_CASE("Faces that are covered or paint nothing are dropped") {
    const Facet buried = facet({-10, 0, -90}, {10, 0, -90}, {0, 20, -90});
    const Facet speck = facet({110, 0, 0}, {119, 0, 0}, {115, 0.3, 0});
    CHECK(order_of({buried, ground, speck}) == Order{1});
}

TEST_CASE("Of two faces that cross, the one that shows more of the overlap is painted last") {
    const Facet wall = facet({-100, -100, 0}, {100, -100, 0}, {0, 100, 0});
    const Facet mostly_before = facet({-30, -50, 20}, {30, -50, 20}, {0, 50, -8});
    const Facet mostly_behind = facet({-30, -50, -20}, {30, -50, -20}, {0, 50, 8});
    CHECK(order_of({mostly_before, wall}) == Order{1, 0});
    CHECK(order_of({wall, mostly_behind}) == Order{1, 0});
}

TEST_CASE("Faces that cross are patched, so that each shows where it is nearer") {
    std::vector<std::uint32_t> faces(256 * 256, 9);
    const Raster raster;
    for (const Facet& part : resolve_visibility({facet({-100, -100, 0}, {100, -100, 0}, {0, 100, 0}, 0),
                                                 facet({-60, -60, 30}, {60, -60, 30}, {0, 60, -30}, 1)},
                                                raster)) {
        const auto& [a, b, c] = part.corners;
        tight_fill({raster.pixel_of(a), raster.pixel_of(b), raster.pixel_of(c)},
                   [&](int x, int y) { faces[256 * y + x] = part.face; });
    }
    CHECK(faces[256 * (128 - 5) + 128] == 0);
    CHECK(faces[256 * (128 + 5) + 128] == 1);
}

TEST_CASE("A model of one colour gets a ramp of that hue, however dark the colour") {
    const auto middle_ink = [](const glm::dvec3& colour) {
        return guns_of(animate(cube_in(colour), 8).inks[2]);
    };
    const Guns red = middle_ink({0.6, 0.1, 0.1});
    CHECK(red.red > std::max(red.green, red.blue));
    const Guns green = middle_ink({0, 0.1, 0});
    CHECK(green.green > std::max(green.red, green.blue));
    CHECK(animate(cube_in({0.6, 0.6, 0.6}), 8).inks == animate(cube_in({0, 0, 0}), 8).inks);
}

TEST_CASE("Faces of different colours get inks of those colours") {
    Mesh mesh = cube_in({1, 0, 0});
    std::fill_n(mesh.colours.begin(), 6, glm::dvec3{0, 1, 0});
    const Inks inks = animate(mesh, 16).inks;
    CHECK((std::ranges::count(inks, 3) + std::ranges::count(inks, 6)) > 0);
    CHECK((std::ranges::count(inks, 9) + std::ranges::count(inks, 18)) > 0);
}

TEST_CASE("The user's inks are a ramp by their lightness, in any order and of any hue") {
    const Scene scene = animate(cube_in({1, 0, 0}), 1, {.yaw = 45, .light{-1, 0, 1}}, Inks{4, 25, 9, 18});
    CHECK(scene.inks == Inks{4, 25, 9, 18});
    CHECK(shades_of(scene.frames[0]).contains({1, 1}));
    CHECK(shades_of(scene.frames[0]).contains({2, 2}));
}

}  // namespace
}  // namespace tribeam::test
