// One program's listing from each assembler, through the profile by line.

#include "base/text.hpp"
#include "debugger/pasmo.hpp"

namespace tribeam::test {
namespace {

const std::string listed_source = R"(COUNT   equ 3
        org #8000
start:  ld b,COUNT
again:  call work
        djnz again
done:   jr done
        include "work.asm"
table:  db 1,2,3,4,5,6
)";
const std::string included_source = "; the work\nwork:   ld a,(table)\n        ret\n";

// rasm lists a byte that it has yet to work out as 00, and gives a file's last line the number before it.
const std::string rasm_listing =
    "\x1b[32mPre-processing [demo.asm]\n"
    R"(Bnk|Real|Logic  Bytecode  [Time] Assembly
-----------------------------------------
             | COUNT EQU 3
                                    ORG #8000 ; in memory workspace 0
000|8000     |                 START:
000|8000     | 06 00       [02]     LD B,COUNT                     (L3:demo.asm)
000|8002     |                 AGAIN:
000|8002     | CD 00 00    [05]     CALL WORK                      (L4:demo.asm)
000|8005     | 10 00       [04]     DJNZ AGAIN                     (L5:demo.asm)
000|8007     |                 DONE:
000|8007     | 18 00       [03]     JR DONE                        (L6:demo.asm)
000|8009     |                 WORK:
000|8009     | 3A 00 00    [04]     LD A,(TABLE)                   (L2:./work.asm)
000|800C     | C9          [03]     RET                            (L2:./work.asm)
000|800D     |                 TABLE:
000|800D     | 00 00 00 00
000|8011     | 00 00       [06]     DB 1,2,3,4,5,6                 (L8:demo.asm)
)";

const std::string sjasmplus_listing = R"(# file opened: demo.asm
 1    0000              COUNT   equ 3
 2    0000                      org #8000
 3    8000 06 03        start:  ld b,COUNT
 4    8002 CD 09 80     again:  call work
 5    8005 10 FB                djnz again
 6    8007 18 FE        done:   jr done
 7    8009                      include "work.asm"
# file opened: work.asm
 1+   8009              ; the work
 2+   8009 3A 0D 80     work:   ld a,(table)
 3+   800C C9                   ret
 4+   800D
# file closed: work.asm
 8    800D 01 02 03 04  table:  db 1,2,3,4,5,6
 8    8011 05 06
 9    8013
# file closed: demo.asm
)";

std::string listing_by(const std::string& assembler, const ScratchFolder& folder) {
    std::ignore = folder.write("work.asm", included_source);
    assemble(folder, "demo", listed_source);
    if (assembler == "pasmo") return contents_of(folder / "demo.lst");
    if (assembler != "GNU as") return assembler == "rasm" ? rasm_listing : sjasmplus_listing;
    std::ignore = folder.write(
        "demo.asm",
        replaced(replaced(replaced(listed_source, "org #8000", ""), "equ", "="), "include", ".include"));
    return Process{{"z80-unknown-coff-as", "-al", "demo.asm"}, folder.path()}.wait().out;
}

const Words profile_by_listing{"run", "demo.bin",  "--load",   "0x8000",    "--headless", "--fields",
                               "1",   "--listing", "demo.lst", "--profile", "profile"};

TEST_CASE("Each assembler's listing gives the same profile by line, however it was saved") {
    const ScratchFolder folder;
    const std::string assembler = GENERATE("pasmo", "rasm", "sjasmplus", "GNU as");
    CAPTURE(assembler);
    const std::string listing = listing_by(assembler, folder);
    for (const std::string& saved :
         {listing, "\xEF\xBB\xBF" + replaced(listing, "\n", "\r\n"), replaced(listing, " ", "\u00a0")}) {
        std::ignore = folder.write("demo.lst", saved);
        const std::string table = succeed(folder, profile_by_listing + Words{"--break", "demo.asm:6"}).out;
        CHECK_THAT(table,
                   Catch::Contains("15   30.6             3  demo.asm:4       again:  call work") &&
                       Catch::Contains("12   24.5             3  work.asm:2       work:   ld a,(table)") &&
                       Catch::Contains(" 9   18.4             3  work.asm:3       ret"));
        CHECK_THAT(contents_of(folder / "profile"), Catch::Contains("work.asm"));
    }
}

std::string stop_at(const ScratchFolder& folder, const std::string& condition) {
    return succeed(folder, profile_by_listing + Words{"--break", condition}).err;
}

TEST_CASE("A REPT of no turns, a STRUCT, a module and a local label lose no line or name") {
    const ScratchFolder folder;
    assemble(folder, "demo", " org #8000\n rept 0\n nop\n endm\n ld b,2\ndone: jr done\n");
    CHECK_THAT(stop_at(folder, "demo.asm:6"), Catch::Contains("PC done"));

    const std::string with_struct = replaced(listing_by("rasm", folder), "000|8000     |      ",
                                             "000|8000|0000| 00 00\n000|8000     |      ");
    std::ignore = folder.write("demo.lst", with_struct);
    CHECK_THAT(stop_at(folder, "demo.asm:3"), Catch::Contains("PC START"));

    std::ignore = folder.write(
        "demo.lst",
        replaced(replaced(sjasmplus_listing, "; the work", "  module jobs"), "        ret", ".out    ret"));
    CHECK_THAT(stop_at(folder, "jobs.work.out"), Catch::Contains("PC jobs.work+3"));
}

TEST_CASE("A line or a label stops only in its own bank") {
    const ScratchFolder folder;
    // It copies a routine to &4000 in each of two banks, and calls it there.
    assemble(folder, "demo", R"(
visit   macro bank, opcode
        ld bc,#7F00 + bank
        out (c),c
        ld hl,#C900 + opcode
        ld (#4000),hl
        call #4000
        endm
        org #8000
        visit #C4, #14
        visit #C5, #1C
done:   jr done
        org #4000
first:  inc d
        org #4000
second: inc e
)");
    const auto stops = [&](const std::string& condition) {
        return succeed(folder, {"run", "demo.bin", "--load", "0x4000", "--entry", "0x8000", "--headless",
                                "--fields", "1", "--listing", "demo.lst", "--break", condition})
                   .err.find("stopped by") != std::string::npos;
    };
    CHECK(stops("first if pc_bank == 4"));
    CHECK(stops("second if pc_bank == 5"));
    CHECK_FALSE(stops("first if pc_bank == 5"));
    CHECK_FALSE(stops("demo.asm:16 if pc_bank == 4"));
}

TEST_CASE("An unreadable listing gets one line with the place and the cause") {
    const ScratchFolder folder;
    const std::string listing = listing_by("pasmo", folder);
    const auto refusal = [&](const std::string& text) {
        std::ignore = folder.write("demo.lst", text);
        const Outcome outcome = tribeam_in(folder, profile_by_listing);
        CHECK(outcome.status == 2);
        CHECK(std::ranges::count(outcome.err, '\n') == 1);
        CHECK_THAT(outcome.err, Catch::StartsWith("tribeam: demo.lst"));
        return outcome.err;
    };
    CHECK_THAT(refusal(""), Catch::Contains("empty"));
    CHECK_THAT(refusal(listed_source), Catch::Contains("pasmo -d"));
    std::filesystem::remove(folder / "demo.asm");
    CHECK_THAT(refusal(listing), Catch::Contains("demo.asm"));
}

}  // namespace
}  // namespace tribeam::test
