// The benchmark of the simulator itself. Its speeds depend on the host, so only what it runs and reports is
// tested.

#include <catch2/catch.hpp>
#include <set>

#include "board/machine.hpp"
#include "cli/bench_busy.hpp"
#include "process/process.hpp"
#include "scene/music/read_tune.hpp"

namespace tribeam::test {
namespace {

struct BusyLines : Observer {
    explicit BusyLines(Machine& watched) : machine{watched} {}

    void on_port_cycle(const PortCycle& cycle) override {
        if (!cycle.is_write) return;
        if (cycle.port >> 8 == 0x7f && cycle.data >> 6 == 1) with_an_ink.insert(machine.beam().line);
        if (cycle.port >> 8 == 0xbd) with_a_register.insert(machine.beam().line);
    }
    void on_sound(std::span<const StereoLevel> samples) override {
        for (const StereoLevel sample : samples) levels.insert(sample.left);
    }

    Machine& machine;
    std::set<int> with_an_ink;
    std::set<int> with_a_register;
    std::set<int> levels;
};

TEST_CASE(
    "The benchmark's busy program writes an ink and a CRTC register on nearly every line, and plays its "
    "tune") {
    const auto crtc = static_cast<CrtcType>(GENERATE(range(0, 5)));
    const int pixels_per_clock = GENERATE(1, 16);
    static const PackedTune tune =
        pack_tune(read_tune(project_file("examples/film/tune.ym"), [](const std::string&) {}));
    Machine machine{busy_machine(crtc, tune), {.pixels_per_clock = pixels_per_clock}};
    while (machine.fields() < 12 && !machine.mismatch()) machine.run_field();

    BusyLines seen{machine};
    machine.observe(seen);
    machine.listen(seen);
    machine.run_field();
    CHECK_FALSE(machine.mismatch());
    // The tune's step has the other lines.
    CHECK(seen.with_an_ink.size() >= 285);
    CHECK(seen.with_a_register.size() >= 285);
    CHECK(seen.levels.size() > 1);
}

}  // namespace
}  // namespace tribeam::test
