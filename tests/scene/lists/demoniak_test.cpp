// TriangulArt's XML and Make3DFrame's listing.

#include <fmt/core.h>

#include <random>

#include "scene/compiler/tight_fill.hpp"
#include "scene/lists/listing.hpp"
#include "scene/lists/read_list.hpp"
#include "scene/lists/triangle_list.hpp"
#include "scene/models.hpp"
#include "scene/refusal.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;

Scene scene_from(const std::string& name, std::string_view text, const Warn& warn = no_warning,
                 const ScreenRequest& request = {}) {
    return read_list(ScratchFolder{}.write(name, text), warn, request);
}

std::string rows_of(const Scene& scene) {
    const std::string csv = write_triangle_list(scene);
    return csv.substr(csv.find('\n') + 1);
}

std::string triangle(int x1, int y1, int x2, int y2, int x3, int y3, int pen = 1) {
    return fmt::format(
        "<Triangle><x1>{}</x1><y1>{}</y1><x2>{}</x2><y2>{}</y2><x3>{}</x3><y3>{}</y3><color>{}</color></"
        "Triangle>",
        x1, y1, x2, y2, x3, y3, pen);
}

std::string picture(const std::string& triangles, const std::string& more = "") {
    return "<Datas><lstTriangle>" + triangles + "</lstTriangle>" + more + "</Datas>";
}

std::string project(const std::string& pictures, const std::string& more = "") {
    return "<Projet><lstData>" + pictures + "</lstData>\n" + more + "</Projet>";
}

const std::string any_triangle = triangle(1, 2, 3, 4, 5, 6);

TEST_CASE("The public samples give the triangles of the CSV beside them") {
    const std::string name = GENERATE("picture.xml", "mirrored.xml", "project.xml", "frames.asm");
    auto file = shared_file("formats/" + name);
    if (!file) return;
    const std::string exported = write_triangle_list(read_list(*file, Warnings{}.warn));
    const Bytes expected = read_file(file->replace_extension(".csv"), 1 << 20);
    CHECK(exported == std::string{expected.begin(), expected.end()});
}

TEST_CASE("Each triangle is followed at once by its mirror image") {
    CHECK(rows_of(scene_from("a.xml", picture(any_triangle, "<modeRendu>1</modeRendu>"))) ==
          "0,1,2,3,4,5,6,1\n0,254,2,252,4,250,6,1\n");
    CHECK(rows_of(scene_from("a.xml", picture(any_triangle, "<modeRendu>2</modeRendu>"))) ==
          "0,1,2,3,4,5,6,1\n0,5,249,3,251,1,253,1\n");
}

TEST_CASE("A picture as people edit it reads like a clean one") {
    CHECK(rows_of(scene_from(
              "A.XML",
              "\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n<!-- mine --><datas><new>1</new><LSTTRIANGLE>"
              "<triangle><Color> 2 </Color><y3>6.0</y3><x2>3</x2></triangle>"
              "<triangle><enabled>False</enabled></triangle></LSTTRIANGLE></datas>")) == "0,0,0,3,0,0,6,2\n");
}

TEST_CASE("Palettes become inks") {
    const auto palette = [](int second) {
        return fmt::format("<palette><int>3</int><int>{}</int></palette>", second);
    };
    CHECK(scene_from("a.xml", picture(any_triangle)).inks == Inks{1, 24, 20, 6});
    CHECK(scene_from("a.xml", picture(any_triangle, palette(27))).inks == Inks{3, 0, 20, 6});

    Warnings warnings;
    const std::string pictures = picture(any_triangle, palette(0x70f)) + picture("", palette(0));
    const Scene plus = scene_from("a.xml", project(pictures, "<cpcPlus>true</cpcPlus>"), warnings.warn);
    CHECK(plus.inks[1] == 15);  // half green, no blue, full red
    CHECK(plus.inks_of(0) == plus.inks);
    CHECK(plus.inks_of(1) == Inks{0, 0, 20, 6});
    CHECK_THAT(warnings.text, Contains("CPC Plus"));
}

TEST_CASE("A project has its own mode and shape, and mirrors about that screen's middle") {
    const auto [mode, shape, screen] = GENERATE(table<int, int, std::string>({{0, 0, "mode 0 at 128x256"},
                                                                              {0, 1, "mode 0 at 160x200"},
                                                                              {0, 2, "mode 0 at 192x168"},
                                                                              {1, 0, "mode 1 at 256x256"},
                                                                              {1, 1, "mode 1 at 320x200"},
                                                                              {1, 2, "mode 1 at 384x168"}}));
    const Scene scene = scene_from(
        "a.xml", project(picture(any_triangle, "<modeRendu>1</modeRendu>") +
                             picture(any_triangle, "<modeRendu>2</modeRendu>"),
                         fmt::format("<mode>{}</mode><tailleColonnes>{}</tailleColonnes>", mode, shape)));
    CHECK(scene.screen.name() == screen);
    CHECK(std::ssize(scene.inks) == scene.screen.pens());
    CHECK(scene.frames.at(0).at(1).corners[0] == Point{scene.screen.width() - 2, 2});
    CHECK(scene.frames.at(1).at(1).corners[0] == Point{5, 249});
}

