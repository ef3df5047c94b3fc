#include "media/snapshot.hpp"

#include <numeric>
#include <random>

#include "board/small_program.hpp"
#include "media/facts.hpp"
#include "support/test_files.hpp"

using namespace tribeam;
using namespace tribeam::test;
using Catch::Contains;

namespace {

MachineState decoded(const Bytes& file, std::optional<CrtcType> crtc = {}) {
    return decode_snapshot("x.sna", file, crtc, no_warning);
}

Bytes saved(const MachineState& state) {
    return encode_snapshot(state, SnapshotVersion::v3);
}

// As another emulator would write it: version 3, with no dump and no chunks yet.
Bytes foreign_header(const MachineState& state = running({})) {
    Bytes header = saved(state);
    header.resize(0x100);
    header[0x6b] = 0;
    return header;
}

Bytes chunk(std::string_view name, const Bytes& payload) {
    Bytes length(4);
    for (int n = 0; n < 4; ++n) length[n] = payload.size() >> 8 * n;
    return bytes_of(name) + length + payload;
}

// E5 itself, a literal, and 65,534 bytes of &11.
Bytes packed_page() {
    Bytes page{0xe5, 0x00, 0x42, 0xe5, 254, 0x11};
    for (int run = 0; run < 256; ++run) page = page + Bytes{0xe5, 255, 0x11};
    return page;
}

// Takes interrupts, halts, runs prefixed and repeating instructions, switches banks, draws, and writes video
// registers at moments that drift against the beam.
MachineState busy_machine(CrtcType type, unsigned seed) {
    std::mt19937 random{seed};
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const auto usual = usual_machine(type, 64).video.crtc.r;
    Code code;
    const int loop = code.ei().here();
    for (int part = 0; part < 60; ++part) {
        const int index = below(14);
        code.crtc(index, below(2) == 0 ? below(12) : below(256)).wait(below(150)).crtc(index, usual[index]);
        code.out(0x7f00, below(0x80)).out(0x7f00, 0x8c + below(4)).out(0x7f00, 0xc4 + below(4));
        code.bytes(
            {0xdd, 0xfd, 0xdd, 0xdd, 0x23, 0xcb, 0x17, 0xed, 0x5f, 0x37, 0xfb, 0xfd, 0xcb, 0x01, 0x46});
        code.with_word(0x21, 0x4000 + below(999))
            .with_word(0x11, 0xc000 + below(0x3f00))
            .ld_bc(9)
            .bytes({0xed, 0xb0});
        code.in(0xbe00).store(0x4000 + part);
        if (below(12) == 0) code.halt();
    }
    MachineState state = running(code.jp(loop), type);
    std::generate(state.memory.ram.begin() + 0xc000, state.memory.ram.end(), random);
    std::ranges::copy(Bytes{0x04, 0x05, 0xfb, 0xc9}, state.memory.ram.begin() + 0x38);
    return state;
}

}  // namespace

TEST_CASE("Public snapshots load with their known registers and RAM") {
    const auto path = shared_file(std::string{"data/files/"} + GENERATE("loop-v2.sna", "rasm-v3.sna"));
    if (!path) return;
    const nlohmann::json facts = facts_of(*path);
    const MachineState state = decoded(read_file(*path, 1 << 20));
    const Z80State& cpu = state.cpu;
    const auto& [crtc, gate_array] = state.video;
    for (const auto& [name, value] :
         std::initializer_list<std::pair<const char*, int>>{{"af", cpu.af()},
                                                            {"bc", cpu.bc()},
                                                            {"de", cpu.de()},
                                                            {"hl", cpu.hl()},
                                                            {"ix", cpu.ix},
                                                            {"iy", cpu.iy},
                                                            {"sp", cpu.sp},
                                                            {"pc", cpu.pc},
                                                            {"af_", cpu.af_alt},
                                                            {"bc_", cpu.bc_alt},
                                                            {"de_", cpu.de_alt},
                                                            {"hl_", cpu.hl_alt},
                                                            {"r", cpu.r},
                                                            {"i", cpu.i},
                                                            {"iff1", cpu.iff1},
                                                            {"iff2", cpu.iff2},
                                                            {"im", cpu.im},
                                                            {"selected_pen", gate_array.pen},
                                                            {"ga_config", 0x80 | gate_array.rmr},
                                                            {"crtc_selected", crtc.index},
                                                            {"rom_select", state.memory.upper_rom}}) {
        CAPTURE(name);
        CHECK(facts[name] == value);
    }
    CHECK(facts["ram_config"].get<int>() % 64 == state.memory.configuration);
    CHECK(facts["palette"] == gate_array.inks);
    for (int n = 0; n < 16; ++n) CHECK(facts["crtc"][n] == crtc.r[n]);
    CHECK(facts.value("crtc_type", 1) == static_cast<int>(crtc.type));
    CHECK(facts["ram_crc32"] ==
          crc_of({state.memory.ram.begin(), state.memory.ram.begin() + facts["ram_size"].get<int>()}));
    CHECK(after_fields(state, 2, {}).cpu.pc == facts["pc"]);
}

