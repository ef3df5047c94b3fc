#include "scene/lists/triangle_list.hpp"

#include <catch2/catch.hpp>

#include "scene/lists/list_notes.hpp"
#include "scene/lists/read_list.hpp"
#include "scene/refusal.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

Scene read_triangle_list(const std::filesystem::path& path) {
    return read_list(path, {});
}

using Frames = std::vector<Frame>;
using namespace std::string_literals;

const std::string header = "frame,x1,y1,x2,y2,x3,y3,pen\n";
const std::string screen_hint = "; choose a screen with --mode and --screen, or cut at its edges with --clip";

Scene scene_on(const ScreenRequest& request, const std::string& rows) {
    const std::string text = header + rows;
    return parse_triangle_list("a.csv", {text.begin(), text.end()}, request);
}

Frames frames_of(const std::string& text) {
    return read_triangle_list(ScratchFolder{}.write("a.csv", text)).frames;
}

std::string refusal_of(const std::string& text) {
    return refusal(read_triangle_list, ScratchFolder{}.write("a.csv", text));
}

std::string row(int frame, int x1) {
    return std::to_string(frame) + "," + std::to_string(x1) + ",2,3,4,5,6,1\n";
}

Triangle triangle(std::uint8_t x1) {
    return {.corners{{{x1, 2}, {3, 4}, {5, 6}}}, .pen = 1, .pen2 = 1};
}

TEST_CASE("A triangle list keeps its corners' order and the ends of every range") {
    CHECK(frames_of(header + "0,255,255,0,0,7,9,3\n0,1,2,3,4,5,6,0\n") ==
          Frames{{{.corners{{{255, 255}, {0, 0}, {7, 9}}}, .pen = 3, .pen2 = 3},
                  {.corners{{{1, 2}, {3, 4}, {5, 6}}}, .pen = 0, .pen2 = 0}}});
}

TEST_CASE("A triangle list reads the same however it was saved") {
    const std::string text =
        GENERATE("frame;x1;y1;x2;y2;x3;y3;pen\n0;12,0;2;3;4;5;6;1\n"s,
                 "frame\tx1\ty1\tx2\ty2\tx3\ty3\tpen\n0\t12\t2\t3\t4\t5\t6\t1\n"s,
                 "sep=|\r\nframe|x1|y1|x2|y2|x3|y3|pen\r\n0|12|2|3|4|5|6|1\r\n"s,
                 "frame,x1,y1,x2,y2,x3,y3,pen\r0,12,2,3,4,5,6,1"s,
                 "\xEF\xBB\xBF\"Frame\",X1,Y1,X2,Y2,X3,Y3,PEN\n\"0\",\"12,0\",\" 2 \",3,4,5,6,1\n"s,
                 "pen,y3,x3,note,y2,x2,y1,x1,frame\n1,6,5,\"two\nlines, \"\"quoted\"\"\",4,3,2,12,0\n"s,
                 "# frame, x 1, y 1, x 2, y 2, x 3, y 3, pen\n0.0, 1.2e+01, +2, 3.000, 4\xC2\xA0, 5, 6, 1\n"s,
                 "One frame; one pen\nframe,1\n\n" + header + ",,,,,,,\n\n0,12,2,3,4,5,6,1,,\n \n",
                 ",frame,x1,y1,x2,y2,x3,y3,pen\n7,0,12,2,3,4,5,6,1\n"s);
    CAPTURE(text);
    CHECK(frames_of(text) == Frames{{triangle(12)}});
}

TEST_CASE("pen2 is the same as pen where it is left empty") {
    const Frames frames = frames_of(
        "frame,x1,y1,x2,y2,x3,y3,pen,Pen 2\n0,1,2,3,4,5,6,1,0\n0,1,2,3,4,5,6,2,\n0,1,2,3,4,5,6,3\n");
    REQUIRE(frames.at(0).size() == 3);
    CHECK(frames[0][0].pen2 == 0);
    CHECK(frames[0][1].pen2 == 2);
    CHECK(frames[0][2].pen2 == 3);
}

