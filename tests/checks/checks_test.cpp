// Checks: programs that give their own verdicts. These are ours, and need no ROM.

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "board/small_program.hpp"
#include "media/disc/amsdos.hpp"
#include "media/disc/disc_files.hpp"
#include "process/process.hpp"

namespace tribeam::test {
namespace {

constexpr int txt_output = 0xbb5a;
constexpr int call = 0xcd;
constexpr int ret = 0xc9;

Code& put(Code& code, int address, std::initializer_list<int> bytes) {
    for (const int byte : bytes) code.ld_a(byte).store(address++);
    return code;
}

Code& say(Code& code, std::string_view text) {
    for (const char character : text) code.ld_a(character).with_word(call, txt_output);
    return code;
}

Code& stay(Code& code) {
    return code.jp(code.here());
}

// With a stack, and a TXT OUTPUT that only returns.
Code with_firmware() {
    Code code;
    return put(code.with_word(0x31, 0xb000), txt_output, {ret});
}

Code saying(std::string_view text) {
    Code code = with_firmware();
    return stay(say(code, text));
}

// Reads the keyboard's line 5 until the space bar is down.
Code& wait_for_space(Code& code) {
    code.out(0xf700, 0x82)
        .out(0xf400, 14)
        .out(0xf600, 0xc0)
        .out(0xf600, 0)
        .out(0xf700, 0x92)
        .out(0xf600, 0x45);
    const int again = code.here();
    return code.in(0xf400).bytes({0x17}).with_word(0xda, again);  // rla; jp c
}

// In a font at &9000, the top line of each of these characters is its own code.
Code with_font(std::string_view characters) {
    Code code = with_firmware();
    for (const char character : characters) put(code, 0x9000 + 8 * (character - ' '), {character});
    return code;
}

Code& show(Code& code, std::string_view text) {
    int address = 0xc000 + 80;
    for (const char character : text) put(code, address++, {character});
    return code;
}

struct Checker {
    ScratchFolder folder;
    Outcome outcome;

    void write(const std::string& name, const Bytes& bytes) const { write_file(folder / name, bytes); }

    // Gives the first case's result.
    nlohmann::json run(const Code& code, const std::string& keys, const Words& options = {"--crtc", "1"}) {
        write("p.bin", code.assembled());
        return run_suite("[[check]]\nname = 't'\ncommand = 'run p.bin --load 0x8000'\npatience = 1\n" + keys,
                         options);
    }

    nlohmann::json run_suite(const std::string& suite, const Words& options, const Words& environment = {}) {
        const Words command{
            TRIBEAM_PROGRAM, "regress", "--jobs", "1", "--suite", folder.write("s.toml", suite)};
        outcome = Process{command + options, folder.path(), environment}.wait();
        return outcome.status == 2 ? nlohmann::json{} : results().at(0);
    }

