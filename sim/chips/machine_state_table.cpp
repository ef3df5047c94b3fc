#include <algorithm>

#include "chips/machine_state.hpp"
#include "chips/video_state_table.hpp"

namespace tribeam {
namespace {

void list_z80(StateTable& table, Z80State& cpu) {
    table.add("z80.f", cpu.f);
    table.add("z80.a", cpu.a);
    table.add("z80.c", cpu.c);
    table.add("z80.b", cpu.b);
    table.add("z80.e", cpu.e);
    table.add("z80.d", cpu.d);
    table.add("z80.l", cpu.l);
    table.add("z80.h", cpu.h);
    table.add("z80.r", cpu.r);
    table.add("z80.i", cpu.i);
    table.add("z80.ix", cpu.ix);
    table.add("z80.iy", cpu.iy);
    table.add("z80.sp", cpu.sp);
    table.add("z80.pc", cpu.pc);
    table.add("z80.wz", cpu.wz);
    table.add("z80.af_alt", cpu.af_alt);
    table.add("z80.bc_alt", cpu.bc_alt);
    table.add("z80.de_alt", cpu.de_alt);
    table.add("z80.hl_alt", cpu.hl_alt);
    table.add("z80.im", cpu.im, 0, 2);
    table.add("z80.prefix", cpu.prefix, 0, 2);
    table.add("z80.iff1", cpu.iff1);
    table.add("z80.iff2", cpu.iff2);
    table.add("z80.halted", cpu.halted);
    table.add("z80.q", cpu.q);
    table.add("z80.after_ei", cpu.after_ei);
    table.add("z80.after_ld_a_ir", cpu.after_ld_a_ir);
}

void list_memory(StateTable& table, MemoryState& memory) {
    table.add_bulk("memory.ram", memory.ram);
    table.add("memory.configuration", memory.configuration, 0, 0x3f);
    table.add("memory.upper_rom", memory.upper_rom);
}

}  // namespace

StateTable table_of(MachineState& machine) {
    StateTable table;
    table.add("model", machine.model, 0, 2);
    list_z80(table, machine.cpu);
    table.add("z80.phase", machine.cpu_phase, -2, 1);
    list_memory(table, machine.memory);
    list_state(table, machine.video);
    list_state(table, machine.monitor);
    list_state(table, machine.ppi);
    list_state(table, machine.psg);
    list_state(table, machine.tape);
    table.add("fdc.is_fitted", machine.has_disc_interface);
    list_state(table, machine.discs);
    return table;
}

std::string first_difference(MachineState first, MachineState second) {
    if (first == second) return {};
    const StateTable first_table = table_of(first);
    const StateTable second_table = table_of(second);
    using Number = StateTable::Number;
    const auto same = [](const Number& one, const Number& other) { return one.get() == other.get(); };
    const auto number = std::ranges::mismatch(first_table.numbers(), second_table.numbers(), same).in1;
    if (number != first_table.numbers().end()) return number->name;
    return first.memory == second.memory ? "a disc or tape" : "memory";
}

}  // namespace tribeam
