// The SingleStepTests cases: one instruction each, with the whole state and the pins in every T-state.

#include <fmt/core.h>
#include <zlib.h>

#include <catch2/catch.hpp>
#include <memory>
#include <nlohmann/json.hpp>

#include "support/test_files.hpp"
#include "z80/bench.hpp"

namespace tribeam::test {
namespace {

using nlohmann::json;

Z80State parse_state(const json& fields) {
    const auto number = [&](const char* name) { return fields.at(name).get<std::uint16_t>(); };
    Z80State state;
    state.set_af(z80::word(number("a"), number("f")));
    state.set_bc(z80::word(number("b"), number("c")));
    state.set_de(z80::word(number("d"), number("e")));
    state.set_hl(z80::word(number("h"), number("l")));
    state.i = number("i");
    state.r = number("r");
    state.ix = number("ix");
    state.iy = number("iy");
    state.sp = number("sp");
    state.pc = number("pc");
    state.wz = number("wz");
    state.af_alt = number("af_");
    state.bc_alt = number("bc_");
    state.de_alt = number("de_");
    state.hl_alt = number("hl_");
    state.im = number("im");
    state.iff1 = number("iff1") != 0;
    state.iff2 = number("iff2") != 0;
    state.q = number("q");
    state.after_ei = number("ei") != 0;
    state.after_ld_a_ir = number("p") != 0;
    return state;
}

// Machine cycles in the cases' notation, [address, data, pins] for each T-state, where a strobe lasts for
// one.
json t_states_of(const std::vector<MachineCycle>& cycles) {
    json trace = json::array();
    std::uint16_t address = 0;
    const auto t_state = [&](const char* pins = "----", const json& data = nullptr) {
        trace.push_back(json::array({address, data, pins}));
    };
    for (const MachineCycle& cycle : cycles) {
        const std::size_t end = trace.size() + cycle.length.count();
        if (cycle.kind != MachineCycle::idle) address = cycle.address;
        t_state();
        switch (cycle.kind) {
        case MachineCycle::fetch:
            t_state("r-m-");
            address = cycle.refresh_address;
            t_state("----", cycle.data);
            break;
        case MachineCycle::read:
            t_state("r-m-");
            t_state("----", cycle.data);
            break;
        case MachineCycle::write: t_state("-wm-", cycle.data); break;
        case MachineCycle::in:
            t_state();
            t_state("r--i");
            t_state("----", cycle.data);
            break;
        case MachineCycle::out:
            t_state();
            t_state("-w-i", cycle.data);
            break;
        case MachineCycle::acknowledge:
        case MachineCycle::idle: break;
        }
        while (trace.size() < end) t_state();
    }
    return trace;
}

json port_accesses_of(const std::vector<MachineCycle>& cycles) {
    json accesses = json::array();
    for (const MachineCycle& cycle : cycles) {
        if (cycle.kind == MachineCycle::in) accesses.push_back(json::array({cycle.address, cycle.data, "r"}));
        if (cycle.kind == MachineCycle::out)
            accesses.push_back(json::array({cycle.address, cycle.data, "w"}));
    }
    return accesses;
}

// The cases have no field for it.
bool halts(const std::string& name) {
    return name.starts_with("76 ") || name.starts_with("DD 76 ") || name.starts_with("FD 76 ");
}

// Returns what went wrong, if anything.
std::string run_case(Z80Bench& bench, const json& test) {
    const json ports = test.value("ports", json::array());
    bench.cycles.clear();
    bench.cpu = parse_state(test.at("initial"));
    bench.input = [&](std::uint16_t) { return ports.at(0).at(1).get<std::uint8_t>(); };
    for (const json& cell : test.at("initial").at("ram")) bench.memory.at(cell[0]) = cell[1];

    bench.step();

    Z80State expected = parse_state(test.at("final"));
    expected.halted = halts(test.at("name"));
    std::string report = differences(bench.cpu, expected);
    const auto compare = [&](const char* what, const json& is, const json& should_be) {
        if (is != should_be) report += fmt::format("{} {}\nexpected {}\n", what, is.dump(), should_be.dump());
    };
    for (const json& cell : test.at("final").at("ram")) {
        compare("memory", json::array({cell[0], bench.memory.at(cell[0])}), cell);
    }
    compare("ports", port_accesses_of(bench.cycles), ports);
    compare("T-states", t_states_of(bench.cycles), test.at("cycles"));
    return report;
}

void check_cases(const std::string& page, int expected_count) {
    const auto path = shared_file("data/z80-singlestep/" + page + ".jsonl.gz");
    if (!path) return;
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> file{gzopen(path->c_str(), "rb"), gzclose};
    REQUIRE(file);

    Z80Bench bench;
    int count = 0;
    for (std::array<char, 8192> line{}; gzgets(file.get(), line.data(), line.size()) != nullptr; ++count) {
        const json test = json::parse(line.data());
        const std::string report = run_case(bench, test);
        if (!report.empty()) FAIL(test.at("name").get<std::string>() << ": " << report);
    }
    CHECK(count == expected_count);
}

TEST_CASE("Unprefixed instructions match the single-step cases in every T-state", "[z80]") {
    check_cases("base", 5040);
}

TEST_CASE("CB instructions match the single-step cases in every T-state", "[z80]") {
    check_cases("cb", 5120);
}

TEST_CASE("ED instructions match the single-step cases in every T-state", "[z80]") {
    check_cases("ed", 1600);
}

TEST_CASE("DD and FD instructions match the single-step cases in every T-state", "[z80]") {
    check_cases(GENERATE("dd", "fd"), 5040);
}

TEST_CASE("DD CB and FD CB instructions match the single-step cases in every T-state", "[z80]") {
    check_cases(GENERATE("ddcb", "fdcb"), 5120);
}

TEST_CASE("The last passes of loops match the single-step cases in every T-state", "[z80]") {
    check_cases("rare-paths", 19);
}

}  // namespace
}  // namespace tribeam::test
