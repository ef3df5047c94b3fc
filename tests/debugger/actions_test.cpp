// What the keys, the prompts and the panels' buttons do, through the window's own code.

#include "debug/instruction_time.hpp"
#include "debugger/debugged.hpp"
#include "viewer/panels/picture_panel.hpp"
#include "viewer/prompts.hpp"

namespace tribeam::test {
namespace {

const Z80Register& register_named(std::string_view name) {
    return *std::ranges::find(z80_registers(), name, &Z80Register::name);
}

TEST_CASE("Stepping over takes a call, an LDIR or a source line whole, and stops at a breakpoint inside") {
    Debugged demo{calls_and_writes};
    REQUIRE(demo.run_until("again"));
    demo.press("Shift+F2");
    demo.press("Shift+F6");
    CHECK(demo.label() == "back");
    CHECK((demo.controls.machine().cpu_time() - demo.controls.counter_zero).count() == 5 + 5 + 3 + 3 + 3 + 3);

    demo.press("F6");
    toggle_breakpoint(demo.controls.debugger(), demo.value("bump"));
    demo.press("Shift+F6");
    CHECK(demo.label() == "bump");
    CHECK_THAT(demo.told, Catch::StartsWith("breakpoint bump at field 0"));
    toggle_breakpoint(demo.controls.debugger(), demo.value("bump"));

    REQUIRE(demo.run_until("doubled"));
    demo.press("Shift+F9");
    CHECK(demo.label() == "copying");
    CHECK(demo.value("(score)") == 5);
    REQUIRE(demo.run_until("block"));
    demo.press("Shift+F6");
    CHECK(demo.label() == "copied");
}

TEST_CASE("The open calls are known, and stepping out leaves one at a time") {
    Debugged demo{calls_and_writes};
    REQUIRE(demo.run_until("bump"));
    const std::vector<OpenCall>& calls = demo.controls.debugger().trail().state().calls;
    REQUIRE(calls.size() == 2);
    CHECK(calls[0].from == demo.value("again"));
    CHECK(calls[1].to == demo.value("inner"));
    demo.press("Shift+F7");
    CHECK(demo.label() == "middle");
    demo.press("Shift+F7");
    CHECK(demo.label() == "back");
    CHECK(calls.empty());
}

TEST_CASE("A run goes to the cursor, to an instruction, or to a place on the picture") {
    Debugged demo{calls_and_writes};
    CHECK_THROWS_WITH(demo.press("Shift+F8"), Catch::Contains("first click on a line"));
    const auto copying = static_cast<std::uint16_t>(demo.value("copying"));
    demo.controls.selection = {copying, copying};
    demo.press("Shift+F8");
    CHECK(demo.label() == "copying");

    Debugged::choose(instruction_prompt(demo.controls, demo.value("turns")), "Run to here");
    demo.run_on();
    CHECK(demo.label() == "turns");

    Debugged::choose(beam_prompt(demo.controls, 200, 30), "Run to here");
    demo.run_on();
    CHECK(demo.value("line == 200 && us >= 30 && us <= 33"));
    Debugged::choose(beam_prompt(demo.controls, 100, 5), "Stop here in every field");
    demo.press("F5");
    CHECK(demo.value("field == 1 && line == 100"));
}

TEST_CASE("Each step back gives the machine as it was before that instruction") {
    Debugged demo{calls_and_writes, GENERATE(Engine::model, Engine::cosim)};
    const auto state = [&] {
        return std::array{demo.value("pc"), demo.value("sp"), demo.value("(score)"), demo.value("run_us")};
    };
    std::vector<std::array<std::int64_t, 4>> states;
    for (int i = 0; i < 30; ++i) {
        states.push_back(state());
        demo.press("F6");
    }
    for (; !states.empty(); states.pop_back()) {
        demo.press("Shift+F5");
        REQUIRE(state() == states.back());
    }
    CHECK_THROWS_AS(demo.press("Shift+F5"), InputError);
}

TEST_CASE("A byte leads back to its last write, across fields, and says which edits that undoes") {
    Debugged demo{calls_and_writes};
    REQUIRE(demo.run_until("beam:9 if field == 3"));
    register_prompt(demo.controls, register_named("IX")).take("1234");
    Debugged::choose(byte_prompt(demo.controls, {}, demo.value("score")), "Go back to its last write");
    CHECK(demo.label() == "bump");
    CHECK(demo.value("(score) == 4 && ix == 0 && field == 0"));
    CHECK(demo.told == "going back has undone 1 edit");
    CHECK_THROWS_AS(Debugged::choose(byte_prompt(demo.controls, {}, 0x7000), "Go back to its last write"),
                    InputError);
}

TEST_CASE("Registers and bytes in any bank are changed as they are typed") {
    Debugged demo{calls_and_writes};
    Controls& controls = demo.controls;
    register_prompt(controls, register_named("HL")).take("score");
    register_prompt(controls, register_named("DE")).take("&c0de");
    CHECK(demo.value("hl == score && de == #C0DE"));
    CHECK_THROWS_AS(register_prompt(controls, register_named("DE")).take("10000"), InputError);

    const MemoryView last_bank = MemoryView::all_of(controls.machine().memory()).back();
    byte_prompt(controls, last_bank, 0x4000).take("12 34");
    CHECK(controls.machine().state().memory.ram.at(7 * 0x4000 + 1) == 0x34);
    CHECK(demo.value("word(#4000)") == 0);
    CHECK_THROWS_AS(byte_prompt(controls, {}, 0).take("12 xy"), InputError);

    instruction_prompt(controls, demo.value("bump")).take("35");
    Debugged::choose(instruction_prompt(controls, demo.value("bump")), "Move PC here");
    Debugged::choose(byte_prompt(controls, {}, demo.value("score")), "Stop when it is written");
    demo.press("F5");
    CHECK(demo.value("pc == bumped && (score) == 255"));
}

TEST_CASE("Edits of inks, CRTC registers and the screen keep the RTL in step, and show in its picture") {
    Debugged demo{"start: jr start\n", Engine::cosim};
    Controls& controls = demo.controls;
    const int line = GENERATE(0, 3, 69, 150, 300);
    REQUIRE(demo.run_until(fmt::format("beam:{}:{} if field == 1", line, line % 61)));
    ink_prompt(controls, 0).take("6");
    ink_prompt(controls, GateArrayState::border).take("&52");
    crtc_prompt(controls, 1).take("20");
    crtc_prompt(controls, 12).take("&10");
    byte_prompt(controls, {}, 0x4000).take("F0");
    CHECK_THROWS_AS(crtc_prompt(controls, 9).take("32"), InputError);
    REQUIRE(demo.run_until("beam:0 if field == 4"));
    CHECK_FALSE(controls.machine().mismatch());

    const auto colour_at = [&](int x) { return controls.machine().monitor().picture().at(64 + 2 * x, 39); };
    CHECK(colour_at(0) == rgb_of(hardware_colour_of(24)));
    CHECK(colour_at(159) == rgb_of(hardware_colour_of(6)));
    CHECK(colour_at(160) == rgb_of(hardware_colour_of(18)));
}

TEST_CASE("A click below a change of page names the OUT, and leads back to it") {
    Debugged demo{calls_and_writes};
    REQUIRE(demo.run_until("beam:0 if field == 2"));
    enquire(demo.controls, 400, 150);
    const Enquiry enquiry = demo.controls.enquiry.value();
    CHECK_THAT(enquiry.story,
               Catch::Contains("R12 &20, set at field 0") && Catch::Contains("in turns (demo.asm:19)"));
    Debugged::choose({.title = "", .choices = enquiry.ways_back}, "R12");
    CHECK(demo.label() == "turns");
}

TEST_CASE("A selection's NOPs are what the machine takes to run it") {
    Debugged demo{
        "start: ld hl,0\n push hl\n ex (sp),hl\n pop ix\n out (c),c\n set 1,(ix+2)\n xor a\nlast: jr "
        "nz,start\ndone: jr done\n"};
    const CodeTime sum =
        time_of_code(demo.controls.machine().memory(), 0x8000, demo.value("last"), demo.controls.symbols());
    REQUIRE(demo.run_until("done"));
    CHECK(sum.instructions == 8);
    CHECK(sum.time.not_taken.count() == demo.value("run_us"));
    CHECK(describe(sum.time) == "32/31");
}

TEST_CASE("A layout comes back as it was saved, and a broken one costs only a warning") {
    const ScratchFolder folder;
    std::string warning;
    const Warn warn = [&](const std::string& line) { warning = line; };
    const Layout layout{.shows_panels = true, .side_width = 600, .tabs{"Stack", "Video", "Code"}};
    write_layout(folder / "new/layout.json", layout, warn);
    CHECK(read_layout(folder / "new/layout.json", warn) == layout);
    CHECK(read_layout(folder / "none.json", warn) == Layout{});
    CHECK(warning.empty());
    CHECK(read_layout(folder.write("cut.json", "{\"width\": "), warn) == Layout{});
    CHECK_THAT(warning, Catch::Contains("cut.json"));
}

}  // namespace
}  // namespace tribeam::test
