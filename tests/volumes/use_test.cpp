// Volumes and the slideshow, as someone at the keyboard meets them.

#include <random>

#include "media/disc/amsdos.hpp"
#include "volumes/reference.hpp"
#include "volumes/user.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;

const Solid cone{.profile{{0, 40}, {48, -24}}};

Bytes saved(const User& user, const char* name) {
    return read_file(user.folder / name, 1 << 20);
}

Bytes put_picture(const User& user, const std::string& name, unsigned seed) {
    Bytes picture(block_size);
    std::ranges::generate(picture, std::mt19937{seed});
    write_file(user.folder / name, with_amsdos_header(name, {.load = 0xc000}, picture));
    return picture;
}

TEST_CASE("The editor shows the cursor's place, and keeps it on the screen") {
    User user;
    user.type("{RIGHT*3}{SHIFT+DOWN*2} ");
    CHECK_THAT(user.text(), Contains("X 3  Y -16  POINTS 1"));
    user.type("{SHIFT+LEFT*30}{UP*130}{DEL*2}");
    CHECK_THAT(user.text(), Contains("-157  Y 99  POINTS 0"));
}

TEST_CASE("A held cursor key repeats after 0.4 s") {
    struct : Keyboard {
        std::uint8_t scan(int line) override { return line == 0 && is_down ? 0xfd : 0xff; }
        bool is_down = false;
    } right;
    User user;
    user.machine.connect(right);
    user.wait(20);
    right.is_down = true;
    user.wait(18);
    CHECK_THAT(user.text(), Contains("X 1 "));
    user.wait(40);
    right.is_down = false;
    user.wait(5);
    CHECK_THAT(user.text(), Catch::Matches("X [12][0-9] .*"));
}

TEST_CASE("Past a limit, Volumes says so and asks again") {
    User user;
    const auto after = [&](const std::string& keys) {
        user.type(keys);
        return user.text();
    };
    CHECK_THAT(after(" \n"), Contains("NEEDS TWO POINTS"));
    CHECK_THAT(after("{RIGHT*9}{SPACE*40}"), Contains("40 POINTS AT MOST"));
    CHECK_THAT(after("\nten\n"),
               Contains("AN ANGLE IS") && Contains("ROTATION ABOUT X") && !Contains("ABOUT Y"));
    CHECK_THAT(after("-12,5\n\n\n361\n"), Contains("THE SWEEP IS"));
    for (const char* bad : {"\n0\n", "2.5\n", "201\n"})
        CHECK_THAT(after(bad), Contains("MERIDIANS ARE") && !Contains("SCALE"));
    CHECK_THAT(after("17\n"), Contains("FOR THIS PROFILE: 16"));
    CHECK_THAT(after("16\n0\n"), Contains("THE SCALE IS"));
    CHECK_THAT(after("29{DEL}\n17\n"), Contains("THE AMBIENT LIGHT IS"));
    CHECK_THAT(after("\n1\n"), Contains("THE STRENGTH IS"));
    CHECK_THAT(after("\n-1000\n"), Contains("THE SOURCE'S PLACE IS"));
    CHECK_THAT(after("\n\n\nR"), Contains("SCALE [2]"));
}

TEST_CASE("W draws every edge, and another key lists the commands until the next") {
    User user;
    user.type(cone.keys() + "W");
    const Screen wires = user.screen();
    std::vector<ReferenceFacet> edges;
    for (const ReferenceFacet& facet : facets_of(cone)) {
        for (int i = 0; i < 4; ++i) {
            const glm::dvec2 from = facet.corners[i];
            const glm::dvec2 to = facet.corners[(i + 1) % 4];
            edges.push_back({.corners{from, to, to, from}});
            CHECK((silhouette_of({edges.back()}, 1.5).pixels & wires.pixels).count() >=
                  std::abs(to.x - from.x));
        }
    }
    CHECK((wires.pixels & ~silhouette_of(edges, 1.5).pixels).none());
    user.type("X");
    CHECK_THAT(user.text(), Contains("S SAVE"));
    user.type("{ESC}");
    CHECK((user.screen() == wires));
}

