// Any bytes as Z80 code, on any CRTC type, in lockstep.

#include <cstdlib>

#include "board/machine.hpp"
#include "fuzz/fuzz.hpp"

void tribeam::test::fuzz(const Bytes& input) {
    if (input.empty()) return;
    MachineState state = usual_machine(static_cast<CrtcType>(input[0] % 5), input[0] < 128 ? 64 : 128);
    for (std::size_t i = 0; i < 0x1000; ++i) state.memory.ram[i] = input[(i + 1) % input.size()];
    Machine machine{state};
    machine.run_until(Microseconds{2000});
    if (machine.mismatch()) std::abort();
}
