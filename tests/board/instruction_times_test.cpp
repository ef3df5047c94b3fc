#include <set>
#include <sstream>

#include "board/small_program.hpp"
#include "support/test_files.hpp"

using namespace tribeam;
using namespace tribeam::test;

namespace {

struct PortWatcher : Observer {
    std::optional<IorqPulse> pulse;
    void on_port_cycle(const PortCycle& cycle) override { pulse = cycle.pulse; }
};

// T-state n begins at tick 4n - 2.
std::int64_t t_state_at(Ticks time) {
    return (time.count() + 2) / 4;
}

MachineState about_to_run(const std::string& opcode) {
    // Every operand, and every address on the stack, leads far from the instruction.
    constexpr int filler = 0x40;
    MachineState state = usual_machine(CrtcType::um6845r, 64);
    std::ranges::fill(state.memory.ram, filler);
    state.cpu.pc = Code::origin;
    std::istringstream words{opcode};
    int address = Code::origin;
    for (std::string word; words >> word;) {
        state.memory.ram[address++] = word == "__" ? filler : std::stoi(word, nullptr, 16);
    }
    return state;
}

}  // namespace

TEST_CASE("Every instruction takes its known microseconds on the board, on each of its paths") {
    const auto path = shared_file("data/instruction-nops.csv");
    if (!path) return;
    const std::vector<Row> rows = read_table(*path);
    REQUIRE(rows.size() == 1604);

    for (const Row& row : rows) {
        CAPTURE(row.at("opcode"), row.at("mnemonic"));
        const bool fixed = row.at("kind") == "fixed";
        MachineState state = about_to_run(row.at("opcode"));
        std::set<bool> paths;
        for (const auto& [flags, bc] : {std::pair{0x00, 0x0202}, {0xff, 0x0101}, {0xff, 0x0001}}) {
            state.cpu.f = flags;
            state.cpu.set_bc(bc);
            Machine machine{state, {.engine = fixed ? Engine::model : Engine::cosim}};
            PortWatcher ports;
            machine.observe(ports);
            machine.run_until(Microseconds{1});

            const int moved = machine.state().cpu.pc - Code::origin;
            const bool taken = moved < 1 || moved > 4;
            paths.insert(taken);
            CHECK(machine.cpu_time().count() == std::stoi(row.at(taken ? "nops" : "nops_not_taken")));
            REQUIRE(ports.pulse.has_value() == !row.at("io_t2").empty());
            if (ports.pulse) {
                CHECK(t_state_at(ports.pulse->fall) == std::stoi(row.at("io_t2")));
                CHECK(t_state_at(ports.pulse->rise) - 1 == std::stoi(row.at("io_last_wait")));
            }
            if (fixed) break;
        }
        CHECK(paths.size() == (fixed ? 1 : 2));
    }
}