TEST_CASE("Each register has its place in the header") {
    Bytes file = foreign_header();
    std::iota(file.begin() + 0x11, file.begin() + 0x2e, 0x11);
    file[0x25] = 2;
    const Z80State cpu = decoded(file + chunk("MEM0", packed_page())).cpu;
    CHECK(
        std::array{cpu.af(), cpu.bc(), cpu.de(), cpu.hl(), cpu.ir(), cpu.ix, cpu.iy, cpu.sp, cpu.pc} ==
        std::array<std::uint16_t, 9>{0x1211, 0x1413, 0x1615, 0x1817, 0x1a19, 0x1e1d, 0x201f, 0x2221, 0x2423});
    CHECK(std::array{cpu.af_alt, cpu.bc_alt, cpu.de_alt, cpu.hl_alt} ==
          std::array<std::uint16_t, 4>{0x2726, 0x2928, 0x2b2a, 0x2d2c});
    CHECK((cpu.iff1 && !cpu.iff2 && cpu.im == 2));
}

TEST_CASE("A chunk of 65,536 bytes is not compressed, and the chunks after it are found") {
    const Bytes raw(0x10000, 0xe5);
    const Bytes ram = decoded(foreign_header() + chunk("MEM0", raw) + chunk("WHAT", {1, 2, 3}) +
                              chunk("MEM8", packed_page()))
                          .memory.ram;
    CHECK((ram == raw + Bytes(7 * 0x10000) + Bytes{0xe5, 0x42} + Bytes(0xfffe, 0x11)));
}

TEST_CASE("Versions 1 and 2 start with a field, on type 1, whatever their later bytes hold") {
    Bytes file = encode_snapshot(running({}), SnapshotVersion::v2);
    file[0x10] = GENERATE(1, 2);
    std::fill(file.begin() + 0xa0, file.begin() + 0xc0, 3);
    const MachineState state = decoded(file + bytes_of("trailing junk"));
    CHECK(state.video.crtc.type == CrtcType::um6845r);
    CHECK(state.monitor == running({}).monitor);
}

TEST_CASE(
    "Saved in VSYNC and outside HSYNC, the header has bit 0 of &B0 alone, and the sound register's index") {
    Machine machine{running(Code{}.out(0xf400, 7).out(0xf600, 0xc0).out(0xf600, 0))};
    machine.run_until(Microseconds{time_of(244, 10)});
    const Bytes file = saved(machine.state());
    CHECK(file[0xb0] == 1);
    CHECK(file[0x5a] == 7);
    CHECK(Bytes{file[0xa4], file[0xa9], file[0xab], file[0xac], file[0xaf], file[0xb3]} ==
          Bytes{1, 10, 30, 4, 4, 2});
    CHECK((saved(decoded(file)) == file));
}

TEST_CASE("Another emulator's version 3 counters place the beam, and its picture goes on from there") {
    const int time = GENERATE(time_of(100, 20), time_of(240, 50), time_of(241, 3), time_of(300, 63));
    MachineState start = running({}, CrtcType::hd6845s);
    std::generate_n(start.memory.ram.begin() + 0xc000, block_size, std::mt19937{});
    Machine ours{start};
    ours.run_until(Microseconds{time});
    const MachineState state = ours.state();
    const Bytes base_ram{state.memory.ram.begin(), state.memory.ram.begin() + 0x10000};

    Machine theirs{decoded(foreign_header(state) + chunk("MEM0", base_ram))};
    run_fields(ours, 2);
    run_fields(theirs, 2);
    CHECK(theirs.field_start() == ours.field_start() - Microseconds{time});
    CHECK(theirs.state().video.gate_array == ours.state().video.gate_array);
    CHECK((theirs.monitor().picture() == ours.monitor().picture()));
}

TEST_CASE("Saving at any moment and resuming gives the same later fields as running straight on") {
    const auto type = static_cast<CrtcType>(GENERATE(range(0, 5)));
    const MachineOptions options = either_engine();
    const unsigned seed = Catch::rngSeed() + static_cast<unsigned>(type);
    CAPTURE(type, seed);
    std::mt19937 random{seed};
    Machine straight{busy_machine(type, seed), {.engine = Engine::model}};

    // A relay: every stretch runs on a machine loaded from the file that the last one saved.
    MachineState relay = busy_machine(type, seed);
    Microseconds time{};
    for (int stretch = 0; stretch < 400; ++stretch) {
        CAPTURE(stretch);
        const Microseconds length{1 + random() % 600};
        Machine resumed{relay, options};
        resumed.run_until(length);
        if (resumed.mismatch()) FAIL(describe(*resumed.mismatch()));
        straight.run_until(time + length);

        relay = decoded(saved(resumed.state()));
        REQUIRE((relay == straight.state()));
        // The saved video stands a microsecond before the next fetch if the Z80 is in slot B.
        time = straight.cpu_time() - Microseconds{relay.cpu_phase == TStates{1} ? 1 : 0};
    }

    Machine resumed{relay, options};
    for (Machine* machine : {&straight, &resumed}) run_fields(*machine, 2);
    CHECK((resumed.monitor().picture() == straight.monitor().picture()));
    CHECK((resumed.state() == straight.state()));
}

