#include "firmware_bench.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "chips/z80.hpp"

namespace tribeam::test {
namespace {

constexpr int start_address_high = 12;

void require(bool condition, const char* complaint) {
    if (!condition) throw std::runtime_error{complaint};
}

}  // namespace

struct FirmwareBench::Bus {
    FirmwareBench& bench;

    std::uint8_t& ram(std::uint16_t address) {
        return bench.image_.ram[address >> 14 == 1 ? bench.window_ + (address & 0x3fff) : address];
    }

    std::uint8_t fetch(std::uint16_t address, std::uint16_t /*refresh*/) {
        require(address < 0x8000, "the Z80 left the code and the scene");
        bench.clock_.opcode_fetch();
        return ram(address);
    }

    std::uint8_t read(std::uint16_t address) {
        bench.clock_.memory_access();
        return ram(address);
    }

    void write(std::uint16_t address, std::uint8_t data) {
        require(address >> 14 != 1, "a write to the scene data");
        bench.clock_.memory_access();
        if (address >> 14 == bench.crtc[start_address_high] >> 4 && bench.beam_line() < 256) {
            ++bench.visible_writes;
        }
        ram(address) = data;
    }

    std::uint8_t in(std::uint16_t port, std::uint8_t /*left_on_bus*/) {
        require(port >> 8 == 0xf5, "a read of a port other than the PPI's B");
        bench.clock_.port_access();
        const int line = bench.beam_line();
        return line >= vsync_line && line < vsync_line + bench.vsync_lines_ ? 0x7f : 0x7e;
    }

    void out(std::uint16_t port, std::uint8_t data) {
        bench.clock_.port_access();
        switch (port >> 8) {
        case 0xbc: bench.crtc_index_ = data & 31; break;
        case 0xbd: bench.crtc.at(bench.crtc_index_) = data; break;
        case 0x7f: write_gate_array(data); break;
        default: require(false, "a write to an unknown port");
        }
    }

    void write_gate_array(std::uint8_t data) {
        switch (data >> 6) {
        case 0: bench.pen_ = std::min<std::uint8_t>(data & 31, 16); break;
        case 1: bench.inks.at(bench.pen_) = data & 31; break;
        case 2: bench.mode_and_roms = data; break;
        default:
            require(data == 0xc0 || (data & 4) != 0, "a RAM configuration that moves the code or a page");
            bench.window_ = data == 0xc0 ? 0x4000 : (4 + (data >> 3 & 7) * 4 + (data & 3)) * 0x4000;
            require(bench.window_ < bench.image_.ram.size(), "a bank that the machine lacks");
        }
    }

    void idle(TStates duration) { bench.clock_.idle(duration); }
    static bool interrupt_requested() { return true; }

    static std::uint8_t acknowledge_interrupt(std::uint16_t /*pc*/, std::uint16_t /*refresh*/) {
        throw std::runtime_error{"interrupts are on"};
    }
};

FirmwareBench::FirmwareBench(PlayerImage image, int vsync_lines)
    : image_{std::move(image)}, vsync_lines_{vsync_lines} {
    std::fill_n(image_.ram.begin() + 0x8000, 0x8000, 0xa5);
    registers.ix = registers.iy = registers.sp = 0x5a5a;
    registers.bc_alt = registers.de_alt = registers.hl_alt = 0x5a5a;
    registers.pc = image_.entry;
    crtc.fill(0xff);
}

int FirmwareBench::beam_line() const {
    return static_cast<int>(clock_.now() % field_time / line_time);
}

Page FirmwareBench::page(int address) const {
    Page bytes;
    std::copy_n(image_.ram.begin() + address, bytes.size(), bytes.begin());
    return bytes;
}

void FirmwareBench::run_to(std::span<const std::uint16_t> addresses) {
    Bus bus{*this};
    Z80<Bus> cpu{bus};
    cpu.state() = registers;
    const TStates deadline = clock_.now() + std::chrono::seconds{60};
    do {
        cpu.step();
        require(clock_.now() < deadline, "the firmware hangs");
    } while (std::find(addresses.begin(), addresses.end(), cpu.state().pc) == addresses.end());
    registers = cpu.state();
}

PlayedFrame FirmwareBench::play_frame() {
    const auto& symbols = image_.symbols;
    const std::array labels{symbols.at("frame_erase"), symbols.at("frame_draw"), symbols.at("frame_wait"),
                            symbols.at("frame_flipped")};
    std::vector<Microseconds> times;
    for (const std::uint16_t label : labels) {
        run_to(labels);
        require(registers.pc == label, "the frame labels came out of order");
        times.push_back(clock_.next_fetch());
    }
    const int address = crtc[start_address_high] << 10;
    return {.page = page(address),
            .page_address = address,
            .begun = times[0],
            .erase = times[1] - times[0],
            .draw = times[2] - times[1],
            .flipped = times[3]};
}

Microseconds FirmwareBench::call(std::string_view routine) {
    const std::array<std::uint16_t, 1> caller{static_cast<std::uint16_t>(stack_top - 0x100)};
    registers.sp = stack_top - 2;
    z80::split(caller[0], image_.ram[registers.sp + 1], image_.ram[registers.sp]);
    registers.pc = image_.symbols.at(std::string{routine});
    const Microseconds start = clock_.next_fetch();
    run_to(caller);
    require(registers.sp == stack_top, "the routine lost the stack");
    return clock_.next_fetch() - start;
}

}  // namespace tribeam::test
