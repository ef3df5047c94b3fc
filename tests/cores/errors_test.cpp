// A core that cannot run gets one line and exit 2, with the user's own file and line.

#include "cores/cores.hpp"

namespace tribeam::test {
namespace {

void check_refusal(const CoreFolder& folder, const std::string& message) {
    const Outcome outcome = tribeam_in(folder, run_of("raster_bars", 1) + with_core);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Catch::StartsWith("tribeam: " + message));
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
}

TEST_CASE("A fault in a core's sources is refused at its line") {
    const auto [example, file, right, wrong,
                message] = GENERATE(table<std::string, std::string, std::string, std::string, std::string>({
        {"crtc", "um6845r.v", "assign RA = raster;", "assign RA = = raster;", "syntax error"},
        {"crtc", "um6845r.v", "assign RA = raster;", "assign RA = rastre;", "Can't find definition"},
        {"crtc", "user_crtc.sv", "output logic [13:0] ma_o", "output logic [12:0] ma_o",
         "ma_o must have 14 bits, not 13"},
        {"crtc", "user_crtc.sv", "input  logic        rs_i,", "input logic rs_i, input logic pen_i,",
         "the crtc socket has no input pen_i"},
        {"crtc", "user_crtc.sv", "input  logic        rw_i", "output logic rw_i", "rw_i must be an input"},
        {"vhdl_crtc", "hd6845s.vhd", "RA <= std_logic_vector(c9);", "RA <= std_logic_vector(c99);",
         "no declaration for \"c99\""},
        {"vhdl_crtc", "user_crtc.vhd", "rs_i      : in  std_logic;", "rs_i, pen_i : in std_logic;",
         "the crtc socket has no input pen_i"},
    }));
    const CoreFolder folder{example};
    folder.change(file, right, wrong);
    check_refusal(folder, folder.place_of(file, wrong) + ": " + message);
}

TEST_CASE("A core that never settles is refused at its loop") {
    const CoreFolder folder{"crtc"};
    folder.change("um6845r.v", "assign RA = raster;",
                  "wire ring = !(ring && column == 8'd50);\nassign RA = raster & {5{ring}};");
    check_refusal(folder, folder.place_of("um6845r.v", "wire ring") + ": the core never settles");
}

TEST_CASE("A core that stops itself, or has no clock for the CRTC, is refused") {
    const CoreFolder crtc{"crtc"};
    crtc.change("um6845r.v", "assign RA = raster;",
                "assign RA = raster;\nalways @(posedge CLOCK) if (row == 7'd35) $finish;");
    check_refusal(crtc, crtc.place_of("um6845r.v", "$finish") + ": the core has stopped itself");

    const CoreFolder gate_array{"gate_array"};
    gate_array.change("user_gate_array.sv", ".CEN_16(tick_en_i)", ".CEN_16(1'b0)");
    check_refusal(gate_array, "core.toml: cclk_o never falls");
}

TEST_CASE("A slip in an adapter is named as one") {
    const CoreFolder folder{"crtc"};
    folder.change("user_crtc.sv", ".CLKEN(char_en_i)", ".CLKEN(char_en)");
    check_refusal(folder,
                  folder.place_of("user_crtc.sv", ".CLKEN") + ": char_en is neither declared nor driven");
    folder.change("user_crtc.sv", ".CLKEN(char_en)", ".CLKEN(1'b0)");
    check_refusal(folder, "core.toml: ma_o does not count");

    folder.change("user_crtc.sv", ".CLKEN(1'b0), .nRESET(rst_ni)", ".CLKEN(char_en_i), .nRESET(rst_ni)");
    folder.change("user_crtc.sv", ".R_nW(rw_i), ", "");
    folder.change("user_crtc.sv", ".VSYNC(vsync_o)", ".VSYNC()");
    const Outcome outcome = tribeam_in(folder, run_of("raster_bars", 1) + with_core);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, Contains("the input R_nW of u_chip is not connected") &&
                                Contains("nothing drives vsync_o") && Contains("VSYNC starts at C4=R7"));
}

TEST_CASE(
    "A core in a folder with spaces keeps its places, reads its own files, and prints to standard error") {
    const CoreFolder folder{"crtc"};
    folder.change(
        "user_crtc.sv", "endmodule",
        R"(logic [7:0] rom[1]; initial begin $readmemh("r.hex", rom); $display("rom %h", rom[0]); end endmodule)");
    static_cast<void>(folder.write("r.hex", "5a\n"));
    const ScratchFolder outer;
    std::filesystem::copy(folder.path(), outer / "my core");
    const Words run = run_of("raster_bars", 1) + Words{"--core", "my core/core.toml"};
    const Outcome outcome = succeed(outer, run);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, Contains("rom 5a"));

    static_cast<void>(
        outer.write("my core/core.toml", "socket = 'crtc'\nfiles = ['um6845r.v']\ntop = 'um6845r'"));
    CHECK_THAT(tribeam_in(outer, run).err, Contains("my core/um6845r.v:3: "));
}

TEST_CASE("A regression stops if the core is edited under it") {
    const CoreFolder folder{"crtc"};
    Process regress{
        Words{TRIBEAM_PROGRAM, "regress", "--suite", random_suite(folder, 1), "--minutes", "2"} + with_core,
        folder.path()};
    REQUIRE(eventually([&] { return exists(folder / "regression/summary.json"); }));
    folder.append("um6845r.v", "// edited\n");
    const Outcome outcome = regress.wait();
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Contains("um6845r.v: it has changed during the run"));
}

TEST_CASE("A fault in a core's description is refused at its line") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"files = ['um6845r.v']\nsocket = 'ga'", "core.toml:2: socket is"},
        {"socket = 'crtc'\nfiles = ['none.v']", "core.toml:2: there is no file none.v"},
        {"socket = 'crtc'\nfiles = ['suite.toml']", "core.toml:2: suite.toml is not a .v"},
        {"socket = 'crtc'\nfiles = ['um6845r.v']\nclocks_per_tick = 0", "core.toml:3: "},
        {"socket = 'crtc'\nfiles = ['um6845r.v']\ntop = 'a b'", "core.toml:3: top is the name"},
        {"socket = 'crtc'\nfiles = ['um6845r.v']\ntop = 'um6845r'",
         "um6845r.v:3: the crtc socket needs um6845r to have"},
        {"socket = 'crtc'\nfiles = ['um6845r.v']\n[[known]]\nrule = '19'",
         "core.toml:3: a known difference needs"},
    }));
    const CoreFolder folder{"crtc"};
    static_cast<void>(folder.write("core.toml", text));
    check_refusal(folder, message);
}

TEST_CASE("A core as Windows saves it runs as a clean one does") {
    const std::string example = GENERATE("crtc", "vhdl_crtc");
    const CoreFolder folder{example};
    folder.change("core.toml", "socket = \"crtc\"", "Socket = \"CRTC\"");
    folder.change("core.toml", "\"user_crtc.", "\".\\\\User_CRTC.");
    if (example == "vhdl_crtc") folder.append("hd6845s.vhd", "-- 1 \xc2\xb5s \xe2\x80\x94 a character\n");
    const std::vector<std::filesystem::path> files{std::filesystem::directory_iterator{folder.path()}, {}};
    for (const std::filesystem::path& file : files)
        static_cast<void>(folder.write(file.filename().string(),
                                       "\xef\xbb\xbf" + replaced(contents_of(file), "\n", "\r\n")));
    succeed(folder, run_of("raster_bars", 1) + with_core);
}

}  // namespace
}  // namespace tribeam::test
