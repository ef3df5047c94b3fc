#include "viewer/prompts.hpp"

#include <fmt/format.h>

#include "debug/disassembler.hpp"
#include "viewer/breakpoints.hpp"

namespace tribeam {
namespace {

Prompt::Choice stop_choice(Controls& controls, const char* label, const std::string& condition) {
    return {label, [&controls, condition] {
                add_breakpoint(controls.debugger(), condition);
                controls.tell("breakpoint " + condition + " is set");
            }};
}

// The prompt may be open while the machine runs, so the banks are those of the moment of writing.
std::function<void(const std::string&)> byte_writer(Controls& controls, const MemoryView& view,
                                                    std::uint16_t address) {
    return [&controls, view, address](const std::string& text) {
        const Bytes bytes = parse_hex_bytes(fmt::format("&{:04X}", address), text);
        controls.debugger().edit([&](MachineState& state) {
            view.poke(controls.machine().memory(), address, bytes, state.memory);
        });
    };
}

void set_register(Controls& controls, const Z80Register& which, int value) {
    controls.debugger().edit([&](MachineState& state) { which.set(state.cpu, value); });
}

}  // namespace

Prompt register_prompt(Controls& controls, const Z80Register& which) {
    return {fmt::format("{}, in hexadecimal or as a symbol", which.name),
            fmt::format("{:X}", which.get(controls.machine().cpu())),
            [&controls, &which](const std::string& text) {
                set_register(controls, which,
                             parse_hex_value(which.name, text, which.highest, controls.symbols()));
            }};
}

Prompt byte_prompt(Controls& controls, const MemoryView& view, std::uint16_t address) {
    const auto back_to_write = [&controls, view, address] {
        controls.go_back([&](Debugger& debugger) {
            return debugger.go_back_to_write(view.physical(debugger.machine().memory(), address));
        });
    };
    return {fmt::format("Bytes from &{:04X} on, in hexadecimal", address),
            fmt::format("{:02X}", view.peek(controls.machine().memory(), address)),
            byte_writer(controls, view, address),
            {{"Go back to its last write", back_to_write},
             stop_choice(controls, "Stop when it is written", fmt::format("write:&{:04X}", address)),
             stop_choice(controls, "Stop when it is read", fmt::format("read:&{:04X}", address))}};
}

Prompt instruction_prompt(Controls& controls, std::uint16_t address) {
    Memory& memory = controls.machine().memory();
    const InstructionBytes bytes = instruction_bytes(memory, address);
    const Instruction instruction = disassemble(bytes, address, controls.symbols());
    const auto run_here = [&controls, address] { controls.run_to(at_address(controls.machine(), address)); };
    const auto jump_here = [&controls, address] {
        const auto pc = std::ranges::find(z80_registers(), std::string_view{"PC"}, &Z80Register::name);
        set_register(controls, *pc, address);
    };
    return {fmt::format("Bytes of {} at &{:04X}", instruction.text, address),
            fmt::format("{:02X}", fmt::join(bytes.begin(), bytes.begin() + instruction.length, " ")),
            byte_writer(controls, {}, address),
            {{"Run to here", run_here}, {"Move PC here", jump_here}}};
}

Prompt crtc_prompt(Controls& controls, int index) {
    const auto write = [&controls, index](const std::string& text) {
        const std::uint8_t value = parse_crtc_value(index, text);
        controls.debugger().edit([&](MachineState& state) { state.video.crtc.r[index] = value; });
    };
    return {fmt::format("R{}, in decimal or after &", index),
            std::to_string(controls.machine().video().crtc.r[index]),
            write,
            {stop_choice(controls, "Stop when it is written", fmt::format("crtc:{}", index))}};
}

Prompt ink_prompt(Controls& controls, int pen) {
    const std::string name = pen == GateArrayState::border ? "Border" : fmt::format("Pen {}", pen);
    const auto write = [&controls, pen, name](const std::string& text) {
        const std::uint8_t ink = parse_ink(name, text);
        controls.debugger().edit([&](MachineState& state) { state.video.gate_array.inks[pen] = ink; });
    };
    return {.title = name + ": 0 to 26, or &40 to &5F",
            .text = fmt::format("&{:02X}", 0x40 + controls.machine().video().gate_array.inks[pen]),
            .take = write,
            .offers_colours = true};
}

Prompt beam_prompt(Controls& controls, int line, int us) {
    Prompt prompt{fmt::format("Line {}, us {}", line, us)};
    prompt.choices = {
        {"Run to here", [&controls, line, us] { controls.run_to(at_beam(controls.machine(), line, us)); }},
        stop_choice(controls, "Stop here in every field", fmt::format("beam:{}:{}", line, us))};
    return prompt;
}

}  // namespace tribeam
