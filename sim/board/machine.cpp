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

    Board(const sc_core::sc_module_name& name, const MachineState& state, const MachineOptions& options,
          const Moment& origin)
        : sc_module{name},
          cpu{"z80", state.cpu, origin.time + state.cpu_phase},
          memory{"memory", Memory{state.memory, options.roms, state.video.gate_array.rmr}, options.warn},
          ppi{"ppi", Ppi{state.ppi, state.video.crtc.type == CrtcType::plus_asic}, Psg{state.psg}},
          video{"video", VideoEngine{state.video, state.monitor, memory.video_ram(), options, origin}} {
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

Machine::Machine(const MachineState& state, MachineOptions options, const Moment& origin)
    : options_{std::move(options)},
      kernel_{std::make_unique<Kernel>()},
      board_{std::make_unique<Board>("cpc", state, options_, origin)} {}

Machine::~Machine() {
    kernel_->enter();
}

void Machine::rewind(const MachineState& state, const Moment& moment) {
    kernel_->enter();
    board_.reset();
    kernel_.reset();
    kernel_ = std::make_unique<Kernel>();
    board_ = std::make_unique<Board>("cpc", state, options_, moment);
    for (const auto& attachment : attachments_) attachment(*board_);
    for (Observer* observer : observers_) observer->on_rewind(moment);
}

void Machine::attach(std::function<void(Board&)> attachment) {
    attachments_.emplace_back(std::move(attachment))(*board_);
}

void Machine::observe(Observer& observer) {
    observers_.push_back(&observer);
    attach([&observer](Board& board) {
        board.cpu.observe(observer);
        board.video.engine().observe(observer);
    });
}

void Machine::trace(Observer& observer) {
    observe(observer);
    attach([&observer](Board& board) {
        board.cpu.add_tracer(observer);
        board.video.engine().trace(observer);
    });
}

void Machine::probe(std::uint16_t address) {
    attach([address](Board& board) { board.cpu.probe(address); });
}

void Machine::serve(std::uint16_t address, const Service& service) {
    attach([address, service](Board& board) {
        board.cpu.serve(address, [&board, service](Z80State& cpu) { service(cpu, board.memory.core()); });
    });
}

void Machine::connect(Keyboard& keyboard) {
    attach([&keyboard](Board& board) { board.ppi.connect(keyboard); });
}

void Machine::run_field() {
    run(fields() + 1, Microseconds::max());
}

void Machine::run_until(Microseconds time) {
    run(std::numeric_limits<std::int64_t>::max(), time);
}

void Machine::run_instruction() {
    run_until(board_->cpu.clock().settled() + Microseconds{1});
    catch_up();
}

void Machine::reset_video() {
    catch_up();
    board_->video.engine().reset();
}

void Machine::catch_up() {
    board_->video.engine().run_until(board_->cpu.clock().settled());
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
    catch_up();
    return {.cpu = board_->cpu.state(),
            .cpu_phase = clock.now() - clock.settled(),
            .memory = board_->memory.core().state(),
            .video = video.state(),
            .ppi = board_->ppi.ppi().state(),
            .psg = board_->ppi.psg().state(),
            .monitor = video.monitor().state()};
}

Moment Machine::moment() {
    catch_up();
    return {board_->cpu.clock().settled(), fields(), field_start()};
}

const Z80State& Machine::cpu() const {
    return board_->cpu.state();
}

Memory& Machine::memory() {
    return board_->memory.core();
}

Beam Machine::beam() const {
    return board_->video.engine().beam();
}

VideoState Machine::video() const {
    return board_->video.engine().state();
}

int Machine::rtl_pixels_per_clock() const {
    return board_->video.engine().pixels_per_clock();
}

std::vector<RtlSignal> Machine::rtl_signals() const {
    return board_->video.engine().rtl_signals();
}

}  // namespace tribeam
