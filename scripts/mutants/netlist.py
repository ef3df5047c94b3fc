"""Turns the design into gates with Yosys, a module at a time, so that a fault costs only its own module."""

import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from .faults import Fault
from .verilog import Source, inside

# Each step keeps undefined values, which Yosys would otherwise choose as it liked.
TO_WORDS = """proc -noopt -norom; opt_expr -keepdc; opt_clean -purge; wreduce -keepdc; opt_expr -keepdc
    opt_merge -keepdc; opt_clean -purge; rename -enumerate"""
TO_GATES = """async2sync; dffunmap; alumacc t:$mul; maccmap; opt_expr -keepdc -fine; opt_clean
    pmuxtree; simplemap; techmap
    setundef -undriven -undef; zinit -all; opt_clean -purge"""


class NoNetlist(Exception):
    """A fault can make a latch, for one."""


def _yosys(files: dict[str, str], script: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text)
        result = subprocess.run(["yosys", "-q", "-p", f"{script} out"], cwd=folder, capture_output=True, text=True)
        if result.returncode != 0:
            raise NoNetlist(result.stderr)
        return Path(folder, "out").read_text()


@cache
def _words(design: tuple[Source, ...], module: Source, width: int | None, fault: Fault | None) -> str:
    files = {source.name: fault.planted() if fault and fault.source is source else source.text for source in design}
    # Yosys 0.23 can crash on -chparam.
    files[module.name] = files[module.name].replace("int PixelsPerClock = 1", f"int PixelsPerClock = {width}")
    text = _yosys(files, f"""read_verilog -sv -defer {" ".join(files)}; hierarchy -top {module.module}
        blackbox A:top %n; {TO_WORDS}; write_rtlil""")
    # Without these, a change that means nothing gives the same text.
    return re.sub(r"^ *(attribute \\src|autoidx) .*\n", "", text, flags=re.MULTILINE)


@cache
def _gates(words: str) -> str:
    text = _yosys({"words.il": words}, f"read_rtlil words.il; {TO_GATES}; write_blif")
    text = re.sub(r"\$paramod\\(\w+)\\\S+", r"\1", text)
    # An undefined value becomes one more input, where BLIF would take it for 0.
    text = text.replace(".names $undef\n", "").replace("\n.inputs ", "\n.inputs $undef ")
    return re.sub(r"^\.subckt .*", r"\g<0> $undef=$undef", text, flags=re.MULTILINE)


def blif(design: list[Source], top: Source, width: int, fault: Fault | None = None) -> str:
    """A module, and all that are inside it. Raises NoNetlist."""
    models = []
    for module in inside(top, design):
        is_faulty = fault is not None and (fault.source is module or fault.source.is_package)
        words = _words(tuple(design), module, width if module.has_width else None, fault if is_faulty else None)
        models.append(_gates(words))
    return "".join(models)
