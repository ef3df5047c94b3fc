// Profiles as files: what the Z80 writes and reads, and how people's files are prepared for it.

#include "media/disc/amsdos.hpp"
#include "resident/sketch_file.hpp"
#include "volumes/reference.hpp"
#include "volumes/user.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;

const Solid spindle{.profile{{-20, -99}, {159, 0}, {7, 99}}, .meridians = 4};
const std::string spindle_text = "radius,height\r\n-20,-99\r\n159,0\r\n7,99\r\n";

std::string text_in(const std::filesystem::path& path) {
    const Bytes file = read_file(path, 4096);
    return {file.begin(), file.end()};
}

// A file with a header goes to the Z80 as it is, like one on a real disc.
void put_on_disc(const User& user, const std::string& name, const std::string& text) {
    write_file(user.folder / name, with_amsdos_header(name, {}, Bytes{text.begin(), text.end()}));
}

std::string rows_of(int count, const std::string& row) {
    std::string text = "radius,height\n";
    while (count-- > 0) text += row;
    return text;
}

TEST_CASE("P saves the profile as a plain CSV, and L brings back the same solid") {
    User user;
    user.type(spindle.keys());
    const Screen solid = user.screen();
    user.press("Pspindle\n");
    user.wait(50);
    CHECK_THAT(user.text(), Contains("SAVED."));
    user.type("");
    CHECK((user.screen() == solid));
    CHECK(text_in(user.folder / "SPINDLE.CSV") == spindle_text);

    user.type("E{DEL}Pspindle\n");
    CHECK_THAT(user.text(), Contains("SPINDLE.CSV EXISTS"));
    user.type("NL");
    CHECK(text_in(user.folder / "SPINDLE.CSV") == spindle_text);
    CHECK_THAT(user.text(), Contains("SPINDLE") && Contains("REPLACE YOUR UNSAVED PROFILE"));
    user.type("spindle\n\n{DOWN}");
    CHECK((user.screen() == solid));
    CHECK(user.system_is_intact());
}

TEST_CASE("A profile that could not be written still counts as unsaved") {
    User user;
    create_directory(user.folder / "TAKEN.CSV");
    user.type(" {UP} Ptaken\n");
    CHECK_THAT(user.text(), Contains("COULD NOT BE WRITTEN"));
    user.type("N");
    CHECK_THAT(user.text(), Contains("UNSAVED PROFILE"));
}

TEST_CASE("The Z80 refuses a file that is not a profile, and keeps the points that it had") {
    User user;
    user.type(" {UP} {UP} L");
    for (const std::string& text :
         {std::string{"x,y\n1,2\n3,4\n"}, rows_of(1, "1,2\n"), rows_of(41, "1,2\n"),
          rows_of(11, "1,2\n-1,2\n"), rows_of(2, "160,0\n"), rows_of(2, "0,-100\n"), rows_of(2, "1.5,2\n"),
          rows_of(2, "1\n"), rows_of(2, "1,2,3\n"), rows_of(2, "1,\n"), rows_of(400, "1,2\n")}) {
        CAPTURE(text);
        put_on_disc(user, "A.CSV", text);
        user.type("a\n");
        REQUIRE_THAT(user.text(), Contains("NOT A PROFILE"));
    }
    user.type("missing\n{ESC}");
    CHECK_THAT(user.text(), Contains("X 0  Y 2  POINTS 3"));

    put_on_disc(user, "A.CSV", rows_of(39, "-159,-99\r\n") + "\r\n-5,6");
    user.type("La\n");
    CHECK_THAT(user.text(), Contains("X -5  Y 6  POINTS 40"));
    user.type("U");
    CHECK_THAT(user.text(), Contains("POINTS 3"));
}

TEST_CASE("L lists and loads a spreadsheet's CSV from the folder, and names the fault in a bad one") {
    User user;
    write_file(user.folder / "my_vase.csv", "Height;Radius\n-30;10\n40;25,4\n");
    write_file(user.folder / "bad.csv", "radius,height\n1,2\n3,tall\n");
    user.type("Lbad\n");
    CHECK_THAT(user.text(), Contains("BAD       MY-VASE") && Contains("NOT A PROFILE"));
    CHECK_THAT(user.warnings, Contains("bad.csv:3: height is \"tall\""));
    user.type("my-vase\n");
    CHECK_THAT(user.text(), Contains("X 25  Y 40  POINTS 2"));
    CHECK_THAT(user.warnings, Contains("rounded"));
}

TEST_CASE("A CSV keeps its numbers if they suit the screen, and a note says when they do not") {
    const auto [csv, rows, note] = GENERATE(table<std::string, std::string, std::string>({
        {"radius,height\n1,2\n-3,4", "1,2\r\n-3,4\r\n", ""},
        {"\xef\xbb\xbfVase\r\n\"Height (mm)\"\tRADIUS\r\n\r\n2\t1\r\n4\t3\r\n", "1,2\r\n3,4\r\n", ""},
        {"radius;height\n30,4;-10,6\n5;40\n", "30,-11\r\n5,40\r\n", "a.csv: rounded"},
        {"radius,height\n30,0\n40,150\n", "30,-75\r\n40,75\r\n", "a.csv: moved down by 75"},
        {"radius,height\n0.5,0\n1,4\n", "20,-80\r\n40,80\r\n", "a.csv: centred and scaled by 40"},
        {"radius,height\n800,0\n100,400\n", "80,-20\r\n10,20\r\n", "a.csv: centred and scaled by 0.1"},
    }));
    CAPTURE(csv);
    const ScratchFolder folder;
    std::string notes;
    const Bytes text =
        read_sketch(folder.write("a.csv", csv), [&](const std::string& line) { notes += line; });
    CHECK(std::string(text.begin(), text.end()) == "radius,height\r\n" + rows);
    CHECK_THAT(notes, Contains(note));
    CHECK(notes.empty() == note.empty());
}

TEST_CASE("A CSV with more points than Volumes holds is refused") {
    const ScratchFolder folder;
    const auto read = [&](const std::string& csv) {
        return read_sketch(folder.write("a.csv", csv), [](const std::string&) {});
    };
    CHECK_NOTHROW(read(rows_of(40, "1,2\n")));
    CHECK_THROWS_WITH(read(rows_of(41, "1,2\n")), Contains("a.csv:42") && Contains("up to 40 points"));
    CHECK_THROWS_WITH(read(rows_of(11, "1,2\n-1,2\n")), Contains("across the axis"));
}

}  // namespace
}  // namespace tribeam::test
