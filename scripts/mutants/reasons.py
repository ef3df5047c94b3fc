"""Reads the faults that are equivalent for a written reason."""

import tomllib
from pathlib import Path

from .faults import Fault


def read_reasons(path: Path) -> dict[str, str]:
    """By the fault's name."""
    entries = tomllib.loads(path.read_text()).get("equivalent", [])
    return {name: entry["reason"] for entry in entries for name in entry["faults"]}


def stale_names(reasons: dict[str, str], faults: list[Fault]) -> list[str]:
    return sorted(reasons.keys() - {fault.name for fault in faults})
