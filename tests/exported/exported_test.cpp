// The library and a scene's part, called from programs that pasmo assembles.

#include "debugger/pasmo.hpp"
#include "film/screening.hpp"
#include "scene/lists/read_list.hpp"
#include "session/media.hpp"

namespace tribeam::test {
namespace {

constexpr int callers_start = 0x100;

Page page_at(const MachineState& machine, int address) {
    Page page{};
    std::copy_n(machine.memory.ram.begin() + address, page.size(), page.begin());
    return page;
}

MachineState run_to_label(const ScratchFolder& folder, const std::string& name, int load,
                          const std::string& stop) {
    const Outcome outcome = succeed(folder, {"run", name + ".bin", "--load", std::to_string(load),
                                             "--listing", name + ".lst", "--headless", "--engine", "model",
                                             "--fields", "3000", "--break", stop, "--save", "end.sna"});
    REQUIRE_THAT(outcome.err, Catch::Contains("stopped by"));
    return saved_machine(folder / "end.sna");
}

// Its interrupt handler counts in BC', and marks the other registers that no call may change.
std::string caller_of(const std::string& name, const std::string& calls, const std::string& more) {
    return fmt::format(R"(
        include "{0}.inc"
        org #100
        di
        ld sp,#100
        ld a,#C3
        ld (#38),a
        ld hl,handler
        ld (#39),hl
        ld ix,#1111
        ld iy,#2222
        exx
        ld bc,0
        ld de,#3333
        ld hl,#4444
        exx
        im 1
        ei
{1}
done:   jr done
handler: exx
        inc bc
        exx
        ei
        ret
{2}
        org {0}_org
        incbin "{0}.bin"
)",
                       name, calls, more);
}

void check_caller_is_whole(const MachineState& end) {
    const Z80State& cpu = end.cpu;
    CHECK(std::array<int, 7>{cpu.ix, cpu.iy, cpu.de_alt, cpu.hl_alt, cpu.sp, cpu.im, cpu.i} ==
          std::array{0x1111, 0x2222, 0x3333, 0x4444, 0x100, 1, 0});
    CHECK(cpu.iff1);
    CHECK(cpu.bc_alt > 20);
}

Words flags_of(const Screen& screen) {
    return {"--mode", std::to_string(screen.mode), "--screen",
            fmt::format("{}x{}", screen.width(), screen.lines)};
}

TEST_CASE("The library fills the formula's pixels on any screen and at any address, with interrupts on") {
    const Screen screen = GENERATE(Screen{0, 64, 256}, Screen{1, 64, 256}, Screen{0, 80, 200},
                                   Screen{1, 80, 200}, Screen{2, 80, 200}, Screen{1, 48, 272});
    RandomTriangles random{Catch::rngSeed(), screen, true};
    const int org = 0x800 + random.below(0x5000);
    CAPTURE(screen.name(), org);
    const ScratchFolder folder;
    succeed(folder, Words{"export", "library", "--org", std::to_string(org), "-o", "."} + flags_of(screen));

    const std::array frames{random.frame(20), random.frame(20)};
    std::string calls = "        call tribeam_start\n";
    std::string data = "box: dw 16, 5, 48, 99\n";
    for (int count = 0; const Frame& frame : frames) {
        if (count > 0) calls += " call tribeam_flip\n";
        for (const Triangle& triangle : frame) {
            calls += fmt::format(" ld hl,shape{}\n call tribeam_fill\n", count);
            data += fmt::format("shape{}:\n", count++);
            for (const Point corner : triangle.corners)
                data += fmt::format(" dw {}, {}\n", corner.x, corner.y);
            data += fmt::format(" db {}, {}\n", triangle.pen, triangle.pen2);
        }
    }
    assemble(folder, "caller", caller_of("tribeam", calls + " ld hl,box\n call tribeam_erase\n", data));
    const MachineState end = run_to_label(folder, "caller", callers_start, "done");
    check_caller_is_whole(end);
    CHECK(end.video.crtc.r[12] == 0x20);
    CHECK((page_at(end, 0x8000) == reference_page(frames[0], EdgeRule::tight, screen)));
    Page erased = reference_page(frames[1], EdgeRule::tight, screen);
    for (int y = 5; y < 99; ++y) {
        for (int x = 16; x < 48; ++x) plot(erased, x, y, 0, screen);
    }
    CHECK((page_at(end, 0xc000) == erased));
}

TEST_CASE("A part shows its scene's frames at any address, and its caller's handler goes on working") {
    const Screen screen =
        GENERATE(Screen{0, 64, 256}, Screen{1, 64, 256}, Screen{1, 80, 200}, Screen{2, 80, 200});
    const int org = GENERATE(0x0345, 0x8001);
    const int back_page = org < 0x8000 ? 0x8000 : 0x4000;
    CAPTURE(screen.name(), org);
    const ScratchFolder folder;
    const Scene scene = random_scene(Catch::rngSeed(), screen, 3, 9, true);
    std::string list = "frame,x1,y1,x2,y2,x3,y3,pen,pen2\n";
    for (int number = 0; const Frame& frame : scene.frames) {
        for (const auto& [corners, pen, pen2] : frame) {
            list += fmt::format("{},{},{},{},{},{},{},{},{}\n", number, corners[0].x, corners[0].y,
                                corners[1].x, corners[1].y, corners[2].x, corners[2].y, pen, pen2);
        }
        ++number;
    }
    succeed(folder, Words{"export", folder.write("My Scene.csv", list), "--clip", "--org",
                          std::to_string(org), "-o", "."} +
                        flags_of(screen));
    assemble(folder, "caller",
             caller_of("my_scene", R"(
        call my_scene_start
first:  call my_scene_frame
        jr z,first
second: call my_scene_frame
shown:  jr z,second
        call my_scene_leave)",
                       ""));

    for (const int frame : {3, 4, 5}) {
        const MachineState now =
            run_to_label(folder, "caller", callers_start, fmt::format("shown if hits == {}", frame - 2));
        const int shown = (now.video.crtc.r[12] & 0x30) << 10;
        CHECK(shown == (frame % 2 == 0 ? back_page : 0xc000));
        CHECK((page_at(now, shown) == right_page(scene, frame)));
    }
    const MachineState end = run_to_label(folder, "caller", callers_start, "done");
    check_caller_is_whole(end);
    CHECK(end.video.crtc.r[1] == 40);
    CHECK((page_at(end, 0xc000) == Page{}));
}

TEST_CASE("The library's example draws its fan") {
    const ScratchFolder folder;
    succeed(folder, {"export", "library", "--org", "0x2000", "--mode", "1", "-o", "."});
    assemble(folder, "fan", pasmo_example("fan"));
    const Frame fan{{{{{32, 96}, {224, 96}, {128, 208}}}, 2, 0},
                    {{{{112, 208}, {144, 208}, {128 + 9 * 4, 48}}}, 1, 1}};
    CHECK((page_at(run_to_label(folder, "fan", 0x1000, "next if hits == 11"), 0xc000) ==
           reference_page(fan, EdgeRule::tight)));
}

TEST_CASE("A program in C calls the library and a part through their headers") {
    const ScratchFolder folder;
    const Scene scene = read_list(cube, {});
    succeed(folder, {"export", "library", "--org", "0x800", "-o", "."});
    succeed(folder, {"export", cube, "--org", "0x2200", "-o", "."});
    const std::string source = folder.write("demo.c", R"(
#define TRIBEAM_WITH_CODE
#define CUBE_WITH_CODE
#include "tribeam.h"
#include "cube.h"
void main(void) {
    static const tribeam_triangle shape = {{{10, 10}, {240, 60}, {90, 250}}, 1, 3};
    cube_start();
    while (!cube_frame()) {}
    tribeam_draw_on(TRIBEAM_BACK_PAGE);
    tribeam_clear();
    tribeam_fill(&shape);
    for (;;) {}
})");
    for (const Words& command :
         {Words{"sdcc", "-mz80", "--Werror", "--no-std-crt0", "--code-loc", "0x100", source},
          Words{"objcopy", "-I", "ihex", "-O", "binary", "demo.ihx", "demo.bin"}})
        REQUIRE(Process{command, folder.path()}.wait().status == 0);
    // LD SP,&FB; IM 1
    std::ignore =
        folder.write("demo.bin", std::string{"\x31\xfb\x00\xed\x56", 5} + contents_of(folder / "demo.bin"));
    const MachineState end = ending_of(folder, {"run", "demo.bin", "--load", "0xFB"}, 400).machine;
    CHECK((page_at(end, 0xc000) == right_page(scene, scene.frames.size() - 1)));
    CHECK((page_at(end, 0x8000) ==
           reference_page({{{{{10, 10}, {240, 60}, {90, 250}}}, 1, 3}}, EdgeRule::tight)));
}

TEST_CASE("The part's example turns its model, leaves it, and has missed no interrupt") {
    const ScratchFolder folder;
    succeed(folder,
            {"export", project_file("examples/great_dodecahedron.obj"), "--org", "0x1100", "-o", "."});
    assemble(folder, "two_parts", pasmo_example("two_parts"));
    CHECK((page_at(run_to_label(folder, "two_parts", 0x1000, "turn if hits == 9"), 0xc000) != Page{}));
    const MachineState end =
        run_to_label(folder, "two_parts", 0x1000, "stripes if word(ticks) == field * 6 + 1");
    CHECK(end.video.crtc.r[6] == 25);
}

TEST_CASE("Code that cannot go where it is asked to is refused, and nothing is written") {
    const auto [arguments, cause] = GENERATE(table<Words, std::string>(
        {{{"library"}, "it needs --org"},
         {{"library", "--org", "0xC100"}, "is in the front page"},
         {{"library", "--org", "0x7F00"}, "would run into the back page"},
         {{"library", "--org", "0x1000", "--back-page", "0x5000"}, "&4000 or &8000"},
         {{project_file("bench/torus.csv"), "--org", "0x4000"}, "its frames need"}}));
    const ScratchFolder folder;
    const Outcome outcome = tribeam_in(folder, Words{"export"} + arguments + Words{"-o", "out"});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Catch::Contains(cause));
    CHECK_FALSE(std::filesystem::exists(folder / "out"));
}

}  // namespace
}  // namespace tribeam::test