TEST_CASE("An animation starts at its lowest frame number") {
    const int first = GENERATE(0, 1, 40);
    CHECK(frames_of(header + row(first, 10) + row(first + 1, 11)) == Frames{{triangle(10)}, {triangle(11)}});
}

TEST_CASE("A frame number left out is an empty frame") {
    CHECK(frames_of(header + row(0, 10) + row(2, 11)) == Frames{{triangle(10)}, {}, {triangle(11)}});
}

TEST_CASE("A frame's rows need not be adjacent") {
    CHECK(frames_of(header + row(1, 12) + row(0, 11) + row(1, 10)) ==
          Frames{{triangle(11)}, {triangle(12), triangle(10)}});
}

TEST_CASE("A bad row is refused with its line, column and value") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"0,256,2,3,4,5,6,1", R"(x1 is "256", outside 0 to 255)" + screen_hint},
        {"0,1,-1,3,4,5,6,1", R"(y1 is "-1", outside 0 to 255)" + screen_hint},
        {"0,1,2,3,4,5,6,4", R"(pen is "4", outside 0 to 3; --mode 0 has 16 pens)"},
        {"10000,1,2,3,4,5,6,1", R"(frame is "10000", outside 0 to 9999)"},
        {"0,1,2,12.5,4,5,6,1", R"(x2 is "12.5", not a whole number)"},
        {"0,1,2,3,nan,5,6,1", R"(y2 is "nan", not a number)"},
        {"0,1,2,3,4,5px,6,1", R"(x3 is "5px", not a number)"},
        {"0,1,2,3,4,5,\"\x1b[2J\n\",1", R"(y3 is "?[2J?", not a number)"},
        {std::string(99, 'a'), "frame is \"" + std::string(24, 'a') + "...\", not a number"},
        {"1.000,1,2,3,4,5,6,1", R"(frame is "1.000", which could be 1 or 1000; write one of those)"},
        {"0,1,2,3,4,5,6", "the row has no value for pen"},
        {"0,1,0,2,3,4,5,2,1", "9 cells under a header of 8; name every column, and quote decimal commas"},
        {"0,1,2,3,4,5,6,\"1", "a quote is not closed"},
    }));
    const std::string line_end = GENERATE("\n", "\r\n", "\r");
    CHECK(refusal_of(header + row(0, 1) + " " + line_end + text + line_end) == "a.csv:4: " + cause);
}

TEST_CASE("A list's ranges are those of its screen") {
    const ScreenRequest wide{.mode = 0, .size = Point{160, 200}};
    const Scene scene = scene_on(wide, "0,159,0,0,199,0,0,15\n");
    CHECK(scene.screen.name() == "mode 0 at 160x200");
    CHECK(scene.inks == default_inks(0));
    CHECK(scene.frames == Frames{{{{{{159, 0}, {0, 199}, {0, 0}}}, 15, 15}}});
    CHECK_THROWS_WITH(scene_on(wide, "0,160,0,0,0,0,0,1\n"),
                      R"(a.csv:2: x1 is "160", outside 0 to 159)" + screen_hint);
    CHECK_THROWS_WITH(scene_on(wide, "0,0,0,0,0,0,200,1\n"),
                      R"(a.csv:2: y3 is "200", outside 0 to 199)" + screen_hint);
    CHECK_THROWS_WITH(scene_on(wide, "0,0,0,0,0,0,0,16\n"), R"(a.csv:2: pen is "16", outside 0 to 15)");
    CHECK(scene_on({.mode = 2}, "0,511,0,0,0,0,0,1\n").frames.at(0).at(0).corners[0].x == 511);
    CHECK_THROWS_WITH(scene_on({.mode = 2}, "0,0,0,0,0,0,0,2\n"),
                      Catch::Contains("outside 0 to 1; --mode 1"));
}

