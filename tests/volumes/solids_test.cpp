// The firmware's solids against the floating-point reference.

#include <random>

#include "volumes/reference.hpp"
#include "volumes/user.hpp"

namespace tribeam::test {
namespace {

using namespace std::chrono_literals;

Solid example(const std::string& name) {
    const Bytes script = read_file(project_file("examples/" + name + ".keys"), 4096);
    return solid_typed_by({script.begin(), script.end()});
}

Solid random_solid(unsigned seed) {
    std::mt19937 random{seed};
    const auto between = [&](int low, int high) { return std::uniform_int_distribution{low, high}(random); };
    Solid solid{.profile{},
                .rotation{between(-360, 360), between(-360, 360), between(-3600, 3600) / 10.0},
                .sweep = between(0, 1) == 0 ? 360.0 : between(1, 359),
                .meridians = between(3, 24),
                .scale = between(0, 3) == 0 ? between(20, 400) / 100.0 : 1,
                .ambient = between(0, 8),
                .strength = between(2, 16),
                .source{between(-999, 999), between(-999, 999), between(-999, 999)}};
    const int side = between(0, 4) == 0 ? -1 : 1;
    for (int points = between(4, 12); points > 0; --points)
        solid.profile.emplace_back(side * std::max(0, between(-10, 100)), between(-90, 90));
    return solid;
}

// Returns the share of the picture's pixels that equal the reference's, among those of the solid.
double check_against_reference(Solid solid) {
    CAPTURE(solid.keys());
    const std::vector<ReferenceFacet> facets = facets_of(solid);
    User user;
    user.type(solid.keys());
    const Screen picture = user.screen();

    const Bytes listed = user.ram(user.symbols.at("facets"), 6 * facets.size());
    std::size_t off_by_one = 0;
    for (std::size_t i = 0; i < facets.size(); ++i) {
        const int error = facets[i].has_no_side ? 0 : std::abs((listed[6 * i + 5] & 0x7f) - facets[i].level);
        REQUIRE(error <= 1);
        off_by_one += error;
    }
    // Of a handful of facets, one is already over 5%.
    CHECK(off_by_one <= std::max<std::size_t>(facets.size() / 20, 1));

    solid.ambient = 16;
    user.type("R" + solid.light_keys());
    const Screen silhouette = user.screen();
    const Screen exact = silhouette_of(facets, 0);
    CHECK((silhouette.pixels & ~silhouette_of(facets, 1).pixels).count() == 0);
    for (int y = 1; y < Screen::height - 1; ++y) {
        for (int x = 1; x < Screen::width - 1; ++x) {
            bool is_inside = !silhouette.at(x, y);
            for (int n = 0; n < 9 && is_inside; ++n) is_inside = exact.at(x + n % 3 - 1, y + n / 3 - 1);
            if (is_inside && is_well_inside(facets, x, y)) FAIL_CHECK("a gap at " << x << "," << y);
        }
    }
    CHECK(user.system_is_intact());
    return 1 - 1.0 * (picture.pixels ^ picture_of(facets).pixels).count() /
                   std::max<std::size_t>(exact.pixels.count(), 1);
}

TEST_CASE("The examples have the reference's silhouette, levels and picture") {
    CHECK(check_against_reference(example(GENERATE("glass", "pawn", "nut"))) > 0.97);
}

TEST_CASE("50 random solids have the reference's silhouette and levels, with no gaps") {
    check_against_reference(random_solid(Catch::rngSeed() + GENERATE(range(0, 50))));
}

TEST_CASE("Awkward solids work") {
    const std::vector<glm::ivec2> cup{{0, -40}, {30, -40}, {30, -40}, {50, 40}};
    Solid large{.profile{}, .meridians = 16};
    for (int point = 0; point < 40; ++point) large.profile.emplace_back(40 + point % 3 * 5, 80 - 4 * point);
    const std::vector solids{
        large,
        Solid{.profile = cup, .sweep = 0},
        Solid{.profile = cup, .meridians = 1},
        Solid{.profile = cup, .sweep = 270, .meridians = 1},
        Solid{.profile = cup, .meridians = 2},
        Solid{.profile = cup, .meridians = 200},
        Solid{.profile = cup, .scale = 10},
        Solid{.profile = cup, .scale = 0.01},
        Solid{.profile = cup, .rotation{90, 0, 0}, .source{0, 0, 0}},
        Solid{.profile{{0, 10}, {0, -10}}},
        Solid{.profile{{159, 99}, {20, -99}}, .rotation{70, 0, 33}, .meridians = 199, .scale = 3}};
    for (const Solid& solid : solids) check_against_reference(solid);
}

TEST_CASE("A line across the axis gets a point there, which DEL takes back with it") {
    User user;
    User other;
    user.type("{LEFT*20} {RIGHT*40} {DEL}{DEL}{LEFT*20}" + Solid{.profile{{-20, -30}, {60, 50}}}.keys());
    other.type(Solid{.profile{{-20, -30}, {0, -10}, {60, 50}}}.keys());
    CHECK((user.screen() == other.screen()));
    CHECK(user.screen().pixels.any());
}

TEST_CASE("A glass of 200 facets is on the screen within 3 s of the last answer") {
    const Solid glass = example("glass");
    REQUIRE(facets_of(glass).size() == 200);
    User user;
    user.type(glass.keys());
    CHECK(user.last_reached("drawn") - user.last_reached("answered") < 3s);
}

TEST_CASE("A solid of 48 facets spins at 4 frames a second, unseen, and comes back as it was") {
    Solid nut = example("nut");
    REQUIRE(facets_of(nut).size() == 48);
    User user;
    user.type(nut.keys());
    const Screen before = user.screen();
    user.press("A");
    const std::vector<FrameRecord>& frames = user.recorder.frames();
    const std::size_t count = GENERATE(33U, 34U);
    while (frames.size() < count) user.wait(1);
    CHECK((frames.back().shown_at_field - frames.front().shown_at_field) * field_time <= (count - 1) * 250ms);

    nut.rotation.y += 11.25 * count;
    const std::vector<ReferenceFacet> facets = facets_of(nut);
    const Screen turned{user.recorder.page()};
    CHECK((turned.pixels & ~silhouette_of(facets, 1).pixels).none());
    CHECK((turned.pixels ^ picture_of(facets).pixels).count() < turned.pixels.count() / 10);

    user.type(" ");
    user.wait(2);
    CHECK((user.screen() == before));
    CHECK(user.machine.state().video.crtc.r[12] == 0x30);
    CHECK(user.recorder.visible_page_writes() == 0);
}

TEST_CASE("A spin leaves out back facets only where that changes nothing") {
    const std::vector<glm::ivec2> ring{{20, -10}, {50, -10}, {50, 10}, {20, 10}, {20, -10}};
    const std::vector solids{Solid{.profile = ring},
                             Solid{.profile{ring.rbegin(), ring.rend()}},
                             Solid{.profile = ring, .sweep = 200},
                             Solid{.profile{ring.begin(), ring.end() - 2}},
                             Solid{.profile{{0, 40}, {-30, 0}, {0, -40}}},
                             Solid{.profile{{0, 60}, {30, 30}, {0, 0}, {-30, -30}, {0, -60}}},
                             Solid{.profile{{20, -40}, {50, -40}, {20, 50}, {50, 50}, {20, -40}}}};
    for (Solid solid : solids) {
        CAPTURE(solid.keys());
        User user;
        user.type(solid.keys());
        user.press("A");
        while (user.recorder.frames().size() < 3) user.wait(1);
        solid.rotation.y += 3 * 11.25;
        User still;
        still.type(solid.keys());
        const Screen turned{user.recorder.page()};
        CHECK((turned.pixels ^ still.screen().pixels).count() < turned.pixels.count() / 50);
    }
}

}  // namespace
}  // namespace tribeam::test
