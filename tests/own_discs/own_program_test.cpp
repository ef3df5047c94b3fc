// `tribeam export` with the user's own files.

#include <catch2/catch.hpp>

#include "own_discs/discs.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;

std::string put_file(const ScratchFolder& folder, const std::string& name, const Bytes& bytes) {
    write_file(folder / name, bytes);
    return name;
}

std::string refusal_of(const ScratchFolder& folder, const Words& arguments, const char* output = "no.dsk") {
    const Outcome outcome = tribeam_in(folder, Words{"export", "-o", output} + arguments);
    CHECK(outcome.status == 2);
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
    CHECK_FALSE(exists(folder / output));
    return outcome.err;
}

TEST_CASE("An exported binary gets a header from --load and --entry, or keeps its own") {
    const ScratchFolder folder;
    const Bytes code = noise(300);
    const auto exported = [&](const Bytes& file, const Words& options) {
        CHECK(succeed(folder, Words{"export", put_file(folder, "mine.bin", file), "-o", "a.dsk"} + options)
                  .err.empty());
        return read_with_cpmtools(folder, "a.dsk", "mine.bin");
    };
    const auto headed = [&](std::uint16_t load, std::uint16_t entry) {
        return with_amsdos_header("MINE.BIN", {.load = load, .entry = entry}, code);
    };
    CHECK(exported(code, {"--load", "0x8000"}) == headed(0x8000, 0x8000));
    CHECK(exported(code, {"--load", "0x8000", "--entry", "0x8010"}) == headed(0x8000, 0x8010));
    const Bytes assembled = with_amsdos_header("OTHER.BIN", {.load = 0x1000, .entry = 0x1003}, code);
    CHECK(exported(assembled, {}) == assembled);
    CHECK(exported(assembled, {"--load", "0x2000"}) == headed(0x2000, 0x2003));
    // RUN" would restart the CPC.
    CHECK(exported(headed(0x1000, 0), {}) == headed(0x1000, 0x1000));
}

