// Breakpoints and pixels' stories in headless runs and in suites.

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "debugger/late_bar.hpp"

namespace tribeam::test {
namespace {

nlohmann::json report_of(const ScratchFolder& folder, const Words& run) {
    return nlohmann::json::parse(
        succeed(folder, run + Words{"--headless", "--fields", "3", "--report", "-"}).out);
}

TEST_CASE("A breakpoint ends a headless run, which writes its outputs and says where it stopped") {
    const ScratchFolder folder;
    // LD B,9; NOP; DJNZ to itself; HALT
    const Words run{"run",      folder.write("a.bin", {"\x06\x09\x00\x10\xfe\x76", 6}),
                    "--load",   "0x8000",
                    "--engine", GENERATE("model", "cosim")};
    const auto report = report_of(folder, run + Words{"--break", "0x8003 if b == 5", "--save", "a.sna"});
    CHECK(report["stopped"]["pc"] == 0x8003);
    CHECK(report["stopped"]["us"] == 2 + 1 + 4 * 4);
    CHECK(report["stopped"]["condition"] == "0x8003 if b == 5");
    CHECK(report["stopped"]["registers"]["bc"] == 0x0500);
    CHECK(report_of(folder, {"run", "a.sna", "--break", "0x8005"})["stopped"]["us"] == 4 * 4 + 3);
    CHECK_FALSE(report_of(folder, run + Words{"--break", "0x8003 if b == 10"}).contains("stopped"));
}

TEST_CASE("The breakpoints and labels that rasm puts in a snapshot are honoured") {
    const ScratchFolder folder;
    assemble_late_bar(folder);
    report_of(folder, run_late_bar + Words{"--break", "start", "--save", "a.sna"});
    const auto with_chunk = [&](const std::string& name, const std::string& chunk) {
        const std::string size{static_cast<char>(chunk.size()), 0, 0, 0};
        return Words{"run", folder.write("b.sna", contents_of(folder / "a.sna") + name + size + chunk)};
    };
    CHECK(report_of(folder, with_chunk("BRKS", {"\x2b\x80\0\0\0", 5}))["stopped"]["pc"] == 0x802b);
    CHECK_FALSE(report_of(folder, with_chunk("REMU", "brk 32811 5;")).contains("stopped"));
    const Words run = with_chunk("REMU", "brk 32811 2;label LATER 32812 2;");
    CHECK(report_of(folder, run)["stopped"]["pc"] == 0x802b);
    CHECK(report_of(folder, run + Words{"--no-stored-breaks", "--break", "later"})["stopped"]["pc"] ==
          0x802c);
}

TEST_CASE("Why names the OUT that set a raster's ink, and tells the two sides of its step apart") {
    const ScratchFolder folder;
    assemble_late_bar(folder);
    const auto ink_at = [&](const char* place) {
        return report_of(folder, run_late_bar + Words{"--why", place})["why"]["ink"];
    };
    const auto right = ink_at("12,87");
    CHECK(right["value"] == 0x1c);
    CHECK(right["source"] == "late_bar.asm:40");
    CHECK(right["beam"] == nlohmann::json{{"field", 2}, {"line", 156}, {"us", 18}});
    CHECK(ink_at("11,87")["value"] == 0x04);
    CHECK(ink_at("11,87")["beam"]["field"] == 1);
    CHECK(ink_at("-1,87")["pc"].is_null());

    assemble_late_bar(folder, "ld bc,GATE_ARRAY\n", "ld bc,GATE_ARRAY + 16\n");
    CHECK(ink_at("-1,88")["instruction"] == "OUT (C),A");
}

TEST_CASE("Why gives an OUT as it was, though other code is there now") {
    const ScratchFolder folder;
    assemble(folder, "a",
             " org #8000\n ld bc,#7F4C\n xor a\n out (c),a\nink: out (c),c\n ld hl,0\n ld (ink),hl\n halt\n");
    CHECK(report_of(folder, {"run", "a.bin", "--load", "0x8000", "--why",
                             "0,0"})["why"]["ink"]["instruction"] == "OUT (C),C");
}

TEST_CASE("A trigger counts its hits from --from, and fires at a breakpoint in the same place") {
    const ScratchFolder folder;
    assemble_late_bar(folder);
    const auto report = report_of(
        folder, run_late_bar + Words{"--wave", "a.vcd", "--from", "2", "--trigger", "bar if hits == 2",
                                     "--break", "bar if field == 2 && e == 32"});
    CHECK(report.contains("stopped"));
    CHECK(std::filesystem::exists(folder / "a.vcd"));
}

TEST_CASE("A suite asserts on a program's state") {
    const ScratchFolder folder;
    assemble_late_bar(folder);
    const auto outcome_of = [&](const std::string& expectation) {
        const std::string suite = folder.write(
            "suite.toml",
            "[[program]]\nname = 'bar'\ncrtc = [1]\n"
            "command = 'run late_bar.bin --load 0x8000 --listing late_bar.lst --fields 2 --break bar'\n"
            "expect = '" +
                expectation + "'\n");
        return tribeam_in(folder, {"regress", "--suite", suite, "--out", "out"});
    };
    CHECK(outcome_of("stopped && hl == colours && e == 33").status == 0);
    CHECK(outcome_of("e == 32").status == 1);
    CHECK_THAT(contents_of(folder / "out/junit.xml"), Catch::Contains("e == 32 was expected, and e is 33"));
}

TEST_CASE("The constants of rasm's and z88dk's symbol files get none of a profile's time") {
    const auto program = shared_file("faults/delay.bin");
    if (!program) return;
    const ScratchFolder folder;
    const std::string table =
        succeed(folder,
                {"run", *program, "--load", "0x4000", "--headless", "--fields", "2", "--symbols",
                 program->parent_path() / GENERATE("delay.sym", "delay.map"), "--profile", "out.json"})
            .out;
    CHECK_THAT(table,
               Catch::Contains(" 39411 ") && Catch::Contains(" 525 ") && !Catch::Contains("BUFFER_SIZE"));
}

}  // namespace
}  // namespace tribeam::test
