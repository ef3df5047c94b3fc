#include "board/machine.hpp"

#include <cstdlib>
#include <limits>

#include "board/cpu_module.hpp"
#include "board/io_bus.hpp"
#include "board/memory_module.hpp"
#include "board/ppi_module.hpp"
#include "board/video_module.hpp"

// The SystemC library refers to this for its own main(), which a program that has one never runs.
extern "C" int sc_main(int /*argc*/, char** /*argv*/) {
    std::abort();
}

namespace tribeam {
namespace {

constexpr bool low(unsigned port, int line) {
    return (port >> line & 1) == 0;
}

}  // namespace

// A kernel elaborates only once, so each machine has its own and makes it the current one before any use.
class Machine::Kernel {
public:
    Kernel() { enter(); }
    ~Kernel() {
        context_.reset();
        sc_core::sc_curr_simcontext = nullptr;
    }

    void enter() { sc_core::sc_curr_simcontext = context_.get(); }

private:
    std::unique_ptr<sc_core::sc_simcontext> context_ = std::make_unique<sc_core::sc_simcontext>();
};

struct Machine::Board : sc_core::sc_module {
    CpuModule cpu;
    IoBus io{"io"};
    MemoryModule memory;
    PpiModule ppi;
    VideoModule video;
    sc_core::sc_signal<sc_core::sc_time> horizon{"horizon"};

    Board(const sc_core::sc_module_name& name, const MachineState& state, const MachineOptions& options)
        : sc_module{name},
          cpu{"z80", state.cpu, state.cpu_phase},
          memory{"memory", Memory{state.memory, options.roms, state.video.gate_array.rmr}, options.warn},
          ppi{"ppi", Ppi{state.ppi, state.video.crtc.type == CrtcType::plus_asic}, Psg{state.psg}},
          video{"video", VideoEngine{state.video, state.monitor, memory.video_ram(), options}} {
        cpu.memory.bind(memory.cpu);
        cpu.io.bind(io.cpu);
        cpu.video(video);
        cpu.horizon(horizon);
        memory.video(video);
        ppi.video(video);
        video.ram(memory);
        video.horizon(horizon);

        io.attach(ppi.io, [](unsigned port) { return low(port, 11); });
        io.attach(video.io, [](unsigned port) { return low(port, 15) || low(port, 14); });
        io.attach(memory.rom_enables, [](unsigned port) { return low(port, 15) && !low(port, 14); });
        io.attach(memory.ram_configuration, [](unsigned port) { return low(port, 15); });
        io.attach(memory.rom_number, [](unsigned port) { return low(port, 13); });
    }
};

Machine::Machine(const MachineState& state, const MachineOptions& options)
    : kernel_{std::make_unique<Kernel>()}, board_{std::make_unique<Board>("cpc", state, options)} {}

Machine::~Machine() {
    kernel_->enter();
}

void Machine::observe(Observer& observer) {
    board_->cpu.observe(observer);
    board_->video.engine().observe(observer);
}

void Machine::probe(std::uint16_t address) {
    board_->cpu.probe(address);
}

void Machine::serve(std::uint16_t address, const Service& service) {
    board_->cpu.serve(address, [this, service](Z80State& cpu) { service(cpu, board_->memory.core()); });
}

void Machine::connect(Keyboard& keyboard) {
    board_->ppi.connect(keyboard);
}

void Machine::run_field() {
    run(fields() + 1, Microseconds::max());
}

void Machine::run_until(Microseconds time) {
    run(std::numeric_limits<std::int64_t>::max(), time);
}

void Machine::run(std::int64_t field, Microseconds time) {
    kernel_->enter();
    board_->video.pause_at(field, time);
    sc_core::sc_start();
}

std::int64_t Machine::fields() const {
    return board_->video.engine().beam().field;
}

Microseconds Machine::field_start() const {
    return board_->video.engine().field_start();
}

const Monitor& Machine::monitor() const {
    return board_->video.engine().monitor();
}

const std::optional<Mismatch>& Machine::mismatch() const {
    return board_->video.engine().mismatch();
}

Microseconds Machine::cpu_time() const {
    return board_->cpu.clock().next_fetch();
}

MachineState Machine::state() {
    const BusClock& clock = board_->cpu.clock();
    VideoEngine& video = board_->video.engine();
    video.run_until(clock.settled());
    return {.cpu = board_->cpu.state(),
            .cpu_phase = clock.now() - clock.settled(),
            .memory = board_->memory.core().state(),
            .video = video.state(),
            .ppi = board_->ppi.ppi().state(),
            .psg = board_->ppi.psg().state(),
            .monitor = video.monitor().state()};
}

}  // namespace tribeam
