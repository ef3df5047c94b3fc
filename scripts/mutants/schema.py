"""Writes RTL that holds many faults, of which a number chooses one as it runs.

The statement round each fault is copied, with that one change. Widths and precedence are therefore those of a file
that has only that fault.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from .faults import Fault
from .verilog import Form, Site, Source, on_one_line

SWITCH = "planted::fault"

# The characters that go, and what takes their place.
Edit = tuple[int, int, str]


def can_switch(fault: Fault) -> bool:
    return fault.site.form is not Form.CONSTANT


def _edits(source: Source, site: Site, faults: dict[int, Fault]) -> Iterator[Edit]:
    start, end = source.span(site.whole)
    # Each copy has a line of its own, so that an error names its fault.
    copies = {number: on_one_line(fault.planted(start, end)) for number, fault in faults.items()}
    if site.form is Form.CONNECTION:
        yield start, start, "".join(f"\n{SWITCH} == {number} ? ({copy}) :\n" for number, copy in copies.items())
        return
    if site.form is Form.CONTINUOUS:
        yield *source.span(site.lead), "always_comb"
    elif site.form is Form.NAMED_VALUE:
        declaration = " ".join(source.tokens[site.lead.start + 1:site.lead.stop + 1])
        yield *source.span(site.lead), f"{declaration}; always_comb"
    branches = "".join(f"\nif ({SWITCH} == {number}) begin {copy} end else\n" for number, copy in copies.items())
    yield start, start, f"begin {branches}"
    yield end, end, " end "


def with_switches(source: Source, faults: dict[int, Fault]) -> str:
    by_site: dict[Site, dict[int, Fault]] = defaultdict(dict)
    for number, fault in faults.items():
        if fault.source is source:
            by_site[fault.site][number] = fault
    edits = [edit for site, its_faults in by_site.items() for edit in _edits(source, site, its_faults)]
    text = source.text
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text


def fault_on(line: str) -> int | None:
    found = re.search(rf"{SWITCH} == (\d+)", line)
    return int(found[1]) if found else None
