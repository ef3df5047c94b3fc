// Z80 programs on the real tribeam, reading tapes through the PPI.

#include <sndfile.h>

#include <catch2/catch.hpp>
#include <random>

#include "board/small_program.hpp"
#include "images.hpp"
#include "media/snapshot.hpp"
#include "process/process.hpp"

namespace tribeam::test {
namespace {

constexpr int loaded_at = 0x4000;
constexpr int ppi_port_c = 0xf600;
constexpr int motor_on = 0x10;

Bytes random_bytes(std::size_t count) {
    std::mt19937 random{Catch::rngSeed()};
    Bytes bytes(count);
    for (std::uint8_t& byte : bytes) byte = random();
    return bytes;
}

// A bit is a low and a high pulse, of 150 microseconds each for a zero and 300 for a one.
Bytes plain_tape_of(const Bytes& data) {
    const Bytes bits =
        block(0x14).words({states_in(150), states_in(300)}).number(1, 8).words({5}).counted(3, data);
    return cdt_of({pause_block(5), bits});
}

// Reads that many bytes of such a tape to HL.
void read_bytes(Code& code, int count) {
    code.bytes({
        0x06, 0xf5,    0x16, count,  // ld b,&f5; ld d,count
        0x36, 0x01,                  // byte: ld (hl),1
        0x1e, 0x00,                  // bit:  ld e,0
        0xed, 0x78,    0x17,         // low:  in a,(c); rla
        0x30, 0xfb,                  //       jr nc,low
        0x1c, 0xed,    0x78, 0x17,   // high: inc e; in a,(c); rla
        0x38, 0xfa,                  //       jr c,high              [9 a turn]
        0x3e, 225 / 9, 0xbb,         //       ld a,25; cp e
        0xcb, 0x16,    0x30, 0xec,   //       rl (hl); jr nc,bit
        0x23, 0x15,    0x20, 0xe6,   //       inc hl; dec d; jr nz,byte
    });
}

// Reads 100 bytes, and takes a rest of 20 ms in the middle.
Code loader_that_rests(int port_c_at_rest) {
    Code code;
    code.with_word(0x21, loaded_at).wait(20'000).out(ppi_port_c, motor_on);
    read_bytes(code, 50);
    code.out(ppi_port_c, port_c_at_rest).wait(20'000).out(ppi_port_c, motor_on);
    read_bytes(code, 50);
    return code.out(ppi_port_c, 0).halt();
}

MachineState state_after(const ScratchFolder& folder, const Words& arguments) {
    succeed(folder, Words{"run"} + arguments + Words{"--headless", "--save", "end.sna"});
    return decode_snapshot("end.sna", read_file(folder / "end.sna", 1 << 24), std::nullopt,
                           [](const std::string& warning) { FAIL_CHECK(warning); });
}

Bytes loaded_in(const MachineState& state, std::size_t count) {
    const auto first = state.memory.ram.begin() + loaded_at;
    return {first, first + count};
}

Bytes as_wav(const Bytes& cdt) {
    return wav_of(sampled(*tape_of(cdt), 44'100), 44'100, SF_FORMAT_WAV | SF_FORMAT_PCM_U8);
}

const Words loader{"a.bin", "--load", "0x8000", "--tape", "a.tape"};

}  // namespace

TEST_CASE("a program reads a tape through the PPI, which waits for it while the relay is off") {
    const auto [engine, wav] = GENERATE(table<std::string, bool>({{"cosim", false}, {"model", true}}));
    const ScratchFolder folder;
    const Bytes data = random_bytes(100);
    write_file(folder / "a.tape", wav ? as_wav(plain_tape_of(data)) : plain_tape_of(data));
    write_file(folder / "a.bin", loader_that_rests(0).assembled());
    const MachineState end = state_after(folder, loader + Words{"--fields", "30", "--engine", engine});
    CHECK(loaded_in(end, data.size()) == data);
    CHECK_FALSE(end.tape.motor);
}

TEST_CASE("a tape runs on while the relay is on, whether or not the program listens") {
    const ScratchFolder folder;
    const Bytes data = random_bytes(100);
    write_file(folder / "a.tape", plain_tape_of(data));
    write_file(folder / "a.bin", loader_that_rests(motor_on).assembled());
    const MachineState end = state_after(folder, loader + Words{"--fields", "30", "--engine", "model"});
    CHECK(loaded_in(end, 50) == Bytes(data.begin(), data.begin() + 50));
    CHECK(loaded_in(end, 100) != data);
    CHECK(end.tape.position == end.tape.tape->length());
}

TEST_CASE("a run that is resumed in the middle of a tape equals the unbroken one, and needs no tape file") {
    const bool wav = GENERATE(false, true);
    const ScratchFolder folder;
    const Bytes data = random_bytes(100);
    write_file(folder / "a.tape", wav ? as_wav(plain_tape_of(data)) : plain_tape_of(data));
    write_file(folder / "a.bin", loader_that_rests(0).assembled());
    const MachineState unbroken = state_after(folder, loader + Words{"--fields", "30", "--engine", "model"});
    REQUIRE(state_after(folder, loader + Words{"--fields", "7", "--engine", "model"}).tape.motor);
    std::filesystem::rename(folder / "end.sna", folder / "middle.sna");
    std::filesystem::remove(folder / "a.tape");
    const MachineState resumed = state_after(folder, {"middle.sna", "--fields", "23", "--engine", "model"});
    CHECK(first_difference(resumed, unbroken).empty());
    CHECK(loaded_in(resumed, data.size()) == data);
}

TEST_CASE("BASIC runs a tape's first program, which loads a file of two blocks") {
    const auto roms = rom_folder();
    if (!roms) return;
    const std::string cpc = GENERATE("464", "6128");
    const std::string name = GENERATE("a.cdt", "a.wav");
    CAPTURE(cpc, name);
    const Bytes data = random_bytes(2100);
    constexpr int ascii = 0x16;
    const Bytes listing = Fields{}.text("10 MEMORY &3FFF:LOAD\"!DATA\"\r\n");
    const Bytes cdt =
        cdt_of_files({{.name = "LOADER", .contents = listing, .type = ascii, .baud = 1000, .gap_ms = 2500},
                      {.name = "DATA", .contents = data, .address = loaded_at, .gap_ms = 2500}});
    const ScratchFolder folder;
    write_file(folder / name, name.ends_with("wav") ? as_wav(cdt) : cdt);
    const MachineState end =
        state_after(folder, {name, "--cpc", cpc, "--roms", *roms, "--fields", "2000", "--engine", "model"});
    CHECK((loaded_in(end, data.size()) == data));
    CHECK_FALSE(end.tape.motor);
}

}  // namespace tribeam::test
