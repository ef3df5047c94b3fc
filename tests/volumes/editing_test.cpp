// Going back to a profile in Volumes: its shape, its points, and the question that guards them.

#include "volumes/reference.hpp"
#include "volumes/user.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;

const Solid bowl{.profile{{0, -32}, {40, -32}, {56, 24}}};

// The picture that comes from typing the solid from scratch.
Screen drawn_afresh(const Solid& solid) {
    User user;
    user.type(solid.keys());
    return user.screen();
}

TEST_CASE("C changes the rotations, sweep and meridians of the same profile") {
    Solid changed = bowl;
    changed.rotation = {50, 30, -10};
    changed.sweep = 270;
    changed.meridians = 7;
    User user;
    user.type(bowl.keys() + "C50\n30\n-10\n270\n7\n");
    CHECK((user.screen() == drawn_afresh(changed)));

    // The up key goes back a question, and the down key takes the rest as they are.
    changed.meridians = 9;
    user.type("R{UP}9{DOWN}");
    CHECK((user.screen() == drawn_afresh(changed)));
    user.type("C{UP}");
    CHECK_THAT(user.text(), Contains("POINTS 3"));
}

TEST_CASE("The down key stops at meridians that no longer suit the profile") {
    User user;
    user.type(Solid{.profile = bowl.profile, .meridians = 200, .scale = 0.1}.keys() + "E{UP} {UP} \n{DOWN}");
    CHECK_THAT(user.text(), Contains("FOR THIS PROFILE: 160") && !Contains("SCALE ["));
}

TEST_CASE("E goes back to the points, which can be added, moved, deleted and put back") {
    using Points = std::vector<glm::ivec2>;
    const auto [keys, points] = GENERATE(table<std::string, Points>({
        {"{SHIFT+UP} ", {{0, -32}, {40, -32}, {56, 24}, {56, 32}}},
        {"B{SHIFT+UP} ", {{0, -32}, {40, -32}, {40, -24}, {56, 24}}},
        {"BBBB{SHIFT+UP} ", {{0, -24}, {0, -32}, {40, -32}, {56, 24}}},
        {"BBF{SHIFT+LEFT}M", {{0, -32}, {32, -32}, {56, 24}}},
        {"FFB{DEL}", {{0, -32}, {56, 24}}},
        {"{DEL}{DEL}U", {{0, -32}, {40, -32}}},
    }));
    CAPTURE(keys);
    User user;
    user.type(bowl.keys() + "E" + keys + "\n{DOWN}");
    CHECK((user.screen() == drawn_afresh({.profile = points})));
    CHECK(user.system_is_intact());
}

TEST_CASE("A rubber band joins the last point to the cursor, and leaves no trace") {
    User user;
    user.type("{SHIFT+RIGHT*2}{SHIFT+DOWN*8} ");
    const Screen at_point = user.screen();
    user.type("{SHIFT+RIGHT*16}{SHIFT+UP*8}");
    const Screen stretched = user.screen();

    // The band runs from pixel (352, 164) to (608, 100). The crosses at its ends are left out.
    int dots = 0;
    for (int x = 362; x < 600; ++x) {
        for (int y = 16; y < Screen::height; ++y) {
            if (!stretched.at(x, y)) continue;
            CHECK(y == Approx(164 - (x - 352) / 4.0).margin(1));
            ++dots;
        }
    }
    CHECK(dots >= 25);

    user.type("{SHIFT+LEFT*16}{SHIFT+DOWN*8}");
    CHECK((user.screen() == at_point));
}

TEST_CASE("At the picture, N asks before it drops an unsaved profile") {
    User user;
    user.type(bowl.keys());
    const Screen solid = user.screen();
    for (const char* keys : {"N", "N", "\n{DEL}X"}) {
        user.type(keys);
        CHECK_THAT(user.text(), Contains("UNSAVED PROFILE"));
    }
    user.type("{ESC}");
    CHECK((user.screen() == solid));
    user.type("NE");
    CHECK_THAT(user.text(), Contains("POINTS 3"));

    user.type("\n{DOWN}NY");
    CHECK_THAT(user.text(), Contains("X 0  Y 0  POINTS 0"));
    user.type("U\n{DOWN}");
    CHECK((user.screen() == solid));
    user.type("N{SHIFT+UP}");
    CHECK_THAT(user.text(), Contains("X 0  Y 8  POINTS 0"));
}

TEST_CASE("In the editor only Y answers yes to N, and a saved profile needs no question") {
    User user;
    user.type(bowl.profile_keys() + "{UP}N");
    CHECK_THAT(user.text(), Contains("UNSAVED PROFILE"));
    user.type("{UP}");
    CHECK_THAT(user.text(), Contains("Y 25  POINTS 3") && !Contains("UNSAVED"));
    user.type("NPbowl\nN");
    CHECK_THAT(user.text(), Contains("POINTS 0"));

    user.type("Lbowl\n{UP}MN");
    CHECK_THAT(user.text(), Contains("UNSAVED PROFILE"));
    user.type("Y");
    CHECK_THAT(user.text(), Contains("POINTS 0"));
}

}  // namespace
}  // namespace tribeam::test
