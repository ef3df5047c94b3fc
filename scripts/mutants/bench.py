"""Builds faulty RTL, and runs the regression on it."""

import json
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from . import schema
from .faults import Fault
from .score import Verdict
from .verilog import Source

ROOT = Path(__file__).resolve().parents[2]
CLASSES = {"Vnarrow": 1, "Vwide": 16}  # and their pixels a clock
NO_FAULT = 0
SWITCH_PACKAGE = """package planted;
  int fault = $c32("std::atoi(std::getenv(\\"TRIBEAM_FAULT\\"))");
endpackage
"""


class BuildError(Exception):
    pass


def _run_tool(folder: Path, *command: str | Path) -> None:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        errors = [line for line in result.stderr.splitlines() if line.startswith("%Error")]
        raise BuildError("\n".join(errors) or result.stderr)


def _build(folder: Path, files: dict[str, str]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)
    harness: list[str | Path] = [ROOT / "rtl/sim/open.vlt", *files, ROOT / "rtl/sim/video_harness.sv"]
    # A bit that does not exist has no value to simulate.
    options = "--cc -O3 --flatten --x-assign fast --x-initial fast -Wno-fatal -Werror-SELRANGE --error-limit 1000"
    for prefix, pixels in CLASSES.items():
        _run_tool(folder, "verilator", *options.split(), "--top-module", "video_harness", "--prefix", prefix,
                  f"-GPixelsPerClock={pixels}", "-Mdir", "cc", *harness)
    (folder / "all.cpp").write_text("".join(f'#include "{path}"\n' for path in sorted(folder.glob("cc/*.cpp"))))
    include = subprocess.check_output(["verilator", "--getenv", "VERILATOR_ROOT"], text=True).strip() + "/include"
    unchanged = ROOT / "build/sim/cli"
    _run_tool(folder, os.environ.get("CXX", "c++"), *"-std=c++20 -O1 -w -shared -fPIC -DVL_TIME_CONTEXT".split(),
              f"-I{include}", f"-I{include}/vltstd", "all.cpp", "-o", "planted.so",
              f"-L{unchanged}", f"-Wl,-rpath,{unchanged}", "-lmutant_rtl")
    return folder / "planted.so"


def build_alone(folder: Path, design: list[Source], fault: Fault) -> Path:
    return _build(folder, {source.name: source.text for source in design} | {fault.source.name: fault.planted()})


def build_together(folder: Path, design: list[Source], faults: dict[int, Fault]) -> tuple[Path, set[int]]:
    """The library, and the faults that it holds. It leaves out those that Verilator refuses."""
    held = {number: fault for number, fault in faults.items() if schema.can_switch(fault)}
    while True:
        files = {"planted.sv": SWITCH_PACKAGE} | {source.name: schema.with_switches(source, held) for source in design}
        try:
            return _build(folder, files), set(held)
        except BuildError as error:
            places = re.findall(r"^%Error\S*: (\w+\.sv):(\d+):", str(error), re.MULTILINE)
            refused = {schema.fault_on(files[name].splitlines()[int(line) - 1]) for name, line in places}
            if refused.isdisjoint(held):
                raise
            held = {number: fault for number, fault in held.items() if number not in refused}


def verdict_in(report: Path) -> tuple[Verdict, str]:
    """What a run of the regression shows, and how."""
    if not (report / "summary.json").exists():
        return Verdict.CRASHED, "the regression leaves no summary"
    summary = json.loads((report / "summary.json").read_text())
    failures: list[str] = [result["signature"] for result in summary["results"] if result["status"] == "failed"]
    for signature in failures:
        if re.fullmatch(r"\w+ differs on CRTC type \d", signature):
            return Verdict.CAUGHT, signature
    if failures:
        return Verdict.TIMED_OUT if failures[0] == "it runs out of time" else Verdict.CRASHED, failures[0]
    if not summary["is_complete"]:
        return Verdict.CRASHED, "the regression stops early"
    return Verdict.SURVIVED, ""


@dataclass(frozen=True)
class Mutant:
    library: Path
    number: int

    def regress(self, seed: int, only: str = "*") -> tuple[Verdict, str]:
        environment = os.environ | {"LD_PRELOAD": str(self.library), "TRIBEAM_FAULT": str(self.number)}
        with tempfile.TemporaryDirectory() as report:
            subprocess.run([ROOT / "build/tribeam_mutant", "regress", "--suite", ROOT / "regress/mutants.toml",
                            "--seed", str(seed), "--only", only, "--jobs", "1", "--fail-fast", "--out", report],
                           env=environment, capture_output=True, check=False)
            return verdict_in(Path(report))
