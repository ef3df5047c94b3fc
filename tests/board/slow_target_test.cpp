// The Z80 alone, with memory and ports that ask for time.

#include <tlm_utils/passthrough_target_socket.h>

#include <catch2/catch.hpp>

#include "board/cpu_module.hpp"
#include "board/kernel.hpp"

using namespace tribeam;

namespace {

struct Delays {
    Picoseconds memory{};
    Picoseconds port{};
    bool grants_dmi = false;
};

// Its memory is full of OUT (n),A, which makes two memory cycles and one I/O cycle in 3 us.
class SlowBoard : public sc_core::sc_module, public VideoWires {
public:
    SlowBoard(const sc_core::sc_module_name& name, const Delays& delays) : sc_module{name}, delays_{delays} {
        ram_.fill(0xd3);
        memory_.register_b_transport(this, &SlowBoard::read);
        memory_.register_get_direct_mem_ptr(this, &SlowBoard::grant_dmi);
        ports_.register_b_transport(this, &SlowBoard::write_port);
        cpu_.memory.bind(memory_);
        cpu_.io.bind(ports_);
        cpu_.video(*this);
        cpu_.horizon(horizon_);
        SC_METHOD(let_run);
    }

    int instructions_in(Microseconds time) {
        end_ = time;
        sc_core::sc_start();
        return cpu_.state().pc / 2;
    }

    void catch_up(Microseconds) override {}
    bool interrupt_before(Ticks) override { return false; }
    void acknowledge(const IorqPulse&) override {}
    [[nodiscard]] TickMask ready() const override { return ClockPins{}.ready; }
    bool vsync_during(Microseconds) override { return false; }
    void before_ram_write(Microseconds, int) override {}

private:
    SC_HAS_PROCESS(SlowBoard);

    void let_run() { horizon_.write(to_sc_time(end_)); }
    void read(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay) {
        byte_of(payload) = ram_[0];
        payload.set_dmi_allowed(delays_.grants_dmi);
        delay += to_sc_time(delays_.memory);
    }
    bool grant_dmi(tlm::tlm_generic_payload&, tlm::tlm_dmi& dmi) {
        dmi.set_dmi_ptr(ram_.data());
        dmi.set_read_latency(to_sc_time(delays_.memory));
        return true;
    }
    // NOLINTNEXTLINE(readability-make-member-function-const): TLM's sockets take no const method.
    void write_port(tlm::tlm_generic_payload&, sc_core::sc_time& delay) { delay += to_sc_time(delays_.port); }

    Delays delays_;
    Microseconds end_{};
    std::array<std::uint8_t, block_size> ram_{};
    CpuModule cpu_{"z80", {}, {}};
    tlm_utils::passthrough_target_socket<SlowBoard, 8> memory_{"memory"};
    tlm_utils::passthrough_target_socket<SlowBoard, 8> ports_{"ports"};
    sc_core::sc_signal<sc_core::sc_time> horizon_{"horizon"};
};

int microseconds_an_instruction(const Delays& delays) {
    constexpr int time = 3 * 4 * 5 * 7;
    const Kernel kernel;
    SlowBoard board{"board", delays};
    const int instructions = board.instructions_in(Microseconds{time});
    REQUIRE(time % instructions == 0);
    return time / instructions;
}

}  // namespace

TEST_CASE("A target's delay holds the Z80 for whole microseconds") {
    CHECK(microseconds_an_instruction({}) == 3);
    CHECK(microseconds_an_instruction({.port = Ticks{1}}) == 4);
    CHECK(microseconds_an_instruction({.port = Microseconds{1}}) == 4);
    CHECK(microseconds_an_instruction({.port = Ticks{17}}) == 5);
    CHECK(microseconds_an_instruction({.memory = Microseconds{2}}) == 7);
    CHECK(microseconds_an_instruction({.memory = Microseconds{2}, .grants_dmi = true}) == 7);
}