TEST_CASE("Every RAM size survives saving") {
    MachineState state = running({}, CrtcType::um6845r, GENERATE(64, 128, 576));
    std::ranges::generate(state.memory.ram, std::mt19937{});
    CHECK((decoded(saved(state)) == state));
}

TEST_CASE("For other emulators a halted Z80 points at its HALT, and another CRTC type keeps it halted") {
    const MachineState halted = after_fields(running({}), 1, {});
    const Bytes file = saved(halted);
    CHECK(file[0x23] + 256 * file[0x24] == Code::origin);
    const MachineState other = decoded(file, CrtcType::mc6845);
    CHECK(other.cpu == halted.cpu);
    CHECK(other.video.crtc.type == CrtcType::mc6845);
}

TEST_CASE("Format 1 of the hidden state keeps its meaning") {
    const Bytes stored = read_file(project_file("tests/media/hidden_state_format_1.json"), 1 << 16);
    const MachineState state =
        decoded(foreign_header() + chunk("MEM0", packed_page()) + chunk("TRIB", stored));
    CHECK(state.cpu.wz == 4660);
    CHECK(state.cpu_phase == TStates{-1});
    CHECK(state.video.crtc.pins.ma == 12345);
    CHECK(state.monitor.line == 99);

    // Every stored field is still read, and written back as it was. Two latches mean nothing on this type.
    const Bytes file = saved(state);
    const std::string text{file.begin(), file.end()};
    const auto written = nlohmann::json::parse(text.substr(text.rfind("TRIB") + 8));
    auto fields = nlohmann::json::parse(stored);
    fields.update({{"format", 2}, {"crtc.first_line_lock", 0}, {"crtc.vsync_armed", 0}});
    for (const auto& [name, value] : fields.items()) CHECK(written.at(name) == value);
}

TEST_CASE("A snapshot of a Plus gets one warning") {
    Bytes file = saved(running({}));
    file[0x6d] = 4;
    std::vector<std::string> warnings;
    decode_snapshot("x.sna", file + chunk("CPC+", {0}), {},
                    [&](const std::string& line) { warnings.push_back(line); });
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], Contains("Plus"));
}

TEST_CASE("A foreign or damaged snapshot is refused with the cause") {
    const Bytes whole = foreign_header() + chunk("MEM0", packed_page());
    Bytes version_4 = whole;
    version_4[0x10] = 4;
    CHECK_THROWS_WITH(decoded(Bytes(49179, 0x3f)), Contains("not a CPC snapshot"));
    CHECK_THROWS_WITH(decoded(version_4), Contains("version 4"));
    CHECK_THROWS_WITH(decoded(foreign_header() + chunk("MEM0", {1, 2})),
                      Contains("does not expand to 64 KB"));
    CHECK_THROWS_WITH(decoded(whole + chunk("TRIB", bytes_of("{"))), Contains("damaged"));
    CHECK_THROWS_WITH(decoded(whole + chunk("TRIB", bytes_of(R"({"format":3})"))), Contains("later tribeam"));
    CHECK_THROWS_WITH(decoded(whole + chunk("TRIB", bytes_of(R"({"format":1,"monitor.x":5000})"))),
                      Contains("monitor"));
    for (std::size_t size = 8; size < whole.size(); ++size) {
        REQUIRE_THROWS_WITH(decoded({whole.begin(), whole.begin() + size}), Contains("cut short"));
    }
}

TEST_CASE("Whatever a header holds, the machine runs and the RTL agrees with the models") {
    std::mt19937 random{Catch::rngSeed()};
    for (int trial = 0; trial < 300; ++trial) {
        CAPTURE(trial);
        Bytes header = foreign_header();
        std::generate(header.begin() + (trial % 2 == 0 ? 0x11 : 0x55), header.begin() + 0x6b,
                      std::ref(random));
        std::generate(header.begin() + 0xa5, header.end(), std::ref(random));
        header[0xa4] = trial % 5;
        Bytes ram(0x10000);
        std::ranges::generate(ram, std::ref(random));
        Machine machine{decoded(header + chunk("MEM0", ram))};
        run_fields(machine, 2);
        CHECK(machine.fields() == 2);
    }
}
