#include "debug/debugger.hpp"

#include <random>

#include "board/small_program.hpp"
#include "chips/typist.hpp"
#include "firmware/reference_fill.hpp"
#include "session/scene_input.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

using Step = Debugger::Step;

struct Bench {
    explicit Bench(Input its_input, const std::string& keys = "")
        : input{std::move(its_input)}, typist{keys} {}

    std::optional<Condition> run_to(const std::string& condition) {
        debugger.breakpoints() = {parse_condition("", condition, symbols)};
        std::optional<Condition> hit;
        for (int field = 0; field < 20 && !hit; ++field) hit = debugger.step(Step::field);
        return hit;
    }

    Input input;
    Typist typist;
    SymbolTable symbols{input.symbols};
    Machine machine{input.machine};
    FrameRecorder recorder{machine, input.symbols};
    Debugger debugger{machine, {symbols, recorder, input.scene, {&typist}}};
};

InputOptions torus() {
    return {.path = project_file("bench/torus.csv")};
}

TEST_CASE("For random pixels of the torus, the story names the last triangle to cover them") {
    InputOptions options = torus();
    const EdgeRule rule = options.scene.compile.player.edges = GENERATE(EdgeRule::tight, EdgeRule::article);
    const Scene scene = load_input_scene(options, options.player());
    Bench bench{load_input(options)};
    std::mt19937 random{Catch::rngSeed()};
    int painted = 0;
    for (int frame = 0; frame < 30; ++frame) {
        bench.debugger.step(Step::frame);
        if (frame % 7 != 1) continue;
        std::vector<Page> shapes;
        for (Triangle triangle : scene.frames[frame]) {
            triangle.pen = triangle.pen2 = 3;
            shapes.push_back(reference_page({triangle}, rule));
        }
        for (int trial = 0; trial < 300; ++trial) {
            const int x = random() % 256;
            const int y = random() % 256;
            const int offset = y % 8 * 2048 + y / 8 * 64 + x / 4;
            std::optional<int> last;
            for (int i = 0; i < std::ssize(shapes); ++i) {
                if ((shapes[i][offset] & 0x88 >> x % 4) != 0) last = i;
            }
            CAPTURE(frame, x, y);
            const PixelStory story = bench.debugger.story_in_display(x, y).value();
            REQUIRE(story.pixel.address == (frame % 2 == 0 ? 0xc000 : 0x8000) + offset);
            REQUIRE(story.writer.value().stroke.triangle == last);
            REQUIRE(story.writer->symbol.starts_with(last ? "fill_" : "erase_"));
            if (!last) continue;
            REQUIRE(story.writer->stroke.frame == frame);
            REQUIRE(story.pixel.pen == scene.frames[frame][*last].pen);
            ++painted;
        }
    }
    CHECK(painted > 200);
    CHECK(bench.debugger.story_in_display(256, 0)->pixel.is_border());
    CHECK_FALSE(bench.debugger.story_in_display(999, 0));
}

TEST_CASE("A write that keeps a pixel as it read it is not that pixel's writer") {
    // ld a,&F0; ld (&C000),a; ld hl,&C000; set 0,(hl)
    Bench bench{{"", running(Code{}.ld_a(0xf0).store(0xc000).with_word(0x21, 0xc000).bytes({0xcb, 0xc6}))}};
    bench.debugger.step(Step::field);
    CHECK(bench.debugger.story_in_display(0, 0)->writer->instruction == "LD (&C000),A");
    CHECK(bench.debugger.story_in_display(3, 0)->writer->pc == 0x8008);
    CHECK(bench.debugger.story_in_display(3, 0)->pixel.pen == 3);
    CHECK_FALSE(bench.debugger.story_in_display(4, 0)->writer);
    const int left = Monitor::window_left + display_left;
    const int top = Monitor::window_top + display_top;
    CHECK(bench.debugger.story_in_raster(left + 7, top + 1)->pixel.x == 3);
    CHECK(bench.debugger.story_in_raster(left - 1, top)->pixel.is_border());
}

TEST_CASE("Each kind of breakpoint stops the machine where it says") {
    Code code;
    code.wait(100).load(0x9000).store(0x9001).out(0xbc00, 1).in(0xf500);
    const int after_in = code.here();
    code.bytes({0x00, 0x00}).ei().halt();
    Bench bench{{"", running(code)}};
    const auto stops_at = [&](const std::string& condition) {
        return bench.run_to(condition) ? bench.machine.cpu().pc : -1;
    };
    CHECK(stops_at("read:0x9000") == after_in - 15);
    CHECK(stops_at("write:0x9001") == after_in - 12);
    CHECK(stops_at("out:0xbc") == after_in - 5);
    CHECK(stops_at("in") == after_in);
    CHECK(stops_at(std::to_string(after_in + 1)) == after_in + 1);
    CHECK(stops_at("interrupt") == 0x38);
    CHECK(bench.run_to("beam:200:30"));
    CHECK(bench.machine.beam() == Beam{0, 200, 31});
    CHECK(stops_at("out:0x7f") == -1);
}

TEST_CASE("Stepping by instruction and by line changes nothing") {
    Bench bench{load_input(torus())};
    Machine plain{bench.input.machine};
    for (int steps = 0; steps < 3000; ++steps) bench.debugger.step(Step::instruction);
    for (int steps = 0; steps < 3000; ++steps) {
        const Beam before = bench.machine.beam();
        bench.debugger.step(Step::line);
        REQUIRE(bench.machine.beam().line == (before.line + 1) % 312);
    }
    bench.debugger.step(Step::field);
    run_fields(plain, bench.machine.fields());
    CHECK((bench.machine.state() == plain.state()));
    CHECK((bench.machine.monitor().picture() == plain.monitor().picture()));
}

TEST_CASE("Stepping back gives each earlier field again, and going on repeats the keys") {
    Bench bench{load_input({.resident = Resident::volumes}), "{UP*5} {RIGHT*5} "};
    std::vector<std::pair<MachineState, Picture>> past;
    const auto now = [&] { return std::pair{bench.machine.state(), bench.machine.monitor().picture()}; };
    for (int field = 0; field < 70; ++field) {
        bench.debugger.step(Step::field);
        past.push_back(now());
    }
    bench.debugger.step(Step::line);
    for (int field = 70; field >= 20; --field) {
        bench.debugger.step_back();
        REQUIRE(bench.machine.fields() == field);
        REQUIRE((now() == past[field - 1]));
    }
    CHECK_THROWS_WITH(bench.debugger.step_back(), Catch::Contains("no earlier field"));
    while (bench.machine.fields() < 70) bench.debugger.step(Step::field);
    CHECK((now() == past.back()));
    CHECK(past[19].second != past.back().second);
}

TEST_CASE("After a step back, a pixel has its earlier story") {
    Bench bench{load_input(torus())};
    while (bench.recorder.frames().size() < 2) bench.debugger.step(Step::frame);
    const std::int64_t field = bench.machine.fields();
    const std::string story = describe(*bench.debugger.story_in_display(128, 60));
    while (bench.recorder.frames().size() < 5) bench.debugger.step(Step::frame);
    CHECK(describe(*bench.debugger.story_in_display(128, 60)) != story);
    while (bench.machine.fields() > field) bench.debugger.step_back();
    CHECK(describe(*bench.debugger.story_in_display(128, 60)) == story);
}

}  // namespace
}  // namespace tribeam::test