TEST_CASE("A mode and a size each override their part of a project's screen") {
    const std::string wide = project(picture(any_triangle), "<tailleColonnes>1</tailleColonnes>");
    CHECK(scene_from("a.xml", wide, no_warning, {.mode = 0}).screen.name() == "mode 0 at 160x200");
    CHECK(scene_from("a.xml", wide, no_warning, {.size = Point{64, 40}}).screen.name() == "mode 1 at 64x40");
}

TEST_CASE("A file that names no mode is in mode 0 if it needs the pens") {
    const Scene lone = scene_from("a.xml", picture(triangle(1, 2, 3, 4, 5, 6, 4)));
    CHECK(lone.screen.name() == "mode 0 at 128x256");
    CHECK(lone.inks.at(4) == 26);
    const Scene listed = scene_from("a.asm", " db 1,2,3,4,5,6,#8f\n");
    CHECK(listed.inks == default_inks(0));
    CHECK(listed.styles.empty());
    const Scene with_palette =
        scene_from("a.asm", " db \"TTTTTTTTTTTTTTTK\"\n db 1\n db 0\n db 1,2,3,4,5,6,1\n");
    CHECK(with_palette.screen.mode == 0);
    CHECK(with_palette.inks.at(15) == 26);
}

TEST_CASE("A picture's pace is in milliseconds, however it was stored") {
    const auto [elements, ms] =
        GENERATE(table<std::string, int>({{"", 16},
                                          {"<tpsAttente>0</tpsAttente>", 1},
                                          {"<tpsAttente>850</tpsAttente>", 850},
                                          {"<tpsAttente>512</tpsAttente>", 512},
                                          {"<tpsAttente>8192</tpsAttente>", 57},
                                          {"<cpcPlus>false</cpcPlus><tpsAttente>512</tpsAttente>", 4},
                                          {"<cpcPlus>false</cpcPlus><tpsAttente>50</tpsAttente>", 50}}));
    CHECK(scene_from("a.xml", picture(any_triangle, elements)).styles.at(0).triangle_ms == ms);
}

TEST_CASE("Each picture of a listing has its own palette and delay") {
    const std::string body = " db 0\n db 1,2,3,4,5,6,#81\n";
    const Scene scene =
        scene_from("a.asm", " db \"TTTT\"\n db 15\n" + body + " db \"KKKK\"\n dw #2000\n" + body);
    REQUIRE(scene.styles.size() == 2);
    CHECK(scene.styles[0].inks == Inks(4, 0));
    CHECK(scene.styles[0].triangle_ms == 50);
    CHECK(scene.styles[1].inks == Inks(4, 26));
    CHECK(scene.styles[1].triangle_ms == 57);
}

TEST_CASE("The editor's line, a triangle one row thick, keeps its corners and its gaps") {
    const Frame frame = scene_from("a.xml", picture(triangle(10, 10, 10, 11, 14, 18))).frames.at(0);
    REQUIRE(frame.size() == 1);
    std::vector<Point> painted;
    tight_fill(frame[0].corners, [&](int x, int y) { painted.push_back({x, y}); });
    CHECK(painted == std::vector<Point>{{10, 12}, {11, 14}, {12, 16}});
}

TEST_CASE("With --clip or on another screen, corners off the screen are kept") {
    const ScreenRequest request =
        GENERATE(ScreenRequest{.clips = true}, ScreenRequest{.size = Point{320, 200}});
    CHECK(rows_of(scene_from("a.xml", picture(triangle(-300, -90, 380, -70, -200, 400)), no_warning,
                             request)) == "0,-300,-90,380,-70,-200,400,1\n");
}

TEST_CASE("Triangles that leave the screen are clipped, with no seam between them") {
    Warnings warnings;
    const Scene scene =
        scene_from("a.xml",
                   picture(triangle(-300, -90, 380, -70, -200, 400) +
                           triangle(380, -70, -200, 400, 370, 301) + triangle(300, 0, 400, 0, 300, 9, 2)),
                   warnings.warn);
    CHECK_THAT(warnings.text, Contains("cut at the edges of mode 1 at 256x256; --screen"));
    int painted = 0;
    for (const Triangle& part : scene.frames.at(0))
        tight_fill(part.corners, [&](int, int) { painted += part.pen; });
    CHECK(painted == 255 * 255);
}

