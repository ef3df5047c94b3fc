#include "session/excerpt_program.hpp"

#include <algorithm>

namespace tribeam {
namespace {

// The program lives in the second 64 KB, which the video never shows, and away from where a ROM can appear.
constexpr std::uint8_t second_64_kb = 2;
constexpr std::uint16_t code_start = 0x4000;
constexpr std::uint16_t outi_values = 0xa000;
constexpr std::uint16_t interrupt_handler = 0xb000;
constexpr std::uint16_t interrupt_vector = 0xb0ff;
constexpr std::uint16_t stack = 0xc000;

constexpr std::uint8_t nop = 0x00;
constexpr std::uint8_t ld_b = 0x06;
constexpr std::uint8_t ret = 0xc9;

// Some instructions, and the microseconds that they take.
struct Code {
    Bytes bytes;
    std::int64_t time = 0;

    Code& operator+=(const Code& more) {
        bytes.insert(bytes.end(), more.bytes.begin(), more.bytes.end());
        time += more.time;
        return *this;
    }
};

Code pause_of(std::int64_t time) {
    Code code;
    for (std::int64_t turns = 0; (turns = std::min<std::int64_t>((time - code.time - 1) / 4, 255)) > 1;)
        code += {{ld_b, static_cast<std::uint8_t>(turns), 0x10, 0xfe}, 4 * turns + 1};  // djnz $
    return code += {Bytes(time - code.time, nop), time - code.time};
}

class ExcerptCoder {
public:
    bool add(const Access& access) {
        const PortPins& pins = access.pins;
        // ei; nop, and then the interrupt and its handler's ret
        if (pins.m1) return put_at(access.served() - 3, {{0xfb, nop}, 12});
        // ld a,port; in a,(0)
        if (pins.is_read && !access.is_late())
            return put_at(access.time - 3, {{0x3e, pins.address, 0xdb, 0}, 5});
        // in f,(c)
        if (pins.is_read) return put_with_port(pins.address, access.time - 2, {{0xed, 0x70}, 4});
        if (access.is_late()) return add_out(access);
        // OUTI counts B down first.
        table_.push_back(pins.data);
        return put_with_port(pins.address + 1, access.time - 3, {{0xed, 0xa3}, 5});
    }

    std::optional<MachineState> finish(const Excerpt& excerpt) {
        code_ += {{0x18, 0xfe}};  // jr $
        if (code_start + code_.bytes.size() > outi_values) return std::nullopt;
        MachineState machine = usual_machine(excerpt.start.crtc.type, 128);
        machine.video = excerpt.start;
        // The Gate Array would take the controller's answer to an IN for a write.
        machine.has_disc_interface = false;
        machine.memory.configuration = second_64_kb;
        const auto bank = std::ranges::copy(excerpt.ram, machine.memory.ram.begin()).out;
        std::ranges::copy(code_.bytes, bank + code_start);
        std::ranges::copy(table_, bank + outi_values);
        bank[interrupt_handler] = ret;
        std::ranges::copy(Bytes{interrupt_handler & 0xff, interrupt_handler >> 8}, bank + interrupt_vector);

        Z80State& cpu = machine.cpu;
        cpu.pc = code_start;
        cpu.sp = stack;
        cpu.im = 2;
        cpu.i = interrupt_vector >> 8;
        cpu.h = outi_values >> 8;
        cpu.l = 0;
        cpu.b = first_port_;
        spare_values_.resize(spare_outs.size());
        cpu.d = spare_values_[0];
        cpu.e = spare_values_[1];
        cpu.a = spare_values_[2];
        return machine;
    }

private:
    // out (c),d; out (c),e; out (c),a
    static constexpr std::array<std::uint8_t, 3> spare_outs{0x51, 0x59, 0x79};

    bool put_at(std::int64_t start, const Code& code) {
        if (start < code_.time) return false;
        const Code pause = pause_of(start - code_.time);
        if (std::ranges::count(pause.bytes, ld_b) > 0) port_ = 0;
        (code_ += pause) += code;
        return true;
    }

    bool put_with_port(std::uint8_t port, std::int64_t start, const Code& code) {
        if (code_.bytes.empty()) port_ = first_port_ = port;
        Code load{{ld_b, port}, 2};
        if (start - code_.time < load.time && std::abs(port - port_) <= 1)
            load = port == port_
                       ? Code{}
                       : Code{{static_cast<std::uint8_t>(port > port_ ? 0x04 : 0x05)}, 1};  // inc b; dec b
        const std::int64_t load_start = start - load.time;
        if (!put_at(load_start, load += code)) return false;
        port_ = code.bytes.back() == 0xa3 ? port - 1 : port;
        return true;
    }

    // Where there is no time to load a value, it has been in a spare register from the start.
    bool add_out(const Access& access) {
        const PortPins& pins = access.pins;
        // ld bc,nn; out (c),c
        if (put_at(access.time - 5, {{0x01, pins.data, pins.address, 0xed, 0x49}, 7})) {
            port_ = pins.address;
            return true;
        }
        const std::size_t spare = std::ranges::find(spare_values_, pins.data) - spare_values_.begin();
        if (spare == spare_outs.size()) return false;
        if (spare == spare_values_.size()) spare_values_.push_back(pins.data);
        return put_with_port(pins.address, access.time - 2, {{0xed, spare_outs[spare]}, 4});
    }

    Code code_;
    Bytes table_;
    Bytes spare_values_;
    int port_ = 0;  // what B holds
    int first_port_ = 0;
};

}  // namespace

std::optional<MachineState> program_for(const Excerpt& excerpt) {
    ExcerptCoder coder;
    if (!std::ranges::all_of(excerpt.accesses, [&](const Access& access) { return coder.add(access); }))
        return std::nullopt;
    return coder.finish(excerpt);
}

}  // namespace tribeam
