// The core in lockstep with libz80ex, an independent emulator, from random states. Each trial runs one
// instruction, may raise an interrupt, and ends with BIT 0,(HL), which brings two bits of WZ into F.

#include <fmt/core.h>
#include <z80ex/z80ex.h>

#include <algorithm>
#include <catch2/catch.hpp>
#include <memory>
#include <optional>
#include <random>

#include "z80/bench.hpp"

namespace tribeam::test {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Accesses = std::vector<std::string>;

constexpr std::uint8_t flags_yx = 0x28;
constexpr std::uint8_t flags_h_pv = 0x14;

std::uint8_t port_value(std::uint16_t port) {
    return z80::high_byte(port) * 7 + z80::low_byte(port);
}

// libz80ex with a memory of its own.
class Reference {
public:
    // WZ has no setter, so a jump loads it.
    void start_from(const Z80State& state) {
        z80ex_reset(cpu_.get());
        const Bytes overwritten{memory[0], memory[1], memory[2]};
        load(0, {0xc3, z80::low_byte(state.wz), z80::high_byte(state.wz)});
        z80ex_step(cpu_.get());
        load(0, overwritten);

        const std::initializer_list<std::pair<Z80_REG_T, std::uint16_t>> registers{
            {regAF, state.af()},    {regBC, state.bc()},    {regDE, state.de()},    {regHL, state.hl()},
            {regAF_, state.af_alt}, {regBC_, state.bc_alt}, {regDE_, state.de_alt}, {regHL_, state.hl_alt},
            {regIX, state.ix},      {regIY, state.iy},      {regSP, state.sp},      {regPC, state.pc},
            {regI, state.i},        {regR, state.r},        {regR7, state.r},       {regIM, state.im},
            {regIFF1, state.iff1},  {regIFF2, state.iff2}};
        for (const auto& [name, value] : registers) z80ex_set_reg(cpu_.get(), name, value);
    }

    void load(std::uint16_t address, const Bytes& bytes) {
        for (const std::uint8_t byte : bytes) memory[address++] = byte;
    }

    TStates step(bool interrupt_line) {
        accesses.clear();
        int t_states = interrupt_line ? z80ex_int(cpu_.get()) : 0;
        while (t_states == 0 || z80ex_last_op_type(cpu_.get()) != 0) t_states += z80ex_step(cpu_.get());
        return TStates{t_states};
    }

    // Overwrites the fields that z80ex shows.
    void copy_to(Z80State& state) const {
        state.set_af(get(regAF));
        state.set_bc(get(regBC));
        state.set_de(get(regDE));
        state.set_hl(get(regHL));
        state.af_alt = get(regAF_);
        state.bc_alt = get(regBC_);
        state.de_alt = get(regDE_);
        state.hl_alt = get(regHL_);
        state.ix = get(regIX);
        state.iy = get(regIY);
        state.sp = get(regSP);
        state.i = get(regI);
        state.r = (get(regR7) & 0x80) | (get(regR) & 0x7f);
        state.im = get(regIM);
        state.iff1 = get(regIFF1) != 0;
        state.iff2 = get(regIFF2) != 0;
        state.halted = z80ex_doing_halt(cpu_.get()) != 0;
        state.pc = get(regPC) + (state.halted ? 1 : 0);  // z80ex keeps PC on the HALT
    }

    void take_flags(std::uint8_t which, std::uint8_t from) {
        z80ex_set_reg(cpu_.get(), regAF, (get(regAF) & ~which) | (from & which));
    }

    Memory memory{};
    std::uint8_t interrupt_data = 0xff;
    Accesses accesses;

private:
    static Reference& self(void* pointer) { return *static_cast<Reference*>(pointer); }

    static Z80EX_BYTE read(Z80EX_CONTEXT*, Z80EX_WORD address, int m1, void* user) {
        return self(user).record(m1 != 0 ? MachineCycle::fetch : MachineCycle::read, address,
                                 self(user).memory[address]);
    }
    static void write(Z80EX_CONTEXT*, Z80EX_WORD address, Z80EX_BYTE data, void* user) {
        self(user).memory[address] = self(user).record(MachineCycle::write, address, data);
    }
    static Z80EX_BYTE in(Z80EX_CONTEXT*, Z80EX_WORD port, void* user) {
        return self(user).record(MachineCycle::in, port, port_value(port));
    }
    static void out(Z80EX_CONTEXT*, Z80EX_WORD port, Z80EX_BYTE data, void* user) {
        self(user).record(MachineCycle::out, port, data);
    }
    static Z80EX_BYTE acknowledge(Z80EX_CONTEXT*, void* user) { return self(user).interrupt_data; }