TEST_CASE("S saves the picture with a header, and asks before it replaces one") {
    User user;
    user.type(cone.keys());
    const Bytes solid = user.page();
    user.type("Sa/b\n");
    CHECK_THAT(user.text(), Contains("A NAME IS"));
    user.type("ninechars\ncone.scr\n");
    CHECK((saved(user, "CONE.SCR") == with_amsdos_header("CONE.SCR", {.load = 0xc000}, solid)));
    CHECK((user.page() == solid));

    user.type("WScone\n");
    CHECK_THAT(user.text(), Contains("CONE.SCR EXISTS"));
    user.type("NS\nS{ESC}");
    CHECK((saved(user, "CONE.SCR") == with_amsdos_header("CONE.SCR", {.load = 0xc000}, solid)));
    user.type("Scone\nY");
    CHECK((user.page() != solid));
    CHECK((saved(user, "CONE.SCR") == with_amsdos_header("CONE.SCR", {.load = 0xc000}, user.page())));
    CHECK(std::distance(std::filesystem::directory_iterator{user.folder.path()}, {}) == 2);
    CHECK(user.system_is_intact());
}

TEST_CASE("S asks before it replaces a palette that is not one of its own") {
    User user;
    user.type(cone.keys() + "Sown\n");
    remove(user.folder / "OWN.SCR");
    user.type("Sown\n");
    CHECK(exists(user.folder / "OWN.SCR"));

    write_file(user.folder / "ART.PAL", "someone's inks");
    user.type("Sart\n");
    CHECK_THAT(user.text(), Contains("ART.PAL EXISTS"));
    user.type("N");
    CHECK(file_size(user.folder / "ART.PAL") == 14);
    CHECK_FALSE(exists(user.folder / "ART.SCR"));
    user.type("Sart\nY");
    CHECK(file_size(user.folder / "ART.PAL") == file_size(user.folder / "OWN.PAL"));
}

TEST_CASE("A failed write is reported, and the picture can still be saved") {
    User user;
    create_directory(user.folder / "TAKEN.SCR");
    user.type(cone.keys());
    const Bytes solid = user.page();
    user.type("Staken\n");
    CHECK_THAT(user.text(), Contains("COULD NOT BE WRITTEN"));
    user.type("Sfree\n");
    CHECK((saved(user, "FREE.SCR") == with_amsdos_header("FREE.SCR", {.load = 0xc000}, solid)));
}

TEST_CASE("The slideshow shows each picture whole, in name order, for 3 s, and loops") {
    User user{Resident::slideshow};
    const std::array pictures{put_picture(user, "A.SCR", 1), put_picture(user, "a1.scr", 2),
                              put_picture(user, "ZEBRA.SCR", 3)};
    put_picture(user, "OTHER.BIN", 4);
    const std::vector<FrameRecord>& frames = user.recorder.frames();
    for (std::size_t slide = 0; slide < 4; ++slide) {
        while (frames.size() <= slide) user.wait(1);
        CHECK(frames[slide].shown_at_field - (slide == 0 ? 0 : frames[slide - 1].shown_at_field) ==
              (slide == 0 ? Approx(5).margin(5) : Approx(150).margin(1)));
        for (int field = 0; field < 140; ++field, user.wait(1)) REQUIRE((user.page() == pictures[slide % 3]));
        CHECK((user.ram(0xc000, block_size) == pictures[slide % 3]));
    }
    CHECK(user.recorder.visible_page_writes() == 0);
    CHECK(user.system_is_intact());
}

TEST_CASE("Palettes do not crowd pictures out of a full catalogue") {
    User user{Resident::slideshow};
    for (int n = 0; n < 150; ++n) write_file(user.folder / ("A" + std::to_string(n) + ".PAL"), "inks");
    const Bytes picture = put_picture(user, "Z.SCR", 1);
    user.wait(25);
    CHECK((user.page() == picture));
    CHECK(user.warnings.empty());
}

TEST_CASE("The slideshow has a message for no pictures and for a damaged one, and a key moves on") {
    User user{Resident::slideshow};
    user.wait(25);
    CHECK_THAT(user.text(), Contains("NO PICTURES"));

    User other{Resident::slideshow};
    put_picture(other, "A.SCR", 1);
    resize_file(other.folder / "A.SCR", GENERATE(0, 9000));
    const Bytes next = put_picture(other, "B.SCR", 2);
    other.wait(25);
    CHECK_THAT(other.text(), Contains("A.SCR IS DAMAGED"));
    other.press(" ");
    other.wait(5);
    CHECK((other.page() == next));
}

}  // namespace
}  // namespace tribeam::test
