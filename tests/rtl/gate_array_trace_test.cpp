// The RTL and the model against traces of a simulation of the 40010's schematic.

#include <Vgate_array_bench.h>
#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <span>

#include "chips/gate_array.hpp"
#include "rtl_driver/rtl_backdoor.hpp"
#include "rtl_driver/verilated_signals.hpp"
#include "support/test_files.hpp"

using namespace tribeam;

namespace {

struct Tick {
    int hsync, vsync, dispen, m1_n, iorq_n, d;
    int hsync_out, vsync_out, sync_n, vblank, int_n, int_count, mode, rgb;
};

// The traces begin at tick 13 of a microsecond. These are padded to begin at tick 0.
constexpr int padding = 13;
using Scenario = std::vector<Tick>;

std::map<std::string, Scenario> read_scenarios(const std::filesystem::path& path) {
    std::map<std::string, Scenario> scenarios;
    for (const test::Row& row : test::read_table(path)) {
        const auto at = [&](const char* column) { return std::stoi(row.at(column)); };
        const Tick tick{at("hsync"),     at("vsync"),
                        at("dispen"),    at("m1_n"),
                        at("iorq_n"),    at("d"),
                        at("hsync_out"), at("vsync_out"),
                        at("sync_n"),    at("vblank"),
                        at("int_n"),     at("int_count"),
                        at("mode"),      at("r") << 4 | at("g") << 2 | at("b")};
        Scenario& scenario = scenarios[row.at("scenario")];
        scenario.resize(padding + at("tick"), scenario.empty() ? tick : scenario.back());
        scenario.push_back(tick);
    }
    return scenarios;
}

GateArrayState starting_state(const std::string& name, const Scenario& scenario) {
    GateArrayState state;
    state.inks = {20, 11, 12, 18, 21, 10, 19, 13, 4, 22, 28, 6, 24, 30, 14, 23, 0};
    state.pen = name.starts_with("border-") ? GateArrayState::border : 1;
    state.rmr = state.mode = scenario.front().mode;
    state.interrupt_lines = scenario.front().int_count;
    return state;
}

// The two places where other sources outweigh the traces; see docs/accuracy.md.
void apply_decisions(const std::string& name, Scenario& scenario) {
    if (name.ends_with("-mode-2") && name != "mode-2") {
        // An ink lands at tick 8 in mode 2 as in the others, not at tick 7.
        const auto change = std::ranges::find(scenario, int{rgb_of(12)}, &Tick::rgb);
        REQUIRE((change - scenario.begin()) % 16 == 7);
        change->rgb = change[-1].rgb;
    }
    if (name == "vsync-at-count-30") {
        // A count that reaches 32 with the resynchronisation interrupts, until the trace's next acknowledge.
        auto tick = std::ranges::find(scenario, 1, &Tick::vsync_out);
        for (; tick != scenario.end() && tick->iorq_n == 1; ++tick) tick->int_n = 0;
    }
}

template <typename Replay>
void replay_all(Replay replay) {
    const auto [file, count] = GENERATE(table<std::string, std::size_t>(
        {{"hsync.csv", 16}, {"vsync.csv", 7}, {"interrupt.csv", 13}, {"pixels.csv", 20}}));
    const auto path = test::shared_file("data/gate-array/" + file);
    if (!path) return;
    auto scenarios = read_scenarios(*path);
    REQUIRE(scenarios.size() == count);
    for (auto& [name, scenario] : scenarios) {
        CAPTURE(name);
        apply_decisions(name, scenario);
        CHECK(replay(starting_state(name, scenario), scenario) == "");
    }
}

struct Comparison {
    const char* signal;
    int got;
    int wanted;
};

std::string first_difference(std::size_t tick, std::initializer_list<Comparison> comparisons) {
    for (const auto& [signal, got, wanted] : comparisons) {
        if (got != wanted)
            return fmt::format("{} is {}, not {}, at tick {}", signal, got, wanted, tick - padding);
    }
    return "";
}

struct Bench {
    VerilatedContext context;
    Vgate_array_bench top{&context};

    explicit Bench(const GateArrayState& state) {
        load_registers(signals_in(context, "TOP.gate_array_bench."), registers_for(state));
        top.rst_ni = 1;
    }

