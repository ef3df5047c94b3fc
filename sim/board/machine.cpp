#include "board/machine.hpp"

#include <cstdlib>
#include <limits>

#include "board/cpu_module.hpp"
#include "board/devices.hpp"
#include "board/disc_module.hpp"
#include "board/kernel.hpp"
#include "board/memory_module.hpp"
#include "board/tape_module.hpp"
#include "board/video_module.hpp"

// The SystemC library refers to this for its own main(), which a program that has one never runs.
extern "C" int sc_main(int /*argc*/, char** /*argv*/) {
    std::abort();
}

namespace tribeam {

struct Machine::Board : sc_core::sc_module {
    CpcModel model;
    CpuModule cpu;
    Backplane backplane;
    MemoryModule* memory;
    VideoModule* video;
    sc_core::sc_signal<sc_core::sc_time> horizon{"horizon"};

    Board(const sc_core::sc_module_name& name, const MachineState& state, const Outside& outside,
          const Moment& origin)
        : sc_module{name},
          model{state.model},
          cpu{"z80", state.cpu, origin.time + state.cpu_phase},
          backplane{outside, origin} {
        fit_devices(backplane, state);
        memory = &backplane.find<MemoryModule>();
        video = &backplane.find<VideoModule>();
        cpu.memory.bind(memory->cpu);
        cpu.io.bind(backplane.io.cpu);
        cpu.video(*video);
        cpu.horizon(horizon);
        video->horizon(horizon);
    }

    void catch_up(Microseconds time) const {
        for (const auto& device : backplane.devices) device->catch_up(time);
    }

    template <typename Module>
    [[nodiscard]] Module& caught_up() const {
        auto& module = backplane.find<Module>();
        module.catch_up(cpu.clock().settled());
        return module;
    }
};

Machine::Machine(const MachineState& state, MachineOptions options, const Moment& origin)
    : outside_{std::make_unique<Outside>(Outside{std::move(options)})},
      kernel_{std::make_unique<Kernel>()},
      board_{std::make_unique<Board>("cpc", state, *outside_, origin)} {}

Machine::~Machine() {
    kernel_->enter();
}

void Machine::rebuild(const MachineState& state, const Moment& moment) {
    kernel_->enter();
    board_.reset();
    kernel_.reset();
    kernel_ = std::make_unique<Kernel>();
    board_ = std::make_unique<Board>("cpc", state, *outside_, moment);
    for (const auto& attachment : attachments_) attachment(*board_);
}

void Machine::rewind(const MachineState& state, const Moment& moment) {
    rebuild(state, moment);
    for (Observer* observer : observers_) observer->on_rewind(moment);
}

void Machine::amend(const MachineState& state) {
    const Moment now = moment();
    Monitor tube = monitor();
    rebuild(state, now);
    board_->video->engine().replace_monitor(std::move(tube));
}

void Machine::restart(const MachineState& state, Roms roms) {
    const Moment now = moment();
    if (mismatch()) return;
    outside_->options.roms = std::move(roms);
    rebuild(state, now);
    for (Observer* observer : observers_) observer->on_restart(now);
}

void Machine::attach(std::function<void(Board&)> attachment) {
    attachments_.emplace_back(std::move(attachment))(*board_);
}

void Machine::observe(Observer& observer) {
    observers_.push_back(&observer);
    attach([&observer](Board& board) {
        board.cpu.observe(observer);
        board.video->engine().observe(observer);
    });
}

void Machine::trace(Observer& observer) {
    observe(observer);
    attach([&observer](Board& board) {
        board.cpu.add_tracer(observer);
        board.video->engine().trace(observer);
    });
}

void Machine::probe(std::uint16_t address) {
    attach([address](Board& board) { board.cpu.probe(address); });
}

void Machine::serve(std::uint16_t address, const Service& service) {
    attach([address, service](Board& board) {
        board.cpu.serve(address, [&board, service](Z80State& cpu) { service(cpu, board.memory->core()); });
    });
}

void Machine::connect(Keyboard& keyboard) {
    outside_->keyboards.push_back(&keyboard);
}

void Machine::listen(Observer& observer) {
    catch_up();
    outside_->listeners.push_back(&observer);
}

void Machine::run_field(Microseconds at_the_latest) {
    run(fields() + 1, at_the_latest);
}

void Machine::run_until(Microseconds time) {
    run(std::numeric_limits<std::int64_t>::max(), time);
}

void Machine::run_instruction() {
    run_until(board_->cpu.clock().settled() + Microseconds{1});
    catch_up();
}

void Machine::pause_by(Microseconds time) {
    board_->video->pause_by(time);
}

void Machine::reset_video() {
    catch_up();
    board_->video->engine().reset();
}

DiscSystem& Machine::discs() {
    return board_->caught_up<DiscModule>().core();
}

TapeDeck& Machine::tape_deck() {
    return board_->caught_up<TapeModule>().core();
}

void Machine::stop_tape(bool is_stopped) {
    catch_up();
    outside_->is_tape_stopped = is_stopped;
}

void Machine::catch_up() {
    board_->catch_up(board_->cpu.clock().settled());
}

void Machine::run(std::int64_t field, Microseconds time) {
    kernel_->enter();
    board_->video->pause_at(field, time);
    kernel_->run();
    board_->catch_up(board_->video->engine().now());
    board_->video->engine().check_core();
}

std::int64_t Machine::fields() const {
    return board_->video->engine().beam().field;
}

Microseconds Machine::field_start() const {
    return board_->video->engine().field_start();
}

const Monitor& Machine::monitor() const {
    return board_->video->engine().monitor();
}

const std::optional<Mismatch>& Machine::mismatch() const {
    return board_->video->engine().mismatch();
}

Microseconds Machine::cpu_time() const {
    return board_->cpu.clock().next_fetch();
}

MachineState Machine::state() {
    const BusClock& clock = board_->cpu.clock();
    catch_up();
    MachineState state;
    state.model = board_->model;
    state.cpu = board_->cpu.state();
    state.cpu_phase = clock.now() - clock.settled();
    for (const auto& device : board_->backplane.devices) device->save(state);
    return state;
}

Moment Machine::moment() {
    catch_up();
    return {board_->cpu.clock().settled(), fields(), field_start()};
}

const MachineOptions& Machine::options() const {
    return outside_->options;
}

bool Machine::is_loading() const {
    return std::ranges::any_of(board_->backplane.devices, &Device::is_loading);
}

Microseconds Machine::list_signals(ChipSignals& signals, Microseconds time) {
    signals.clear();
    Microseconds steady = Microseconds::max();
    for (const auto& device : board_->backplane.devices) {
        // The video has signals of its own, and reports them as it runs.
        if (device.get() == board_->video) continue;
        device->catch_up(time);
        device->list_signals(signals);
        steady = std::min(steady, device->signals_steady_for());
    }
    return steady;
}

const Z80State& Machine::cpu() const {
    return board_->cpu.state();
}

Memory& Machine::memory() {
    return board_->memory->core();
}

Beam Machine::beam() const {
    return board_->video->engine().beam();
}

VideoState Machine::video() const {
    return board_->video->engine().state();
}

const Findings& Machine::findings() const {
    return *outside_->findings;
}

Instant Machine::rtl_clock_period() const {
    return board_->video->engine().rtl_clock_period();
}

std::vector<RtlSignal> Machine::rtl_signals() const {
    return board_->video->engine().rtl_signals();
}

}  // namespace tribeam
