#include "music_bench.hpp"

#include <algorithm>
#include <stdexcept>

#include "chips/z80.hpp"
#include "scene/encoding/banks.hpp"

namespace tribeam::test {
namespace {

constexpr std::uint8_t music_code[] = {
#include "music_alone_code.inc"
};
constexpr std::uint8_t music_listing[] = {
#include "music_alone_symbols.inc"
};

constexpr std::uint16_t caller = 0x3f00;
constexpr std::uint16_t callers_stack = 0x3ffe;

// BDIR and BC1 (AY-3-8910/8912 Data Manual, 2.3).
enum PsgFunction : std::uint8_t { psg_inactive = 0x00, psg_write = 0x80, psg_select = 0xc0 };

void insist(bool condition, const char* complaint) {
    if (!condition) throw std::runtime_error{complaint};
}

}  // namespace

struct MusicBench::Bus {
    MusicBench& bench;
    std::uint16_t first = bench.symbols_.at("program_start");
    std::uint16_t end = bench.symbols_.at("work_end");

    [[nodiscard]] bool is_own(std::uint16_t address) const { return address >= first && address < end; }

    std::uint8_t fetch(std::uint16_t address, std::uint16_t /*refresh*/) {
        insist(is_own(address), "the Z80 left the code");
        bench.clock_.opcode_fetch();
        return bench.ram_[address];
    }

    std::uint8_t read(std::uint16_t address) {
        bench.clock_.memory_access();
        if (is_own(address) || address / 2 == callers_stack / 2) return bench.ram_[address];
        if (!bench.bank_) throw std::runtime_error{"a read before a bank was chosen"};
        insist(address / bank_bytes == 1, "a read outside the window");
        const std::size_t place = *bench.bank_ * bank_bytes + address % bank_bytes;
        insist(place < bench.data_.size(), "a read beyond the tune");
        return bench.data_[place];
    }

    void write(std::uint16_t address, std::uint8_t data) {
        insist(is_own(address), "a write outside the routines' own memory");
        bench.clock_.memory_access();
        bench.ram_[address] = data;
    }

    static std::uint8_t in(std::uint16_t /*port*/, std::uint8_t /*left_on_bus*/) {
        throw std::runtime_error{"a read of a port"};
    }

    void out(std::uint16_t port, std::uint8_t data) {
        bench.clock_.port_access();
        if (port >> 8 == 0x7f) {
            insist(data == 0xc0 || (data & 0xc4) == 0xc4, "a write to the Gate Array that chooses no bank");
            bench.bank_ = data == 0xc0 ? 0 : 1 + (data >> 3 & 7) * 4 + (data & 3);
        } else {
            insist(port >> 10 == 0xf4 >> 2, "a write to an unknown port");
            bench.ppi_.write(static_cast<Ppi::Port>(port >> 8 & 3), data);
            bench.follow_ppi();
        }
    }

    void idle(TStates duration) { bench.clock_.idle(duration); }
    static bool interrupt_requested() { return true; }

    static std::uint8_t acknowledge_interrupt(std::uint16_t /*pc*/, std::uint16_t /*refresh*/) {
        throw std::runtime_error{"interrupts are on"};
    }
};

Bytes MusicBench::code() {
    return {std::begin(music_code), std::end(music_code)};
}

MusicBench::MusicBench(Bytes data, const Bytes& program)
    : data_{std::move(data)},
      symbols_{parse_symbols("music_alone", music_listing)},
      ram_(bank_bytes, 0xa5),
      ppi_{{.latches = {0x5a, 0x5a, 0x5a}, .control = 0x9b}, false} {
    std::ranges::copy(program, ram_.begin() + symbols_.at("program_start"));
    registers_.fill(0xa5);
}

std::size_t MusicBench::code_and_work_bytes() const {
    return symbols_.at("work_end") - symbols_.at("program_start");
}

// The AY takes its bus for as long as a function lasts, so neither may change until it is inactive again.
void MusicBench::follow_ppi() {
    const std::uint8_t function = ppi_.pins(Ppi::c);
    const std::uint8_t bus = ppi_.pins(Ppi::a);
    insist(function == psg_inactive || function == psg_write || function == psg_select,
           "port C does more than write to the AY");
    insist(function_ == psg_inactive || function == psg_inactive, "the AY was not made inactive");
    insist(function_ == psg_inactive || bus == data_bus_, "the AY's bus changed while it was active");
    function_ = function;
    data_bus_ = bus;

    if (function == psg_select) selected_ = bus;
    if (function == psg_write) {
        insist(selected_ < ay::registers, "a write to a register that makes no sound");
        insist((bus & ~ay::sound_bits[selected_]) == 0, "a write of bits that make no sound");
        registers_[selected_] = bus;
    }
}

int MusicBench::step() {
    registers_[ay::envelope_shape] = shape_kept;
    return call("music_step");
}

int MusicBench::call(std::string_view routine) {
    Bus bus{*this};
    Z80<Bus> cpu{bus};
    Z80State& z80 = cpu.state();
    const auto kept = [&] {
        return std::array{z80.ix, z80.iy, z80.af_alt, z80.bc_alt, z80.de_alt, z80.hl_alt};
    };
    const auto rubbish = static_cast<std::uint16_t>(clock_.now().count());
    z80.ix = z80.iy = z80.af_alt = z80.bc_alt = z80.de_alt = z80.hl_alt = rubbish;
    z80.a = z80.f = z80.b = z80.c = z80.d = z80.e = z80.h = z80.l = rubbish / 4;
    const auto kept_before = kept();

    z80.sp = callers_stack;
    z80::split(caller, ram_[callers_stack + 1], ram_[callers_stack]);
    z80.pc = symbols_.at(std::string{routine});
    bank_.reset();

    const Microseconds start = clock_.next_fetch();
    while (z80.pc != caller) {
        cpu.step();
        insist(clock_.next_fetch() - start < Microseconds{20'000}, "the routine hangs");
    }
    insist(z80.sp == callers_stack + 2, "the routine lost the stack");
    insist(kept() == kept_before, "the routine changed a register that it must keep");
    insist(function_ == psg_inactive, "the AY was left active");
    return static_cast<int>((clock_.next_fetch() - start).count());
}

}  // namespace tribeam::test