    void clock() {
        for (const int level : {0, 1}) {
            top.clk_i = level;
            top.eval();
        }
    }
};

std::string replay_on_rtl(const GateArrayState& state, const Scenario& scenario) {
    Bench bench{state};
    Vgate_array_bench& top = bench.top;
    for (std::size_t n = 0; n < scenario.size(); ++n) {
        const Tick& tick = scenario[n];
        top.hsync_i = tick.hsync;
        top.vsync_i = tick.vsync;
        top.dispen_i = tick.dispen;
        top.m1_ni = tick.m1_n;
        top.iorq_ni = tick.iorq_n;
        top.data_i = tick.d;
        bench.clock();
        std::string difference = first_difference(n, {{"hsync_out", top.hsync_out_o, tick.hsync_out},
                                                      {"vsync_out", top.vsync_out_o, tick.vsync_out},
                                                      {"sync_n", top.sync_no, tick.sync_n},
                                                      {"vblank", top.vblank_o, tick.vblank},
                                                      {"int_n", top.int_no, tick.int_n},
                                                      {"int_count", top.int_count_o, tick.int_count},
                                                      {"mode", top.mode_o, tick.mode},
                                                      {"rgb", top.rgb_o, tick.rgb}});
        if (!difference.empty()) return difference;
    }
    return "";
}

std::string replay_on_model(const GateArrayState& state, const Scenario& scenario) {
    GateArray model{state, CrtcType::um6845r};
    for (std::size_t start = 16; start + 16 <= scenario.size(); start += 16) {
        const std::span<const Tick> us{&scenario[start], 16};
        GateArray::Inputs inputs;
        for (int tick = 0; tick < 16; ++tick) {
            inputs.hsync |= us[tick].hsync << tick;
            inputs.vsync |= us[tick].vsync << tick;
        }
        inputs.fetch.bytes = {static_cast<std::uint8_t>(us[10].d), static_cast<std::uint8_t>(us[15].d)};
        inputs.fetch.de = us[10].dispen | us[15].dispen << 1;
        if (us[5].iorq_n == 0 && us[5].m1_n == 1) inputs.write = us[5].d;
        inputs.acknowledge = std::ranges::any_of(us, [](const Tick& t) { return t.iorq_n + t.m1_n == 0; });
        VideoSignal signal;
        model.step(inputs, signal);

        std::string difference =
            first_difference(start + 15, {{"interrupt", model.interrupt(), us[15].int_n == 0},
                                          {"int_count", model.state().interrupt_lines, us[15].int_count},
                                          {"mode", model.state().mode, us[15].mode}});
        for (int tick = 0; tick < 16 && difference.empty(); ++tick) {
            difference =
                first_difference(start + tick, {{"sync_n", ~signal.sync >> tick & 1, us[tick].sync_n},
                                                {"rgb", signal.pixels[tick], us[tick].rgb}});
        }
        if (!difference.empty()) return difference;
    }
    return "";
}

}  // namespace

TEST_CASE("The Gate Array RTL reproduces the 40010's traces tick for tick") {
    replay_all(replay_on_rtl);
}

TEST_CASE("The Gate Array model reproduces the 40010's traces tick for tick") {
    replay_all(replay_on_model);
}

TEST_CASE("The RTL's clocks and wait pattern are the 40010's") {
    const auto path = test::shared_file("data/gate-array/sequencer.csv");
    if (!path) return;
    const std::vector<test::Row> phases = test::read_table(*path);
    Bench bench{{}};
    bench.top.eval();
    for (int tick = 0; tick < 32; ++tick) {
        CAPTURE(tick);
        const test::Row& row = phases.at((tick + 3) % 16);
        CHECK(bench.top.phi_no == std::stoi(row.at("phi_n")));
        CHECK(bench.top.cclk_o == std::stoi(row.at("cclk")));
        CHECK(bench.top.ready_o == std::stoi(row.at("ready")));
        bench.clock();
    }
}

TEST_CASE("After VSYNC the next two interrupts come when the 40010's do, from every count") {
    const auto path = test::shared_file("data/gate-array/interrupt-vsync-summary.csv");
    if (!path) return;
    const std::vector<test::Row> rows = test::read_table(*path);
    REQUIRE(rows.size() == 52);
    for (const test::Row& row : rows) {
        GateArrayState state;
        state.interrupt_lines = std::stoi(row.at("count_at_vsync"));
        CAPTURE(state.interrupt_lines);
        std::vector wanted{std::stoi(row.at("first_interrupt_hsync")),
                           std::stoi(row.at("second_interrupt_hsync"))};
        if (state.interrupt_lines == 30) wanted = {2, 54};  // the rule, not the circuit's race

        GateArray model{state, CrtcType::um6845r};
        Bench bench{state};
        bench.top.vsync_i = 1;
        std::vector<int> from_model;
        std::vector<int> from_rtl;
        for (int line = 1; line <= wanted.back(); ++line) {
            // Three microseconds stand for a line: the acknowledge, HSYNC, and its end.
            for (int us = 0; us < 3; ++us) {
                const bool acknowledge = us == 0 && bench.top.int_no == 0 && line > 1;
                VideoSignal signal;
                const TickMask hsync = us == 1 ? every_tick : 0;
                model.step(
                    {.hsync = hsync, .vsync = every_tick, .fetch{}, .write{}, .acknowledge = acknowledge},
                    signal);
                bench.top.hsync_i = us == 1 ? 1 : 0;
                bench.top.m1_ni = bench.top.iorq_ni = acknowledge ? 0 : 1;
                for (int tick = 0; tick < 16; ++tick) bench.clock();
            }
            if (model.interrupt()) from_model.push_back(line);
            if (bench.top.int_no == 0) from_rtl.push_back(line);
        }
        CHECK(from_model == wanted);
        CHECK(from_rtl == wanted);
    }
}
