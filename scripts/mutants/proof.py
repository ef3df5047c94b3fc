"""Proves, with ABC, that a fault can change no pin at any time, whatever the inputs do."""

import re
import subprocess
import tempfile
from pathlib import Path

from .faults import Fault
from .miter import Circuit, miter
from .netlist import NoNetlist, blif
from .verilog import Source, inside

WIDTHS = (1, 16)
CRTC_TYPES = range(5)
SECONDS = 20  # for one type at one width


def scopes_of(fault: Fault, design: list[Source]) -> list[Source]:
    """The fault's module, and each that is round it. What no pin of one shows cannot show further out."""
    modules = [source for source in design if not source.is_package]
    return [module for module in reversed(modules) if fault.source in inside(module, design)] or modules[:1]


def _abc(folder: Path, script: str, seconds: int | None = None) -> str:
    command = ["yosys-abc", "-c", script]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=seconds, check=True).stdout


def _same_at_pins(folder: Path, true: str, faulty: str, faulty_module: str | None) -> bool:
    """With a module's name, the flip-flops outside it must also stay the same."""
    sides = {"true": true, "faulty": faulty}
    for side, text in sides.items():
        (folder / f"{side}.blif").write_text(text)
        _abc(folder, f"read_blif -c {side}.blif; strash; write_aiger -s {side}.aig")
    strap = re.findall(r"(\w*type_i\[(\d)\])", true.partition(".outputs")[0])
    for crtc_type in CRTC_TYPES if strap else [0]:
        tie = "".join(f"cof {net} {crtc_type >> int(bit) & 1}; " for net, bit in strap)
        _abc(folder, "".join(f"read {side}.aig; logic; {tie} strash; scleanup; write_blif {side}{crtc_type}.blif; "
                             for side in sides))
        one, other = (Circuit((folder / f"{side}{crtc_type}.blif").read_text()) for side in sides)
        (folder / "miter.blif").write_text(miter(one, other, lambda state: not faulty_module or faulty_module in state))
        script = "read miter.blif; strash; &get; &scl; &lcorr; &scorr; &put; pdr"
        if "Property proved" not in _abc(folder, script, SECONDS):
            return False
    return True


def is_proved(fault: Fault, scope: Source, design: list[Source]) -> bool:
    faulty_module = None if scope is fault.source else fault.source.module
    try:
        for width in WIDTHS if scope.has_width else WIDTHS[:1]:
            true, faulty = blif(design, scope, width), blif(design, scope, width, fault)
            with tempfile.TemporaryDirectory() as folder:
                if faulty != true and not _same_at_pins(Path(folder), true, faulty, faulty_module):
                    return False
    except (NoNetlist, subprocess.SubprocessError):
        return False
    return True
