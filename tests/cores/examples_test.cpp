// The example cores pass, and a fault planted in each is traced to its rule.

#include "cli/wave.hpp"
#include "cores/cores.hpp"
#include "process/reproduction.hpp"

namespace tribeam::test {
namespace {

const Words smoke = Words{"regress", "--suite", "smoke"} + with_core;

TEST_CASE("The VHDL CRTC differs from type 0 only in its interlace") {
    const CoreFolder folder{"vhdl_crtc"};
    const Outcome outcome = succeed(folder, smoke);
    CHECK_THAT(outcome.out, Contains("known: interlace is not built") && Contains("against CRTC type 0"));
    CHECK_THAT(outcome.out, Catch::Matches(R"([^]*R0: characters +[1-9]\d* +0 [^]*)"));
    CHECK_THAT(contents_of(folder / "regression/index.html"), Contains("Score card"));
}

TEST_CASE("A fault in the VHDL CRTC is shrunk to the one write that shows it") {
    const CoreFolder folder{"vhdl_crtc"};
    folder.change("hd6845s.vhd", "c4_steps := row_ends or c9 = r9_before", "c4_steps := row_ends");
    const Outcome outcome = tribeam_in(folder, smoke);
    CHECK(outcome.status == 1);
    CHECK(rules_broken_in(folder / "regression") == Names{"R9 moved off C9 at C0=R0 steps C4 and C9"});
    CHECK_THAT(outcome.out,
               Catch::Matches(R"([^]*10\.3\.1\.2.*\n  from .*\n  at .*: R9 = .*\n  at .* should be [^]*)"));

    const Words again = reproduction_in(outcome);
    CHECK(Process(again, folder.path()).wait().status == 1);
    folder.change("hd6845s.vhd", "c4_steps := row_ends", "c4_steps := row_ends or c9 = r9_before");
    CHECK(Process(again, folder.path()).wait().status == 0);
}

TEST_CASE("The 64 MHz Gate Array has no differences") {
    const CoreFolder folder{"gate_array"};
    const Outcome outcome = succeed(folder, smoke);
    CHECK_THAT(outcome.out, Contains("0 failed, 0 known differences"));
    CHECK_THAT(outcome.out, Catch::Matches(R"([^]*All rules +3\d +0 [^]*)"));
}

TEST_CASE("A fault in the Gate Array's interrupt is traced to its rule") {
    const CoreFolder folder{"gate_array"};
    folder.change("cpc_gate_array.sv", "r52[5]   <= 1'b0;", "");
    CHECK(tribeam_in(folder, Words{"regress", "--suite", random_suite(folder, 4)} + with_core).status == 1);
    CHECK(rules_broken_in(folder / "regression") == Names{"a late acknowledge clears bit 5"});
}

TEST_CASE("The small CRTC passes with its suite's known differences, and a subtle fault in it does not") {
    const CoreFolder folder{"crtc"};
    const Words regress = Words{"regress", "--suite", "suite.toml"} + with_core;
    succeed(folder, regress);
    CHECK_THAT(contents_of(folder / "regression/index.html"), Contains("<h2>Known differences</h2>"));

    folder.change("um6845r.v", "if (row == DI[6:0] &&", "if (1'b0 &&");
    REQUIRE(tribeam_in(folder, regress).status == 1);
    CHECK(rules_broken_in(folder / "regression").contains("R7 is written equal to C4"));

    const nlohmann::json results = json_in(folder / "regression/summary.json")["results"];
    const nlohmann::json failure =
        *std::ranges::find(results, "failed", [](const nlohmann::json& result) { return result["status"]; });
    const Wave wave{folder / "regression" / failure["files"][1].get<std::string>()};
    CHECK(std::ranges::count(wave["rtl.mismatch"], "1", &Wave::Changes::value_type::second) > 0);
    CHECK(wave["rtl.user_crtc.u_chip.column"].size() > 20);
    CHECK(wave["model.c0"].size() > 20);
}

}  // namespace
}  // namespace tribeam::test
