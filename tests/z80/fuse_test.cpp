// The Fuse emulator's cases: short programs, with registers, memory and the time of every access.

#include <fmt/core.h>

#include <algorithm>
#include <catch2/catch.hpp>
#include <fstream>
#include <set>
#include <sstream>

#include "support/test_files.hpp"
#include "z80/bench.hpp"

namespace tribeam::test {
namespace {

using Events = std::vector<std::string>;

// One entry of tests.in or of tests.expected.
struct Record {
    std::string name;
    Events events;
    Z80State cpu;
    TStates t_states{};
    std::vector<std::pair<std::uint16_t, std::uint8_t>> cells;

    void apply_to(Memory& memory) const {
        for (const auto& [address, byte] : cells) memory[address] = byte;
    }
};

void parse_registers(std::istream& text, Record& record) {
    const auto number = [&] {
        std::uint16_t value = 0;
        text >> value;
        return value;
    };
    Z80State& cpu = record.cpu;
    text >> std::hex;
    cpu.set_af(number());
    cpu.set_bc(number());
    cpu.set_de(number());
    cpu.set_hl(number());
    text >> cpu.af_alt >> cpu.bc_alt >> cpu.de_alt >> cpu.hl_alt >> cpu.ix >> cpu.iy >> cpu.sp >> cpu.pc >>
        cpu.wz;
    cpu.i = number();
    cpu.r = number();
    text >> cpu.iff1 >> cpu.iff2;
    cpu.im = number();
    text >> cpu.halted >> std::dec;
    record.t_states = TStates{number()};
}

std::optional<Record> read_record(std::istream& file) {
    Record record;
    if (!std::getline(file >> std::ws, record.name)) return std::nullopt;

    std::string line;
    while (file.peek() == ' ' && std::getline(file >> std::ws, line)) {
        const bool spectrum_contention = line.find("C ") != std::string::npos;
        if (!spectrum_contention) record.events.push_back(line);
    }
    parse_registers(file, record);
    std::getline(file, line);
    while (std::getline(file, line) && !line.empty()) {
        std::istringstream block{line};
        int address = 0;
        block >> std::hex >> address;
        for (int byte = 0; block >> byte && byte >= 0;) record.cells.emplace_back(address++, byte);
    }
    return record;
}

// Fuse logs a memory access as its cycle ends, and a port access after the first T-state.
Events events_of(const std::vector<MachineCycle>& cycles) {
    Events events;
    TStates start{};
    for (const MachineCycle& cycle : cycles) {
        const auto log = [&](const char* type, TStates delay) {
            events.push_back(
                fmt::format("{} {} {:04x} {:02x}", (start + delay).count(), type, cycle.address, cycle.data));
        };
        if (cycle.kind == MachineCycle::fetch || cycle.kind == MachineCycle::read) log("MR", cycle.length);
        if (cycle.kind == MachineCycle::write) log("MW", cycle.length);
        if (cycle.kind == MachineCycle::in) log("PR", TStates{1});
        if (cycle.kind == MachineCycle::out) log("PW", TStates{1});
        start += cycle.length;
    }
    return events;
}

// Where the single-step cases know better than Fuse: PC after HALT, and F and WZ inside a repeat.
void correct_register(Z80State& expected, const Row& disagreement) {
    const auto corrected = [&](std::uint16_t value) {
        REQUIRE(value == std::stoi(disagreement.at("fuse_value"), nullptr, 16));
        return std::stoi(disagreement.at("singlestep_value"), nullptr, 16);
    };
    const std::string& field = disagreement.at("field");
    if (field == "PC") expected.pc = corrected(expected.pc);
    if (field == "AF") expected.set_af(corrected(expected.af()));
    if (field == "MEMPTR") expected.wz = corrected(expected.wz);
}

// Fuse logs no read for the displacement of a relative jump that is not taken.
void drop_untaken_displacement(const std::string& name, std::vector<MachineCycle>& cycles) {
    static const std::set<std::string> affected{"10", "20_2", "28_1", "30_2", "38_1"};
    if (!affected.contains(name)) return;
    const auto last_read = std::find_if(cycles.rbegin(), cycles.rend(), [](const MachineCycle& cycle) {
        return cycle.kind == MachineCycle::read;
    });
    REQUIRE(last_read != cycles.rend());
    last_read->kind = MachineCycle::idle;
}

void check_case(const Record& initial, Record expected, const Memory& background) {
    Z80Bench bench;
    bench.cpu = initial.cpu;
    bench.input = z80::high_byte;
    bench.memory = background;
    initial.apply_to(bench.memory);
    Memory expected_memory = bench.memory;
    expected.apply_to(expected_memory);

    while (bench.t_states() < initial.t_states || !bench.cpu.between_instructions()) bench.step();

    // Fuse has no columns for these.
    expected.cpu.q = bench.cpu.q;
    expected.cpu.after_ei = bench.cpu.after_ei;
    expected.cpu.after_ld_a_ir = bench.cpu.after_ld_a_ir;
    drop_untaken_displacement(initial.name, bench.cycles);

    CHECK_THAT(differences(bench.cpu, expected.cpu), Catch::Equals(""));
    CHECK(bench.t_states().count() == expected.t_states.count());
    CHECK(events_of(bench.cycles) == expected.events);
    CHECK((bench.memory == expected_memory));
}

TEST_CASE("Instructions match the Fuse cases in registers, memory and the time of each access", "[z80]") {
    const auto folder = shared_file("data/z80-fuse");
    if (!folder) return;
    std::ifstream inputs{*folder / "tests.in"};
    std::ifstream results{*folder / "tests.expected"};
    const std::vector<Row> disagreements = read_table(*folder / "disagreements.csv");
    REQUIRE(disagreements.size() == 9);

    constexpr std::array<std::uint8_t, 4> filler{0xde, 0xad, 0xbe, 0xef};
    Memory background;
    for (std::size_t address = 0; address < background.size(); ++address)
        background[address] = filler[address % 4];

    int count = 0;
    for (; const auto initial = read_record(inputs); ++count) {
        CAPTURE(initial->name);
        Record expected = read_record(results).value_or(Record{});
        REQUIRE(expected.name == initial->name);
        for (const Row& row : disagreements) {
            if (row.at("test") == expected.name) correct_register(expected.cpu, row);
        }
        check_case(*initial, expected, background);
    }
    CHECK(count == 1356);
}

}  // namespace
}  // namespace tribeam::test
