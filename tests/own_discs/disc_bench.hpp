#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/symbols.hpp"
#include "chips/bus_clock.hpp"
#include "chips/disc/disc_system.hpp"
#include "chips/disc/fdc_registers.hpp"
#include "chips/memory.hpp"
#include "chips/z80/state.hpp"
#include "media/byte_reader.hpp"

namespace tribeam::test {

// As firmware/lib/disc.inc numbers them.
enum class DiscResult : std::uint8_t { bad_sector, not_ready, missing, damaged, is_protected, full, done };

// A Z80, its RAM and the disc controller, with no video. A test can change the disc between two commands.
// The RAM starts as rubbish, but for the firmware's disc library at &A700. The motor stands still.
class DiscBench {
public:
    static constexpr std::uint8_t rubbish = 0xa5;

    explicit DiscBench(const DiscSystemState& state, int ram_kb = 64);
    explicit DiscBench(const Disc& in_drive_a, int ram_kb = 64);

    // Runs one of the library's routines on `cpu`, and sets `took`.
    DiscResult call(std::string_view routine);
    DiscResult mount(int drive = 0, int user = 0);
    // The bytes go to `address`, and their number to `length`.
    DiscResult load(const std::string& name, std::uint16_t address);
    DiscResult save(const std::string& name, std::uint16_t address, ByteView data);

    // Runs a file with an AMSDOS header, until it jumps to itself or to the RAM at &8000-&BFFF.
    void run_loader(ByteView file);
    // What message.s has put on the screen, read back through its font.
    [[nodiscard]] std::string message();

    [[nodiscard]] const Disc& disc() const { return discs.state().drives[0].disc.value(); }
    // Unlike DiscSystem::insert, it leaves the drive turning and ready.
    void change_disc_unnoticed(const Disc& disc);
    [[nodiscard]] int count_of(upd765::Command command) const;

    const Symbols symbols;
    Z80State cpu;
    Memory memory;
    DiscSystem discs;
    Microseconds took{};
    std::size_t length = 0;
    std::vector<upd765::Command> commands;
    std::function<void(upd765::Command)> before_command;

private:
    struct Bus;

    void name_file(const std::string& name);
    void run_until(const std::function<bool(std::uint16_t from, std::uint16_t to)>& ends);

    BusClock clock_;
    Microseconds discs_time_{};
};

}  // namespace tribeam::test