    std::uint8_t record(MachineCycle::Kind kind, std::uint16_t address, std::uint8_t data) {
        accesses.push_back(describe({kind, {}, address, data}));
        return data;
    }

    [[nodiscard]] std::uint16_t get(Z80_REG_T name) const { return z80ex_get_reg(cpu_.get(), name); }

    std::unique_ptr<Z80EX_CONTEXT, decltype(&z80ex_destroy)> cpu_{
        z80ex_create(read, this, write, this, in, this, out, this, acknowledge, this), z80ex_destroy};
};

// Where z80ex 1.1.21 departs from the chip, and so from the single-step cases, which check all that is
// masked.
struct Masks {
    std::uint8_t flags = 0;
    bool wz = false;
    bool write_order = false;
};

Masks known_differences(const Bytes& instruction, bool repeated) {
    const auto after_prefixes = std::find_if(instruction.begin(), instruction.end(),
                                             [](int byte) { return byte != 0xdd && byte != 0xfd; });
    const int opcode = after_prefixes[0] == 0xed ? 0xed00 | after_prefixes[1] : after_prefixes[0];

    // SCF and CCF: z80ex has no Q.
    if (opcode == 0x37 || opcode == 0x3f) return {.flags = flags_yx};
    // EX (SP),HL: it writes the low byte first.
    if (opcode == 0xe3) return {.write_order = true};
    // IN B,(C) and IN C,(C): it takes WZ from BC after the input has changed it.
    if (opcode == 0xed40 || opcode == 0xed48) return {.wz = true};
    // Block instructions: it predates the discovery of what a repeat does to F, and for ports to WZ.
    if (repeated && (opcode & 0xfff6) == 0xedb0) return {.flags = flags_yx};
    if (repeated && (opcode & 0xfff6) == 0xedb2) return {.flags = flags_yx | flags_h_pv, .wz = true};
    return {};
}

class Lockstep {
public:
    explicit Lockstep(unsigned seed) : seed_{seed}, random_{seed} {
        for (std::uint8_t& byte : bench_.memory) byte = random_byte();
        reference_.memory = bench_.memory;
        bench_.input = port_value;
    }

    // Half of all bytes sit at the edges where flags change and loops end.
    std::uint8_t random_byte() {
        constexpr std::array<std::uint8_t, 8> edges{0x00, 0x00, 0x01, 0x0f, 0x10, 0x7f, 0x80, 0xff};
        return coin() ? random_() : edges[random_() % edges.size()];
    }

    void trial(const Bytes& instruction, std::optional<std::uint16_t> af = std::nullopt) {
        instruction_ = instruction;
        bench_.cpu = random_state();
        if (af) bench_.cpu.set_af(*af);
        reference_.start_from(bench_.cpu);
        load(instruction);

        step(false);
        const bool repeated =
            bench_.cycles.back().kind == MachineCycle::idle && bench_.t_states() >= TStates{21};
        const Masks masks = known_differences(instruction, repeated);
        compare("the instruction", masks);

        if (coin()) {
            // In mode 0 the bus holds a restart.
            bench_.interrupt_data = reference_.interrupt_data =
                random_byte() | (bench_.cpu.im == 0 ? 0xc7 : 0);
            if (bench_.cpu.halted && !bench_.cpu.iff1) return;
            if (!bench_.cpu.halted) load({0x00});
            step(true);
            compare("an interrupt request", {});
        }
        if (bench_.cpu.halted || masks.wz) return;
        load({0xcb, 0x46});
        step(false);
        compare("BIT 0,(HL)", {});
    }

private:
    bool coin() { return random_() % 2 == 0; }

    std::uint16_t random_word() {
        const std::uint8_t high = random_byte();
        return z80::word(high, random_byte());
    }