TEST_CASE("With --clip a list's corners are read and written as they are") {
    const std::string rows = "0,-1000000,-7,300,4,1000000,900,1\n";
    CHECK(write_triangle_list(scene_on({.clips = true}, rows)) == header + rows);
    CHECK(scene_on({.clips = true}, "0,-3.000,0,0,0,0,0,1\n").frames.at(0).at(0).corners[0].x == -3);
    CHECK_THROWS_WITH(scene_on({.clips = true}, "0,1000001,0,0,0,0,0,1\n"),
                      Catch::Contains("outside -1000000 to 1000000"));
    CHECK_THROWS_WITH(scene_on({.clips = true}, "0,-0.5,0,0,0,0,0,1\n"),
                      Catch::Contains("not a whole number"));
}

TEST_CASE("A written list's notes give the flags that show it, and say what it lost") {
    using Notes = std::vector<std::string>;
    Scene scene = scene_on({}, row(0, 1) + row(1, 1));
    CHECK(notes_on_list("b.csv", scene).empty());

    scene.inks = {1, 2, 3, 4};
    scene.styles = {{scene.inks}, {scene.inks}};
    CHECK(notes_on_list("b.csv", scene) ==
          Notes{"b.csv holds no inks; to see the same colours, run it with --inks 1,2,3,4"});

    scene.styles[1].inks[0] = 9;
    scene.background.emplace();
    const Notes notes = notes_on_list("b.csv", scene);
    REQUIRE(notes.size() == 3);
    CHECK_THAT(notes[1], Catch::Contains("each picture's own inks"));
    CHECK_THAT(notes[2], Catch::Contains("--background"));

    CHECK(notes_on_list("b.csv", scene_on({0, Point{160, 200}, true}, row(0, 160))) ==
          Notes{"b.csv holds only triangles; to see the same picture, run it with --mode 0 --screen 160x200 "
                "--clip"});
}

TEST_CASE("Stray quotes in a note cannot swallow a row") {
    CHECK(refusal_of("frame,x1,y1,x2,y2,x3,y3,pen,note\n0,1,2,3,4,5,6,1,\"a\n0,1,2,3,4,5,6,1,b\"\n") ==
          "a.csv:2: a quote is not closed");
}

TEST_CASE("A file that is no triangle list is refused with the cause") {
    const std::string expected = "; expected frame,x1,y1,x2,y2,x3,y3,pen";
    CHECK(refusal_of("") == "a.csv: the file is empty");
    CHECK(refusal_of(header) == "a.csv: no triangles below the header");
    CHECK(refusal_of("PK\3\4\0\0"s) ==
          "a.csv: binary data, or UTF-16 that is damaged or unmarked; save it as UTF-8");
    CHECK(refusal_of(row(0, 1)) == "a.csv:1: no header" + expected + ", or a profile's radius,height");
    CHECK(refusal_of("\nframe,x1,y1,x2,x3,y3,pen\n") == "a.csv:2: the header has no column y2" + expected);
    CHECK(refusal_of("X1," + header) == "a.csv:1: the header has column x1 twice");
    CHECK(refusal_of(row(0, 1) + header + row(0, 1)) ==
          "a.csv:1: a row of numbers above the header, which is on line 2");
    CHECK(refusal(read_triangle_list, ScratchFolder{} / "a.csv") ==
          "a.csv: cannot read: No such file or directory");
}

TEST_CASE("A triangle list may reach the limit but not pass it") {
    std::string text = header;
    for (int i = 0; i < max_listed_triangles; ++i) text += "0,1,2,3,4,5,6,1\n";
    CHECK(frames_of(text).at(0).size() == max_listed_triangles);
    CHECK(refusal_of(text + row(0, 1)) == "a.csv:250002: more than the limit of 250000 triangles");
}

TEST_CASE("The workloads have their published numbers of frames and triangles") {
    const auto baseline = shared_file("workloads/baseline.csv");
    if (!baseline) return;
    for (const Row& workload : read_table(*baseline)) {
        CAPTURE(workload.at("scene"));
        const Scene scene = read_triangle_list(baseline->parent_path() / (workload.at("scene") + ".csv"));
        std::size_t triangles = 0;
        for (const Frame& frame : scene.frames) triangles += frame.size();
        CHECK(scene.frames.size() == std::stoul(workload.at("frames")));
        CHECK(triangles == std::stoul(workload.at("triangles")));
    }
}

}  // namespace
}  // namespace tribeam::test
