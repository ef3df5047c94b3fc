// Filming through a model's own camera, against a ray caster.

#include <glm/ext/matrix_transform.hpp>
#include <limits>
#include <random>
#include <set>

#include "scene/compiler/compile.hpp"
#include "scene/compiler/tight_fill.hpp"
#include "scene/models.hpp"

namespace tribeam::test {
namespace {

constexpr int nothing = -1;

Model seen_from(Mesh mesh, const Viewpoint& viewpoint,
                const Lens& lens = {.half_height = 0.6, .nearest = 0.1}) {
    Model model{"a", {std::move(mesh)}};
    model.cameras.push_back({.name = "eye", .lens = lens, .viewpoint = [=](double) { return viewpoint; }});
    return model;
}

glm::dmat3 turned_by(double yaw, double pitch = 0, double roll = 0) {
    return glm::rotate(glm::rotate(glm::rotate(glm::dmat4{1}, yaw, {0, 1, 0}), pitch, {1, 0, 0}), roll,
                       {0, 0, 1});
}

// Hills of side x side tiles, from the origin towards -z, with a camera that flies over them.
Model hills(std::uint32_t side, double seconds) {
    Mesh mesh;
    for (std::uint32_t row = 0; row <= side; ++row) {
        for (std::uint32_t column = 0; column <= side; ++column) {
            const glm::dvec2 at{100.0 * column / side - 50, -100.0 * row / side};
            mesh.vertices.emplace_back(at.x, 3 * std::sin(at.x / 5) * std::cos(at.y / 7), at.y);
            if (row == side || column == side) continue;
            const std::uint32_t corner = row * (side + 1) + column;
            mesh.faces.push_back({corner, corner + 1, corner + side + 1});
            mesh.faces.push_back({corner + 1, corner + side + 2, corner + side + 1});
        }
    }
    mesh.colours.assign(mesh.faces.size(), {0, 1, 0});
    Model model = seen_from(mesh, {});
    model.cameras[0].seconds = seconds;
    model.cameras[0].viewpoint = [](double phase) {
        return Viewpoint{{0, 6, -10 - 30 * phase}, turned_by(0, -0.3)};
    };
    return model;
}

// The first face that a ray from the camera meets beyond the near plane, through a place in pixels.
int face_hit(const Model& model, const Screen& screen, glm::dvec2 pixel) {
    const auto [eye, axes] = model.cameras[0].viewpoint(0);
    const Lens& lens = model.cameras[0].lens;
    const glm::dvec3 across =
        axes *
        glm::dvec3{(pixel.x - screen.width() / 2.0) * screen.pixel_width(), screen.lines / 2.0 - pixel.y, 0} *
        (2 * lens.half_height / screen.lines);
    const glm::dvec3 from = lens.is_parallel ? eye + across : eye;
    const glm::dvec3 way = lens.is_parallel ? -axes[2] : across - axes[2];
    const Mesh& mesh = model.meshes[0];
    std::pair nearest{std::numeric_limits<double>::max(), nothing};
    for (int i = 0; i < std::ssize(mesh.faces); ++i) {
        const auto corner = [&](int n) { return mesh.vertices[mesh.faces[i][n]]; };
        const glm::dvec3 hit =
            glm::inverse(glm::dmat3{corner(1) - corner(0), corner(2) - corner(0), -way}) * (from - corner(0));
        if (hit.x >= 0 && hit.y >= 0 && hit.x + hit.y <= 1 && hit.z >= lens.nearest)
            nearest = std::min(nearest, {hit.z, i});
    }
    return nearest.second;
}

std::vector<int> painted_faces(const Model& model, const Flight& flight) {
    const Screen& screen = flight.raster().screen;
    const Animator animator{model, flight};
    const std::vector<Animator::LitFacet> shot = animator.shoot(0);
    const Frame frame = animator.animate(1).frames.at(0);
    std::vector<int> faces(screen.width() * screen.lines, nothing);
    for (std::size_t i = 0; i < frame.size(); ++i)
        tight_fill(frame[i].corners, screen, [&](int x, int y) {
            faces[y * screen.width() + x] = static_cast<int>(shot.at(i).facet.face);
        });
    return faces;
}

// Rounding moves an edge by up to a pixel and a half, so only pixels that far from any edge are judged.
double share_as_cast(const Model& model, const Screen& screen) {
    const std::vector<int> painted = painted_faces(model, Flight{model, {}, screen});
    double judged = 0;
    double right = 0;
    for (int y = 0; y < screen.lines; y += 5) {
        for (int x = 0; x < screen.width(); x += screen.width() / 30) {
            const auto hit = [&](double right_by, double down_by) {
                return face_hit(model, screen, {x + 0.5 + right_by, y + down_by});
            };
            const int face = hit(0, 0);
            if (hit(-1.5, -0.5) != face || hit(1.5, -0.5) != face || hit(-1.5, 0.5) != face ||
                hit(1.5, 0.5) != face)
                continue;
            ++judged;
            if (painted[y * screen.width() + x] == face) ++right;
        }
    }
    REQUIRE(judged > 200);
    return right / judged;
}

const std::vector<Screen> flight_screens{{0, 80, 200}, {1, 96, 120}, {2, 32, 150}};

TEST_CASE("Triangles that pass the camera and the screen's edges show as rays find them") {
    const Screen screen = GENERATE(from_range(flight_screens));
    const Lens lens = GENERATE(Lens{false, 0.6, 0.5}, Lens{false, 1.5, 1e-4}, Lens{true, 4, 0.5});
    const unsigned seed = GENERATE(1, 2, 3);
    std::mt19937 random{seed};
    const auto within = [&](double reach) {
        return reach * (static_cast<double>(random() % 2001) / 1000 - 1);
    };
    Mesh mesh;
    // Each keeps to a layer of its own, so that none passes through another.
    for (std::uint32_t i = 0; i < 20; ++i) {
        for (int corner = 0; corner < 3; ++corner)
            mesh.vertices.push_back({within(20), i - 9.5 + within(0.4), within(20)});
        mesh.faces.push_back({3 * i, 3 * i + 1, 3 * i + 2});
    }
    mesh.colours.assign(mesh.faces.size(), glm::dvec3{1});
    const glm::dvec3 angles{within(3), 0.7, within(3)};
    CAPTURE(screen.name(), lens.half_height, seed);
    CHECK(share_as_cast(seen_from(mesh, {{}, turned_by(angles.x, angles.y, angles.z)}, lens), screen) >=
          0.995);
}

TEST_CASE("A closed tunnel shows from inside without a crack, and from outside") {
    const Screen screen = GENERATE(from_range(flight_screens));
    Mesh tunnel = ring(12, 5);
    if (GENERATE(false, true)) {
        for (Face& face : tunnel.faces) std::ranges::reverse(face);
    }
    const Model inside = seen_from(tunnel, {{9.7, 0.3, -1}, turned_by(0.3, 0.1, 0.4)});
    CHECK(share_as_cast(inside, screen) == 1);
    for (const double detail : {0.0, 3.0})
        CHECK(std::ranges::count(painted_faces(inside, Flight{inside, {}, screen}.coarsened(detail)),
                                 nothing) == 0);
    CHECK(share_as_cast(seen_from(tunnel, {{0, 1, 3}, turned_by(1, -0.2)}), screen) == 1);
}

TEST_CASE("Far walls a little apart keep their order, and a decal shows on a near floor") {
    const Mesh mesh = mesh_from("a.obj",
                                "v -2000 0 -9000\nv 2000 0 -9000\nv 0 3000 -9000\nf 1 2 3\n"
                                "v -9000 0 -9010\nv 9000 0 -9010\nv 0 5000 -9010\nf 4 5 6\n"
                                "v -50 -1 9\nv 50 -1 9\nv 0 -1 -90\nf 7 8 9\n"
                                "v -1 -1 -2\nv 1 -1 -2\nv 0 -1 -9\nf 10 11 12\n");
    const Model model = seen_from(mesh, {});
    const std::vector<int> painted = painted_faces(model, Flight{model, {}, {}});
    CHECK(std::vector{painted[256 * 100 + 128], painted[256 * 35 + 128], painted[256 * 250 + 128],
                      painted[256 * 200 + 128]} == std::vector{0, 1, 2, 3});
}

TEST_CASE("Coarse scenery loses its far faces first, and opens no holes") {
    const Model model = hills(100, 1);
    const Flight flight{model, {}, {}};
    const std::vector<int> whole = painted_faces(model, flight);
    const std::vector<int> coarse = painted_faces(model, flight.coarsened(2));
    const auto kept_share = [&](int from_row, int to_row) {
        const auto faces_in = [&](const std::vector<int>& picture) {
            return static_cast<double>(
                std::set(picture.begin() + 256 * from_row, picture.begin() + 256 * to_row).size());
        };
        return faces_in(coarse) / faces_in(whole);
    };
    CHECK(kept_share(200, 256) > 2 * kept_share(0, 110));
    CHECK(kept_share(0, 256) < 0.2);
    CHECK(std::count(coarse.begin() + 256 * 110, coarse.end(), nothing) == 0);
}

TEST_CASE("Through a camera, the light stays put in the world") {
    const auto cosine_from = [](const Viewpoint& viewpoint) {
        const Model model = seen_from(mesh_from("a.obj", "v -1 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), viewpoint);
        return Animator{model, Flight{model, {.light{0, 3, 4}}, {}}}.shoot(0).at(0).tone.cosine;
    };
    CHECK(cosine_from({{0, 0, 5}}) == Approx(0.8));
    CHECK(cosine_from({{4, 0, 4}, turned_by(0.8, 0, 2)}) == Approx(0.8));
    CHECK(cosine_from({{0, 0, -5}, turned_by(3.1)}) == Approx(-0.8));
}

TEST_CASE("Zoom narrows a camera's view, and centre moves its axis") {
    const Model model =
        seen_from(mesh_from("a.obj", "v 0 0 -4\nv 1 0 -4\nv 0 1 -4\nf 1 2 3\n"), {}, {.half_height = 0.5});
    const CompileOptions options{.view{.camera = "", .zoom = 2, .centre{{30, 150}}}, .screen{0, 80, 200}};
    const std::vector<Frame> frames = compile(model, options).scene.frames;
    REQUIRE(frames.size() == 1);
    CHECK(frames[0].at(0).corners == std::array<Point, 3>{{{30, 150}, {80, 150}, {30, 50}}});
}

TEST_CASE("A flight's steps follow its clip, and a heavy one gives up detail and steps but not size") {
    CompileOptions options{.view{.camera = ""}, .screen{0, 32, 64}};
    const Compiled light = compile(hills(2, 8), options);
    CHECK(light.scene.frames.size() == 100);
    CHECK(light.given_up.empty());

    options.player.ram_kb = 64;
    options.measure_fps = [](const Scene& scene) {
        return 60.0 * static_cast<double>(scene.frames.size()) / static_cast<double>(scene.triangles());
    };
    const Compiled heavy = compile(hills(30, 8), options);
    CHECK(heavy.scene.frames.size() >= 32);
    CHECK(fits_player(heavy.scene, options.player));
    CHECK(options.measure_fps(heavy.scene) >= 3);
    CHECK_THAT(
        heavy.given_up,
        Catch::Matches("kept detail down to [0-9.]+ lines and [0-9]+ of 100 steps, to reach 3 frames/s.*"));

    options.measure_fps = [](const Scene&) { return 2.0; };
    CHECK_THROWS_WITH(compile(hills(2, 1), options),
                      Catch::Contains("2.0 frames/s") && Catch::Contains("--screen"));
}

TEST_CASE("Cameras that are missing, unused or looking away are spoken of") {
    using Remarks = std::vector<std::string>;
    Model model = seen_from(cube(), {{0, 0, 5}});
    const auto remarks_with = [&](const View& view) {
        return compile(model, {.steps = 1, .view = view}).remarks;
    };
    CHECK(remarks_with({.camera = ""}).empty());
    CHECK(remarks_with({}) == Remarks{"its camera \"eye\" is not used; --camera films through it"});
    CHECK(remarks_with({.perspective = 40, .tilt = 0, .camera = "eye"}) ==
          Remarks{"--camera sets the view, so --tilt and --perspective are ignored"});

    model.cameras.push_back({.name = "away", .viewpoint = [](double) { return Viewpoint{{0, 0, -5}}; }});
    CHECK(remarks_with({.camera = "away"}) == Remarks{"nothing of it comes into view"});
    CHECK_THROWS_WITH(remarks_with({.camera = "crane"}),
                      "a: no camera is called \"crane\"; the model has \"eye\", \"away\"");
    model.cameras[1].lens.half_height = 0;
    CHECK_THROWS_WITH(remarks_with({.camera = "away"}), "a: camera \"away\" has no usable field of view");
    model.cameras.clear();
    CHECK_THROWS_WITH(remarks_with({.camera = ""}), "a: the model has no camera for --camera");
}

}  // namespace
}  // namespace tribeam::test