    [[nodiscard]] nlohmann::json results() const {
        return nlohmann::json::parse(report("summary.json"))["results"];
    }
    [[nodiscard]] std::string report(const std::string& name) const {
        return contents_of(folder / "regression" / name);
    }
};

const std::string pass_or_fail = "pass = 'PASS$'\nfail = 'FAIL$'\ndone = '^Done'\n";

TEST_CASE_METHOD(Checker,
                 "A check passes only if its program ends, with enough right lines and no wrong one") {
    const auto [text, status, message] = GENERATE(table<std::string, std::string, std::string>({
        {"a PASS\r\nb PASS\r\nDone", "passed", ""},
        {"a PASS\r\nb FAIL\r\nDone", "failed", "b FAIL\n"},
        {"a PASS\r\nb PASS\r\nc", "failed", "no end after: c\n"},
        {"a PASS\r\nDone", "failed", "only 1 of 2 verdicts\n"},
        {"", "failed", "no end, and no text\n"},
    }));
    const nlohmann::json result = run(saying(text), pass_or_fail + "verdicts = 2\n");
    CHECK(result["status"] == status);
    CHECK(result["message"] == message);
    CHECK(outcome.status == (status == "passed" ? 0 : 1));
}

TEST_CASE_METHOD(Checker, "A program that ends without a word fails") {
    CHECK(run(saying(""), "pass = 'PASS'\ndone_at = 0x8003\n")["message"] == "no text\n");
}

TEST_CASE_METHOD(Checker, "A known failure is expected on its own types, and hides no other") {
    const std::string keys =
        pass_or_fail + "crtc = [0, 1]\n[[check.known]]\nline = '{crtc=04}^a '\nreason = 'so do real ones'\n";
    const nlohmann::json result = run(saying("a FAIL\nDone"), keys, {});
    CHECK(result["status"] == "expected");
    CHECK(result["signature"] == "t: so do real ones");
    CHECK(results()[1]["status"] == "failed");
    CHECK(run(saying("a FAIL\nb FAIL\nDone"), keys, {"--crtc", "0"})["message"] == "b FAIL\n");
}

TEST_CASE_METHOD(Checker, "Every measured value of a line is compared with the one beside it") {
    const nlohmann::json page =
        run(saying("0A/A\n1/1 2/3\nDone"), "same = '(\\w+)/(\\w+)'\ndone = 'Done'\n")["pages"][0];
    CHECK(page["right"] == 1);
    CHECK(page["wrong"] == nlohmann::json{"1/1 2/3"});
}

TEST_CASE_METHOD(Checker, "A character counts once, though an interrupt is taken just as it is printed") {
    Code code = with_firmware();
    put(code, 0x38, {0xfb, ret}).bytes({0xed, 0x56}).ei().with_word(0x21, 4000);  // ei; im 1; ld hl
    const int again = code.here();
    say(code, "x").bytes({0x2b, 0x7c, 0xb5}).with_word(0xc2, again);  // dec hl; ld a,h; or l; jp nz
    const std::string text = run(stay(say(code, " PASS\nDone")), pass_or_fail)["pages"][0]["text"];
    CHECK(std::ranges::count(text, 'x') == 4000);
}

TEST_CASE_METHOD(Checker,
                 "A binary starts once the upper ROM's addresses print, with its pokes and answers") {
    Code basic = with_firmware();
    put(basic, 0xbd16, {0xe9});  // MC START PROGRAM is jp (hl)
    put(say(basic, "early FAIL\n"), 0xc000, {call, 0x5a, 0xbb}).jp(0xc000);

    Code binary;
    binary.ld_a('?').with_word(call, txt_output);
    for (int i = 0; i < 3; ++i) binary.with_word(call, 0xbb06).with_word(call, txt_output);
    say(binary, "\n").ld_a(0x42).store(0x7000).jp(0x7001);
    const Bytes file = with_amsdos_header("T.BIN", {.load = 0x4000, .entry = 0x4000}, binary.assembled());
    write("t.bin", file);
    write("t.dsk", encode_disc(disc_with("t.dsk", {{"T.BIN", file}})));

    const std::string source = GENERATE("binary = 't.bin'\n", "disc = 't.dsk'\nbinary = 't.Bin'\n");
    const nlohmann::json result = run(
        basic,
        source +
            "poke = '&4001 &3{crtc}'\nanswers = 'ab'\ndone_at = 0x7001\npeek = 0x7000\npass = '^{crtc}abb'\n",
        {"--crtc", "2"});
    CHECK(result["pages"][0]["text"] == "2abb\n&7000 holds &42\n");
    CHECK(result["status"] == "passed");
}

TEST_CASE_METHOD(Checker, "Pages are turned, read from the screen, and kept as pictures in every report") {
    Code code = with_font("MENU<b>&OKAY");
    wait_for_space(show(code, "MENU"));
    wait_for_space(show(code, "<b>&").out(0x7f00, 0x10).out(0x7f00, 0x4c));
    wait_for_space(show(code, "OKAY").out(0x7f00, 0x52));
    const std::string keys =
        "screen = 0xc000\nfont = 0x9000\nkeys = 'SPACE'\nnext_page = 'SPACE'\nsettle_fields = 3\ndone_at = " +
        std::to_string(code.here()) + "\n";
    stay(code);

    const nlohmann::json result = run(code, keys);
    CHECK(outcome.status == 0);
    CHECK(result["status"] == "unjudged");
    REQUIRE(result["pages"].size() == 2);
    CHECK(result["pages"][0]["text"] == "<b>&\n");
    const std::string red = result["pages"][0]["picture"];
    const std::string green = result["pages"][1]["picture"];
    CHECK(read_png(folder / "regression" / red).pixels.front() == 0xff0000);
    CHECK(read_png(folder / "regression" / green).pixels.front() == 0x00ff00);
    CHECK_THAT(report("index.html"),
               Catch::Contains(green) && Catch::Contains("&lt;b&gt;&amp;") && !Catch::Contains("<b>"));
    pugi::xml_document xml;
    REQUIRE(xml.load_string(report("junit.xml").c_str()));
    CHECK_THAT(xml.select_node("//testcase[skipped]/system-out").node().text().get(),
               Catch::Contains("<b>&") && Catch::Contains(green));
    succeed(folder, {"regress", "merge", "regression", "--out", "merged"});
    CHECK(exists(folder / "merged" / green));

    CHECK(run(code, keys + "pass = 'OKAY'\n")["status"] == "passed");
    CHECK(run(code, keys + "fail = 'OKAY'\n")["message"] == "page 2: OKAY\n");
    CHECK(run(code, keys + "pages = 1\n")["pages"].size() == 1);
    CHECK(run(code, keys + "pictures_at = 1\n")["pages"].size() == 3);
}

TEST_CASE_METHOD(Checker, "A page that never waits for a key fails, with its picture") {
    Code code = with_font("OK");
    const nlohmann::json result =
        run(stay(show(code, "OK")), "screen = 0xc000\nfont = 0x9000\npages = 1\npass = 'OK'\n");
    CHECK(result["message"] == "no end after: OK\n");
    CHECK(exists(folder / "regression" / result["pages"][0]["picture"].get<std::string>()));
}

TEST_CASE_METHOD(Checker,
                 "A check is skipped without its files or the ROMs, and finds them through the environment") {
    make_folder(folder / "public");
    write("public/p.bin", saying("PASS\nDone").assembled());
    const std::string common =
        "[[common]]\nname = 'c'\ncrtc = 1\n" + pass_or_fail + "[[check]]\nname = 't'\nlike = 'c'\n";
    const std::string suite = common + "command = 'run {outside}/p.bin --load 0x8000'\n";
    CHECK(run_suite(suite, {}, {"TRIBEAM_OUTSIDE=public"})["status"] == "passed");
    CHECK(run_suite(suite, {}, {"TRIBEAM_OUTSIDE="})["status"] == "skipped");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, Catch::Contains("skipped 1 case: $TRIBEAM_OUTSIDE/p.bin is missing"));
    CHECK(run_suite(common, {})["status"] == "skipped");
    CHECK_THAT(outcome.out, Catch::Contains("the ROMs are missing"));
}

TEST_CASE_METHOD(Checker, "The outside suite is well formed, and --only takes a pattern") {
    const Words options{"--suite", "outside", "--only", "detection by [RO]*", "--engine", "model"};
    run_suite("", options, {"TRIBEAM_OUTSIDE="});
    CHECK(outcome.status == 0);
    CHECK(results().size() == 10);
    CHECK_THAT(report("index.html"), Catch::Contains("10 skipped, on the models alone"));
}

TEST_CASE_METHOD(Checker,
                 "A lockstep mismatch fails a check whatever it prints, unless the models run alone") {
    // The faulty RTL has a VSYNC of the wrong length on type 1.
    Code code = with_firmware();
    run(stay(say(code.crtc(3, 0x2e).wait(50'000), "PASS\nDone")), pass_or_fail);
    CHECK(outcome.status == 0);
    const Words faulty{TRIBEAM_FAULTY_PROGRAM, "regress", "--suite", "s.toml", "--crtc", "1"};
    CHECK(Process{faulty, folder.path()}.wait().status == 1);
    CHECK(exists(folder / "regression" / results()[0]["files"][0].get<std::string>()));
    CHECK(Process{faulty + Words{"--engine", "model"}, folder.path()}.wait().status == 0);
}

TEST_CASE_METHOD(Checker, "A check that could not fail, or not be run, is refused with its line") {
    const auto [keys, complaint] = GENERATE(table<std::string, std::string>({
        {"pass = 'a'", "needs an end"},
        {"done = 'a'", "needs pass or same"},
        {"done = '('", "no regular expression"},
        {"done = 'a'\nsame = '(a)'", "two groups"},
        {"keys = 'F13'", "no key named"},
        {"like = 'other'", "no earlier [[common]]"},
        {"done = 'a'\npass = 'a'\npoke = '&4000 256'", "poke takes"},
    }));
    run(saying(""), keys);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Catch::Contains("s.toml:1: ") && Catch::Contains(complaint));
}

}  // namespace
}  // namespace tribeam::test