TEST_CASE("TriangulArt's own listing has a palette, a delay that may be #FF, and mirroring") {
    const Scene scene =
        scene_from("a.asm",
                   "; cr\xC3\xA9\xC3\xA9\r\nPic\r\n\tDB\t\"T\\JK\"\r\n\tDB\t#FF\r\n\tDB\t#01\r\n"
                   "\tDB\t#00,#00,#1FE,#00,#FFFFFF01,#FF,#82\r\n",
                   Warnings{}.warn);
    CHECK(scene.styles.at(0).triangle_ms == 850);
    CHECK(scene.inks == Inks{0, 3, 24, 26});
    CHECK(scene.frames.size() == 1);
    CHECK(scene.frames[0].size() > 2);
    CHECK(scene.frames[0].back().pen == 2);
}

TEST_CASE("A listing in another assembler's style reads the same") {
    const std::string text = GENERATE(
        " org &4000\nstart: defb &01,&02,&03,&04,&05,&10,&81\n defb &ff\n defb &ff\n",
        "db 1, 2, 3, 4, 5, 16, 129\r", "f0:.byte $1,0x2,3,4,5,10h,1 ; no end\n\x1a", "f0 DB 1,2,3,4,5,16,1");
    CHECK(rows_of(scene_from("a.asm", text)) == "0,1,2,3,4,5,16,1\n");
}

TEST_CASE("What is wrong in a picture, or is not a triangle list, is named") {
    const auto [name, text, message] = GENERATE(table<std::string, std::string, std::string>({
        {"a.xml", project(picture(any_triangle), "<mode>3</mode>"), "a.xml:2: mode is \"3\", not 0, 1 or 2"},
        {"a.xml", project(picture(any_triangle), "<tailleColonnes>-1</tailleColonnes>"), "not 0, 1 or 2"},
        {"a.xml", project(picture(triangle(1, 2, 3, 4, 5, 6, 4))),
         "a.xml:1: pen 4 is outside 0 to 3; --mode 0"},
        {"a.xml", picture(triangle(1, 2, 3, 4, 5, 6, 16)), "pen 16 is outside 0 to 15"},
        {"a.xml", picture("<Triangle><x1>ten</x1></Triangle>"), "x1 is \"ten\", not a whole number"},
        {"a.xml", picture("<Triangle><x1>1</x1><x1>2</x1></Triangle>"), "<x1> is there twice"},
        {"a.xml", picture(any_triangle, "<modeRendu>3</modeRendu>"), "modeRendu is 3"},
        {"a.xml", picture(""), "no triangles"},
        {"a.xml", "<Animation/>", "3D object"},
        {"a.xml", "<svg/>", "its root is <svg>"},
        {"a.xml", "<Datas>\n\n<lstTriangle>", "a.xml:3: not well-formed"},
        {"a.asm", "\tDB\t\"TTTTT\"\n", "a palette of 5 colours"},
        {"a.asm", "\r\n\r\n db 1,2,3,4,5,6\n", "a.asm:3: 6 bytes on a line"},
        {"a.asm", " ld a,1\n", "no Z80 code"},
        {"a.asm", " db 1,2,3,4,5,6,x\n", "\"x\" is not a number"},
        {"a.asm", " db #ff\n db 1,2,3,4,5,6,1\n", "after the #FF"},
        {"a.asm", "; nothing\n", "no triangles"},
    }));
    CHECK_THAT(
        refusal([](const auto& file) { read_list(file, no_warning); }, ScratchFolder{}.write(name, text)),
        Contains(message));
}

TEST_CASE("A listing is not written with a coordinate that no assembler would take") {
    const Point corner = GENERATE(Point{256, 0}, Point{0, -1});
    const Triangle outside{{corner}};
    const Scene scene{.source = "a", .frames{{}, {outside}}};
    CHECK_THROWS_WITH(write_listing(scene),
                      Contains(fmt::format("frame 1 has a corner at {},{}", corner.x, corner.y)));
}

TEST_CASE("From CSV to a listing and back, only pen2 is lost") {
    std::mt19937 random{Catch::rngSeed()};
    const auto coordinate = [&] { return static_cast<std::uint8_t>(random() % 4 == 0 ? 255 : random()); };
    Scene scene{.source = "a", .frames = std::vector<Frame>(40)};
    for (std::size_t number = 1; number + 1 < scene.frames.size(); ++number) {
        scene.frames[number].resize(random() % 4);
        for (Triangle& one : scene.frames[number]) {
            for (Point& corner : one.corners) corner = {coordinate(), coordinate()};
            one.pen = random() % 4;
            one.pen2 = random() % 4;
        }
    }
    const Scene from_csv = scene_from("a.csv", write_triangle_list(scene));
    CHECK(write_triangle_list(from_csv) == write_triangle_list(scene));

    for (Frame& frame : scene.frames) {
        for (Triangle& one : frame) one = {one.top_to_bottom(), one.pen, one.pen};
    }
    CHECK(scene_from("a.asm", write_listing(from_csv)).frames == scene.frames);
}

}  // namespace
}  // namespace tribeam::test
