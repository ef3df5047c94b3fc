#pragma once

#include <cstdint>
#include <utility>

#include "chips/z80/bus.hpp"
#include "chips/z80/datapath.hpp"
#include "chips/z80/dispatch.hpp"
#include "chips/z80/main_page.hpp"
#include "chips/z80/state.hpp"

namespace tribeam {

// Zilog Z80A (NMOS), exact to the machine cycle.
//
//               +-------+
//      /INT --> |       | --> A0-A15         /M1 /MREQ /RD, then /RFSH   Bus::fetch
//     /WAIT --> |  Z80  | <-> D0-D7          /MREQ with /RD or /WR       Bus::read, Bus::write
//       CLK --> |       | --> strobes        /IORQ with /RD or /WR       Bus::in, Bus::out
//               +-------+                    /M1 /IORQ, then /RFSH       Bus::acknowledge_interrupt
//
// An opcode fetch, with no wait states:
//
//            | T1  | T2  | T3  | T4  |
//   A0-A15   <    PC     ><   I, R   >
//   /M1      \___________/-----------
//   /MREQ    ---\________/--\_____/--
//   /WAIT             ^ sampled here. While it is low, T2 is followed by wait states
//
// The core keeps no clock and has no table of times. An instruction lasts as long as the bus makes its cycles
// last.
//
// Every opcode is here, with its undocumented behaviour. That covers flags Y and X, the hidden registers WZ
// and Q, the flags of an interrupted block instruction, and the parity that LD A,I loses to an interrupt.
//
// Not modelled, because nothing in a CPC drives them:
//   - /NMI and /BUSRQ;
//   - an instruction of several bytes on the bus in mode 0. Here the rest would come from memory, moving PC.
template <Z80Bus Bus>
class Z80 {
public:
    explicit Z80(Bus& bus) : cpu_{bus} {}

    [[nodiscard]] Z80State& state() { return cpu_; }
    [[nodiscard]] const Z80State& state() const { return cpu_; }

    // Runs one instruction, one pass of a repeating one, one idle fetch of HALT or one interrupt entry.
    // A DD or FD that follows another ends the step early: see Z80State::between_instructions().
    void step() {
        if (!cpu_.between_instructions()) [[unlikely]] {
            resume_after_prefix();
        } else if (cpu_.iff1 && !cpu_.after_ei && cpu_.bus.interrupt_requested()) [[unlikely]] {
            enter_interrupt();
        } else if (cpu_.halted) [[unlikely]] {
            cpu_.forget_last_instruction();
            cpu_.bus.fetch(cpu_.pc, cpu_.next_refresh_address());
        } else {
            execute<Z80Prefix::none>(cpu_.fetch_opcode());
        }
    }

private:
    static constexpr std::uint16_t mode_1_handler = 0x0038;

    template <Z80Prefix Prefix>
    void execute(std::uint8_t opcode) {
        z80::dispatch<z80::MainPage<Bus, Prefix>>(cpu_, opcode);
    }

    void resume_after_prefix() {
        const std::uint8_t opcode = cpu_.fetch_opcode();
        if (std::exchange(cpu_.prefix, Z80Prefix::none) == Z80Prefix::ix) {
            execute<Z80Prefix::ix>(opcode);
        } else {
            execute<Z80Prefix::iy>(opcode);
        }
    }

    void enter_interrupt() {
        // LD A,I and LD A,R copy IFF2 so late that an NMOS part has already cleared it.
        if (cpu_.after_ld_a_ir) cpu_.f &= ~z80::flag::pv;
        cpu_.forget_last_instruction();
        cpu_.iff1 = cpu_.iff2 = cpu_.halted = false;

        const std::uint8_t data = cpu_.bus.acknowledge_interrupt(cpu_.pc, cpu_.next_refresh_address());
        if (cpu_.im == 0) {
            execute<Z80Prefix::none>(data);
        } else if (cpu_.im == 1) {
            cpu_.call(mode_1_handler);
        } else {
            // All eight bits of the vector count, although the manual asks for an even one.
            cpu_.push(cpu_.pc);
            cpu_.jump(cpu_.read_word(z80::word(cpu_.i, data)));
        }
    }

    z80::Datapath<Bus> cpu_;
};

}  // namespace tribeam
