// tribeam core init

#include "cores/cores.hpp"

namespace tribeam::test {
namespace {

const std::string vhdl_crtc = project_file("examples/vhdl_crtc/hd6845s.vhd");
const std::string gate_array = project_file("examples/gate_array/cpc_gate_array.sv");
const std::string small_crtc = project_file("examples/crtc/um6845r.v");

TEST_CASE("What core init writes runs as it is, in each socket") {
    const auto [files, socket] = GENERATE(table<Words, std::string>(
        {{{vhdl_crtc}, "crtc"}, {{gate_array}, "gate_array"}, {{small_crtc, gate_array}, "video"}}));
    const ScratchFolder folder;
    const Outcome outcome = succeed(folder, Words{"core", "init", "-o", "my core"} + files);
    CHECK_THAT(outcome.out, Contains("wrote my core/user_" + socket + ".sv\n  line ") && Contains("GUESS"));
    CHECK_THAT(outcome.out, Catch::EndsWith("and then: tribeam regress --core 'my core/core.toml'\n"));
    CHECK_THAT(contents_of(folder / "my core/core.toml"), Contains("socket = \"" + socket));
    succeed(folder, run_of("mode_split") + Words{"--core", "my core/core.toml"});
}

TEST_CASE("core init knows other authors' names for pins, and marks those that it does not") {
    const ScratchFolder folder;
    const std::string file = folder.write("c.v", R"(module mc6845(
        input I_CLK, input ce_1m, input reset, input I_CSn, input we, input [0:0] addr, input [7:0] din,
        input lpstb_n, inout [7:0] debug, output [12:0] O_MA, output [4:0] O_RA, output disptmg, output hs_n, output vs);
        endmodule)");
    succeed(folder, {"core", "init", file});
    const std::string adapter = contents_of(folder / "user_crtc.sv");
    for (const char* text :
         {".I_CLK(clk_i),\n", ".ce_1m(char_en_i),\n", ".reset(!rst_ni),\n",
          ".I_CSn(!(!cs_ni && enable_i)),\n", ".we(enable_i && !rw_i),\n", ".addr(rs_i),\n",
          ".din(data_i),\n", ".lpstb_n('1),  // GUESS", ".debug(),  // GUESS", "hsync_o = !crtc_hs_n;\n",
          "de_o = crtc_disptmg;\n", "ma_o = 14'(crtc_O_MA);  // GUESS", "data_o = 8'hff;  // GUESS"})
        CHECK_THAT(adapter, Contains(text));
    CHECK_THAT(contents_of(folder / "core.toml"), Contains("crtc = 2  # GUESS"));
    succeed(folder, {"core", "build", "core.toml"});
}

TEST_CASE("core init writes no adapter round one, and overwrites nothing") {
    const CoreFolder folder{"crtc"};
    const Words init{"core", "init", "user_crtc.sv", "um6845r.v", "--crtc", "1"};
    const std::string before = contents_of(folder / "core.toml");
    const Outcome refused = tribeam_in(folder, init);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, Contains("core.toml: it is there already"));
    CHECK(contents_of(folder / "core.toml") == before);

    CHECK_THAT(succeed(folder, init + Words{"-o", "new"}).out, !Contains(".sv") && !Contains("GUESS"));
    CHECK_THAT(contents_of(folder / "new/core.toml"),
               Contains("\"../um6845r.v\"") && Contains("top = \"user_crtc\""));
}

TEST_CASE("core init asks which module is meant, where it cannot tell") {
    const ScratchFolder folder;
    const Outcome two = tribeam_in(folder, {"core", "init", vhdl_crtc, small_crtc});
    CHECK(two.status == 2);
    CHECK_THAT(two.err, Contains("each look like a CRTC; name one with --top"));
    const Outcome none =
        tribeam_in(folder, {"core", "init", folder.write("a.v", "module adder(input a); endmodule")});
    CHECK(none.status == 2);
    CHECK_THAT(none.err, Contains("no top module (adder) has"));
    succeed(folder, {"core", "init", vhdl_crtc, small_crtc, "--top", "um6845r"});
}

}  // namespace
}  // namespace tribeam::test