TEST_CASE("Further files follow the program, each in the form that the CPC reads") {
    const ScratchFolder folder;
    const Bytes music = with_amsdos_header("TUNE.BIN", {.load = 0x9000}, noise(700));
    const Bytes tokens{6, 0, 10, 0, 0x98, 0, 0, 0};  // 10 END
    CHECK(succeed(folder, {"export", put_file(folder, "mine.bin", noise(9)),
                           put_file(folder, "level1", noise(20'000)), put_file(folder, "music.bin", music),
                           put_file(folder, "title.scr", noise(16'384)),
                           folder.write("read.txt", "Hello\r\n"), folder.write("text.bas", "10 CLS\n20 END"),
                           put_file(folder, "tokens.bas", tokens), "--load", "0x8000", "-o", "a.dsk"})
              .err.empty());
    const auto on_disc = [&](const char* name) { return read_with_cpmtools(folder, "a.dsk", name); };
    const auto text_of = [&](const char* name) {
        const Bytes file = on_disc(name);
        return std::string{file.begin(), std::ranges::find(file, 0x1a)};
    };
    CHECK(files_of(read_disc(folder / "a.dsk"))[0].name == "MINE.BIN");
    CHECK((on_disc("level1") == with_amsdos_header("LEVEL1", {.load = 0x4000}, noise(20'000))));
    CHECK((on_disc("music.bin") == music));
    CHECK((on_disc("title.scr") == with_amsdos_header("TITLE.SCR", {.load = 0xc000}, noise(16'384))));
    CHECK(text_of("read.txt") == "Hello\r\n");
    CHECK(text_of("text.bas") == "10 CLS\r\n20 END\r\n");
    CHECK(on_disc("tokens.bas") == with_amsdos_header("TOKENS.BAS", {.type = 0, .load = 0x170}, tokens));
}

TEST_CASE("A listing is the same however it was saved, and a character that the CPC lacks is refused") {
    const ScratchFolder folder;
    for (const char* saved : {"10 ?\"£\"\n20 END",
                              "\xef\xbb\xbf"
                              "10 ?\"£\"\r\n20 END\r\n",
                              "10 ?\"\xa3\"\r20 END\r"}) {
        succeed(folder, {"export", folder.write("a.bas", saved), "-o", "a.dsk"});
        const Bytes file = read_with_cpmtools(folder, "a.dsk", "a.bas");
        CHECK(std::string(file.begin(), std::ranges::find(file, 0x1a)) == "10 ?\"\xa3\"\r\n20 END\r\n");
    }
    CHECK_THAT(refusal_of(folder, {folder.write("a.bas", "10 CLS\n20 ?\"é\"")}), Catch::Contains("line 2"));
    CHECK_THAT(refusal_of(folder, {put_file(folder, "a.bas", {'1', '0', ' ', 0})}),
               Catch::Contains("UTF-16"));
}

TEST_CASE("What could not start or load on a CPC is refused or warned of") {
    const ScratchFolder folder;
    const auto program = put_file(folder, "mine.bin", noise(9));
    CHECK_THAT(refusal_of(folder, {program, "--load", "0"}), Catch::Contains("--entry"));
    const Outcome outcome = succeed(folder, {"export", program, put_file(folder, "big.dat", noise(40'000)),
                                             "--load", "0x8000", "-o", "a.dsk"});
    CHECK_THAT(outcome.err, Catch::Contains("big.dat: it takes &4000-&DC3F"));
}

TEST_CASE("A name that AMSDOS cannot take is mended with a warning, or refused") {
    const ScratchFolder folder;
    const Words program{put_file(folder, "mine.bin", noise(9)), "--load", "0x8000"};
    for (const auto& [name, on_disc] : {std::pair{"level_1.bin", "LEVEL-1.BIN"},
                                        {"soundtrack.data", "SOUNDTRA.DAT"},
                                        {"a b.c.d", "A-B-C.D"},
                                        {"!quiet", "-QUIET"}}) {
        CHECK_THAT(
            succeed(folder, Words{"export", "-o", "a.dsk"} + program + Words{folder.write(name, "x")}).err,
            Contains("warning") && Contains(on_disc));
        CHECK(files_of(read_disc(folder / "a.dsk"))[1].name == on_disc);
    }
    for (const char* name : {"a(1).bin", "what?", "50%.bin", "a.b=c", "é.bin"})
        CHECK_THAT(refusal_of(folder, program + Words{folder.write(name, "x")}), Contains("rename it"));
    CHECK_THAT(refusal_of(folder, program + Words{folder.write("MINE.BIN", "x")}),
               Contains("already has a MINE.BIN"));
}

TEST_CASE("A disc takes 178 KB and 64 directory entries, and no more") {
    const ScratchFolder folder;
    Words files{"--load", "0x8000", put_file(folder, "mine.bin", noise(9))};
    const auto big = [&](std::size_t size) { return Words{put_file(folder, "big.txt", noise(size))}; };
    succeed(folder, Words{"export", "-o", "a.dsk"} + files + big(177 * 1024));
    cpmtools(folder, "fsck.cpm", {"-n", "a.dsk"});
    CHECK_THAT(refusal_of(folder, files + big(177 * 1024 + 1)),
               Contains("take 179 KB, and a disc holds 178"));
    CHECK_THAT(refusal_of(folder, files + big(1 << 20)), Contains("big.txt"));

    for (int n = 1; n < 64; ++n) files.push_back(folder.write(fmt::format("f{}", n), "x"));
    succeed(folder, Words{"export", "-o", "a.dsk"} + files);
    CHECK_THAT(refusal_of(folder, files + Words{folder.write("last", "x")}), Contains("directory is full"));
}

TEST_CASE("What cannot go on a disc is refused with the reason") {
    const ScratchFolder folder;
    const std::string mine = put_file(folder, "mine.bin", noise(300));
    const Words placed{mine, "--load", "0x8000"};
    CHECK_THAT(refusal_of(folder, {mine}), Contains("give an address with --load"));
    CHECK_THAT(refusal_of(folder, {mine, "--load", "0xff00"}), Contains("run past &FFFF"));
    CHECK_THAT(refusal_of(folder, {folder.write("empty.bin", ""), "--load", "0x8000"}), Contains("empty"));
    CHECK_THAT(refusal_of(folder, {folder.write("a.bas", "10 END"), "--load", "0x8000"}), Contains("BASIC"));
    CHECK_THAT(refusal_of(folder, {cube, "--load", "0x8000"}), Contains("--load is for a binary"));
    CHECK_THAT(refusal_of(folder, placed + Words{"absent.bin"}), Contains("absent.bin"));
    CHECK_THAT(refusal_of(folder, placed + Words{mine}, "no.sna"), Contains("only a .dsk"));
    CHECK_THAT(refusal_of(folder, {put_file(folder, "a.scr", noise(16'384))}),
               Contains("only a scene, a binary"));
    CHECK_THAT(refusal_of(folder, {put_file(folder, "all.bin", noise(65'536)), "--load", "0"}),
               Contains("65535"));
    Bytes cut = binary_file("CUT.BIN", noise(300)).contents;
    cut.pop_back();
    CHECK_THAT(refusal_of(folder, placed + Words{put_file(folder, "cut.bin", cut)}), Contains("cut short"));

    const Outcome over_input =
        tribeam_in(folder, Words{"export", "-o", "b.dsk"} + placed + Words{folder.write("b.dsk", "mine")});
    CHECK(over_input.status == 2);
    CHECK(contents_of(folder / "b.dsk") == "mine");
}

TEST_CASE("A program that would load over the system's memory gets a warning") {
    const ScratchFolder folder;
    const auto warnings_at = [&](const char* load) {
        return succeed(folder,
                       {"export", put_file(folder, "a.bin", noise(256)), "--load", load, "-o", "a.dsk"})
            .err;
    };
    for (const char* load : {"0x40", "0xa57c", "0xc000"}) CHECK(warnings_at(load).empty());
    for (const char* load : {"0x3f", "0xa57d", "0xbfff"})
        CHECK_THAT(warnings_at(load), Contains("&0040-&A67B"));
}

}  // namespace
}  // namespace tribeam::test