    Z80State random_state() {
        Z80State s;
        for (std::uint8_t* byte : {&s.a, &s.f, &s.b, &s.c, &s.d, &s.e, &s.h, &s.l, &s.i, &s.r})
            *byte = random_byte();
        for (std::uint16_t* word :
             {&s.ix, &s.iy, &s.sp, &s.pc, &s.wz, &s.af_alt, &s.bc_alt, &s.de_alt, &s.hl_alt}) {
            *word = random_word();
        }
        s.im = random_() % 3;
        s.iff1 = s.iff2 = coin();
        return s;
    }

    void load(const Bytes& bytes) {
        bench_.load(bench_.cpu.pc, bytes);
        reference_.load(bench_.cpu.pc, bytes);
    }

    void step(bool interrupt_line) {
        bench_.cycles.clear();
        bench_.interrupt_line = interrupt_line;
        do {
            bench_.step();
        } while (!bench_.cpu.between_instructions());
        reference_t_states_ = reference_.step(interrupt_line);
    }

    void compare(const char* stage, const Masks& masks) {
        reference_.take_flags(masks.flags, bench_.cpu.f);
        Z80State expected = bench_.cpu;
        reference_.copy_to(expected);

        Accesses accesses;
        for (const MachineCycle& cycle : bench_.cycles) {
            if (cycle.kind == MachineCycle::idle || cycle.kind == MachineCycle::acknowledge) continue;
            accesses.push_back(describe(cycle));
        }
        if (masks.write_order) std::iter_swap(accesses.rbegin(), accesses.rbegin() + 1);
        if (bench_.cpu == expected && bench_.t_states() == reference_t_states_ &&
            accesses == reference_.accesses)
            return;

        std::string bytes;
        for (const std::uint8_t byte : instruction_) bytes += fmt::format(" {:02x}", byte);
        INFO("seed " << seed_ << ", bytes" << bytes << ", after " << stage);
        CHECK(bench_.t_states().count() == reference_t_states_.count());
        CHECK(accesses == reference_.accesses);
        FAIL(differences(bench_.cpu, expected));
    }

    unsigned seed_;
    std::mt19937 random_;
    Z80Bench bench_;
    Reference reference_;
    TStates reference_t_states_{};
    Bytes instruction_;
};

// Every opcode after the given prefixes. The program's --rng-seed option chooses other states.
void check_page(const Bytes& prefixes) {
    constexpr int trials_per_opcode = 64;
    const bool displacement_first = prefixes.size() > 1 && prefixes.back() == 0xcb;
    Lockstep lockstep{Catch::rngSeed()};
    for (int opcode = 0; opcode < 256; ++opcode) {
        for (int trial = 0; trial < trials_per_opcode; ++trial) {
            Bytes instruction = prefixes;
            if (displacement_first) instruction.push_back(lockstep.random_byte());
            instruction.push_back(opcode);
            // Operands, and enough after them to end any run of prefixes.
            instruction.insert(instruction.end(), {lockstep.random_byte(), lockstep.random_byte(), 0, 0, 0});
            lockstep.trial(instruction);
        }
    }
    SUCCEED();
}

TEST_CASE("Unprefixed, CB and ED opcodes and the interrupts after them agree with z80ex", "[z80]") {
    check_page(GENERATE(Bytes{}, Bytes{0xcb}, Bytes{0xed}));
}

TEST_CASE("Indexed opcodes and the interrupts after them agree with z80ex", "[z80]") {
    check_page(GENERATE(Bytes{0xdd}, Bytes{0xfd}, Bytes{0xdd, 0xcb}, Bytes{0xfd, 0xcb}));
}

// Its decimal thresholds are too narrow for random states to find.
TEST_CASE("DAA agrees with z80ex for every A and F", "[z80]") {
    Lockstep lockstep{Catch::rngSeed()};
    for (int af = 0; af <= 0xffff; ++af) lockstep.trial({0x27}, af);
    SUCCEED();
}

TEST_CASE("A DD or FD before another prefix only takes time, as in z80ex", "[z80]") {
    check_page(GENERATE(Bytes{0xdd, 0xed}, Bytes{0xfd, 0xed}, Bytes{0xdd, 0xfd}, Bytes{0xfd, 0xdd}));
}

}  // namespace
}  // namespace tribeam::test
