// Errors that arise while the SystemC kernel is running.

#include "base/input_error.hpp"
#include "board/small_program.hpp"
#include "process/process.hpp"

namespace tribeam::test {
namespace {

// The Z80's process calls it.
struct Thrower : Observer {
    std::function<void()> fail;

    void on_port_cycle(const PortCycle& /*cycle*/) override { fail(); }
};

TEST_CASE("A disc that fills up during a waveform gives one line and exit 2, and nothing is left") {
    const std::string name = GENERATE("w.fst", "w.vcd");
    const ScratchFolder folder;
    // It has no end of its own, so the failure must stop it.
    const Outcome outcome = Process{{"sh", "-c", R"(ulimit -f 200; exec "$0" "$@")", TRIBEAM_PROGRAM, "run",
                                     cube, "--headless", "--fields", "999999", "--wave", name},
                                    folder.path()}
                                .wait();
    CHECK(outcome.status == 2);
    CHECK(outcome.err == "tribeam: " + name + ": cannot write: File too large\n");
    CHECK(is_empty(folder.path()));
}

TEST_CASE("An error inside a SystemC process reaches the caller, and stops only that machine") {
    Machine machine{running(Code{}.out(0x7f00, 0))};
    Thrower thrower;
    machine.observe(thrower);

    SECTION("bad input stays as it is") {
        thrower.fail = [] { throw InputError{"place", "cause"}; };
        for (int run = 0; run < 2; ++run)
            CHECK_THROWS_MATCHES(machine.run_field(), InputError, Catch::Message("place: cause"));
    }
    SECTION("so does a lack of memory") {
        thrower.fail = [] { throw std::bad_alloc{}; };
        CHECK_THROWS_AS(machine.run_field(), std::bad_alloc);
    }
    SECTION("any other becomes one line") {
        thrower.fail = [] { throw std::out_of_range{"no such thing"}; };
        CHECK_THROWS_MATCHES(machine.run_field(), InputError,
                             Catch::Message("the simulation has stopped: no such thing"));
    }

    Machine other{running({})};
    other.run_field();
    CHECK(other.fields() == 1);
}

}  // namespace
}  // namespace tribeam::test
