#include "regress/stimulus.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <utility>

namespace tribeam {

int Step::duration() const {
    return pause + std::array{18, 16, 9, 9, 7, 3, 1, 5}[kind] + (form == outi ? 2 : 0);
}

std::string describe(const Step& step) {
    const auto action = [&]() -> std::string {
        switch (step.kind) {
        case Step::crtc_write:
            return fmt::format("R{} = {}{}", step.index, step.value,
                               std::array{"", " by OUTI", " at &9D00"}[step.form]);
        case Step::crtc_read: return fmt::format("select R{}, read &{:02X}00", step.index, step.port);
        case Step::gate_array_write: return fmt::format("Gate Array &{:02X}", step.value);
        case Step::out: return fmt::format("OUT &{:02X}00,&{:02X}", step.port, step.value);
        case Step::in: return fmt::format("IN &{:02X}00", step.port);
        case Step::in_a: return fmt::format("IN A,(&00) with A=&{:02X}", step.port);
        case Step::take_interrupt: return "EI, NOP, DI";
        default: return "reset";
        }
    };
    return fmt::format("wait {} us; {}", step.pause, action());
}

Steps only_those(const Steps& steps, const std::function<bool(std::size_t)>& keep) {
    Steps kept;
    int owed = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (keep(i)) {
            kept.emplace_back(steps[i]).pause += std::exchange(owed, 0);
        } else {
            owed += steps[i].duration();
        }
    }
    return kept;
}

Microseconds length_of(const Steps& steps) {
    Microseconds length{};
    for (const Step& step : steps) length += Microseconds{step.duration()};
    return length;
}

Steps without_those_for(const KnownDifference& known, const Steps& steps) {
    const auto leads_to_it = [&](const Step& step) {
        const bool reaches_crtc =
            (step.kind == Step::in || step.kind == Step::in_a || step.kind == Step::out) &&
            (step.port & 0x40) == 0;
        if (known.signal == "data") return step.kind == Step::crtc_read || reaches_crtc;
        return known.crtc_register >= 0 &&
               (reaches_crtc || (step.kind == Step::crtc_write && step.index == known.crtc_register));
    };
    return only_those(steps, [&](std::size_t i) { return !leads_to_it(steps[i]); });
}

MachineState StepProgram::empty_machine(CrtcType type, std::uint32_t seed) {
    constexpr std::uint16_t interrupt_handler = 0x38;
    constexpr std::uint8_t ret = 0xc9;
    MachineState machine = usual_machine(type, 64);
    std::ranges::generate(machine.memory.ram, std::mt19937{seed});
    machine.memory.ram[interrupt_handler] = ret;
    // The Gate Array would take the controller's answer to an IN for a write, and page the program out.
    machine.has_disc_interface = false;
    // A register that starts at 0 would hide logic that ignores its first value.
    machine.video.crtc.r[13] = seed;
    // As at power-on, so that a program can see a read clear it.
    machine.video.crtc.status_pen = type == CrtcType::um6845r;
    machine.cpu.pc = machine.cpu.sp = origin;
    wind_to_field_start(machine);
    return machine;
}

void StepProgram::put(const Bytes& code) {
    memory_.write_ram(end_, code);
    end_ += code.size();
    memory_.write_ram(end_, Bytes{0x18, 0xfe});  // jr $
}

void StepProgram::add_pause(int us) {
    while (us >= 9) {
        const int turns = std::min((us - 2) / 7, 0xffff);
        // ld de,turns; dec de; ld a,d; or e; jr nz
        put({0x11, static_cast<std::uint8_t>(turns), static_cast<std::uint8_t>(turns >> 8), 0x1b, 0x7a, 0xb3,
             0x20, 0xfb});
        us -= 7 * turns + 2;
    }
    put(Bytes(us, 0x00));
}

void StepProgram::add_action(const Step& step) {
    const auto out = [&](std::uint8_t port, std::uint8_t value) {
        put({0x01, 0, port, 0x3e, value, 0xed, 0x79});
    };                                                                             // ld bc; ld a; out (c),a
    const auto in = [&](std::uint8_t port) { put({0x01, 0, port, 0xed, 0x78}); };  // ld bc; in a,(c)
    switch (step.kind) {
    case Step::crtc_write:
        out(0xbc, step.index);
        if (step.form != Step::outi) return out(step.form == Step::out_c ? 0xbd : 0x9d, step.value);
        // ld bc, whose low byte is the value; ld hl, to that byte; outi
        return put({0x01, step.value, 0xbe, 0x21, static_cast<std::uint8_t>(end_ + 1),
                    static_cast<std::uint8_t>((end_ + 1) >> 8), 0xed, 0xa3});
    case Step::in_a: return put({0x3e, step.port, 0xdb, 0x00});
    case Step::crtc_read: out(0xbc, step.index); return in(step.port);
    case Step::gate_array_write: return out(0x7f, step.value);
    case Step::out: return out(step.port, step.value);
    case Step::in: return in(step.port);
    case Step::take_interrupt: return put({0xfb, 0x00, 0xf3});
    case Step::reset: return put({0x00});
    }
}

void load_steps(Machine& machine, const Steps& steps) {
    StepProgram program{machine.memory()};
    program.add_pause(0);
    for (const Step& step : steps) {
        program.add_pause(step.pause);
        if (step.kind == Step::reset)
            machine.serve(program.end(), [&machine](Z80State&, Memory&) { machine.reset_video(); });
        program.add_action(step);
    }
}

}  // namespace tribeam
