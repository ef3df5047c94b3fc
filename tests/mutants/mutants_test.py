"""What `make mutate` plants, and what it counts as caught."""

import json
import tempfile
import unittest
from pathlib import Path

from mutants.bench import ROOT, verdict_in
from mutants.faults import draw, faults_in
from mutants.proof import is_proved
from mutants.score import Score, Verdict
from mutants.verilog import Source, read_design

COUNTER = Source("counter.sv", """module counter (
  input  logic       clk_i,
  output logic       high_o
);
  logic [1:0] count_q, unused_q;
  assign high_o = count_q == 2'b11;
  always_ff @(posedge clk_i) begin
    if (!high_o) count_q <= count_q + 2'd1;
    unused_q <= count_q;
  end
endmodule
""")


def fault_with(mark):
    return next(fault for fault in faults_in(COUNTER) if mark in fault.name)


def verdict_of(*signatures, is_complete=True):
    with tempfile.TemporaryDirectory() as folder:
        results = [{"status": "failed", "signature": signature} for signature in signatures]
        Path(folder, "summary.json").write_text(json.dumps({"results": results, "is_complete": is_complete}))
        return verdict_in(Path(folder))[0]


class Planting(unittest.TestCase):
    def test_literals_operators_conditions_and_assignments_are_changed(self):
        self.assertIn("count_q == 2'b01;", fault_with("2'b11 → 2'b01").planted())
        self.assertIn("count_q - 2'd1", fault_with("+ → -").planted())
        self.assertIn("if (1'b1) count_q", fault_with("!high_o → 1'b1").planted())
        self.assertNotIn("unused_q <=", fault_with("«unused_q <= count_q → »").planted())

    def test_every_file_of_the_video_has_faults_and_a_seed_repeats_its_draw(self):
        design = read_design(ROOT / "rtl", "video_core")
        faults = [fault for source in design for fault in faults_in(source)]
        self.assertEqual({fault.source.name for fault in faults}, {source.name for source in design})
        self.assertEqual(draw(faults, 300, 1), draw(faults[::-1], 300, 1))
        self.assertNotEqual(draw(faults, 300, 1), draw(faults, 300, 2))


class Scoring(unittest.TestCase):
    def test_only_a_reported_difference_is_a_catch(self):
        self.assertIs(verdict_of("hsync differs on CRTC type 2"), Verdict.CAUGHT)
        self.assertIs(verdict_of("it runs out of time"), Verdict.TIMED_OUT)
        self.assertIs(verdict_of("it ends with signal 11"), Verdict.CRASHED)
        self.assertIs(verdict_of(is_complete=False), Verdict.CRASHED)
        self.assertIs(verdict_of(), Verdict.SURVIVED)

    def test_timeouts_and_crashes_are_misses_and_equivalents_are_left_out(self):
        misses = [Verdict.SURVIVED, Verdict.TIMED_OUT, Verdict.CRASHED]
        score = Score([Verdict.CAUGHT] * 97 + misses + [Verdict.PROVED, Verdict.UNBUILDABLE])
        self.assertEqual(str(score), "97 of 100 caught (97.0%)")
        self.assertTrue(score.meets_target())
        self.assertFalse(Score([Verdict.CAUGHT] * 96 + misses).meets_target())
        self.assertTrue(Score([Verdict.CAUGHT] * 40 + misses).could_be_chance())
        self.assertFalse(Score([Verdict.CAUGHT] * 40 + misses * 4).could_be_chance())

    def test_the_prover_clears_only_a_fault_that_no_pin_shows(self):
        self.assertTrue(is_proved(fault_with("«unused_q <= count_q → »"), COUNTER, [COUNTER]))
        self.assertFalse(is_proved(fault_with("!high_o → 1'b1"), COUNTER, [COUNTER]))
        self.assertFalse(is_proved(fault_with("+ → -"), COUNTER, [COUNTER]))


if __name__ == "__main__":
    unittest.main()
