"""Lists every fault that can be planted, and draws a sample."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from .verilog import CLOSERS, LITERAL, OPENERS, Form, Site, Source, on_one_line

OPERATOR_SWAPS = {
    "==": ["!=", ">="],
    "!=": ["==", "<"],
    "<": ["<=", ">="],
    "<=": ["<", ">"],
    ">": [">=", "<="],
    ">=": [">", "<"],
    "&&": ["||"],
    "||": ["&&"],
    "&": ["|"],
    "|": ["&"],
    "^": ["|", "~^"],
    "~^": ["^"],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["*"],
    "<<": [">>"],
    ">>": ["<<"],
    "!": [""],
    "~": [""],
}

# The tokens that go, and what takes their place.
Change = tuple[range, str]


@dataclass(frozen=True)
class Fault:
    name: str  # the file, and the line with the change marked. It holds no line number
    source: Source
    site: Site
    start: int
    end: int
    replacement: str

    def planted(self, start: int = 0, end: int | None = None) -> str:
        """The faulty file, or a part of it round the fault."""
        return self.source.text[start:self.start] + self.replacement + self.source.text[self.end:end]

    @property
    def line(self) -> int:
        return self.source.text.count("\n", 0, self.start) + 1


def wrong_literals(literal: str) -> list[str]:
    """A number is one out. In a pattern of bits, one digit is."""
    if literal in ("'0", "'1"):
        return ["'1" if literal == "'0" else "'0"]
    if literal.isdigit():
        return [str(value) for value in (int(literal) + 1, int(literal) - 1) if value >= 0]
    width, value = literal.split("'")
    base, digits = value[0], value[1:]
    if base == "d":
        return [f"{width}'d{wrong}" for wrong in sorted({(int(digits) + by) % 2 ** int(width) for by in (1, -1)})]
    return [
        f"{width}'{base}{digits[:place]}{int(digit, 16) ^ 1:x}{digits[place + 1:]}"
        for place, digit in enumerate(digits)
        if digit not in "_?"
    ]


def _wrong_conditions(source: Source, condition: range) -> Iterator[Change]:
    start, end = source.span(condition)
    for wrong in ("1'b1", "1'b0", f"!({on_one_line(source.text[start:end])})"):
        yield condition, wrong


def _condition_before(source: Source, question_mark: int, first: int) -> range:
    depth = 0
    for at in range(question_mark - 1, first - 1, -1):
        token = source.tokens[at]
        depth += (token in CLOSERS) - (token in OPENERS)
        if depth < 0 or (depth == 0 and token in (",", "?", ":")):
            return range(at + 1, question_mark)
    return range(first, question_mark)


def _changes(source: Source, site: Site) -> Iterator[Change]:
    equals = site.own.start - 1
    if site.form in (Form.ASSIGNMENT, Form.CONTINUOUS):
        equals = source.find(site.own.start, "=", "<=")
    if site.form is Form.ASSIGNMENT:
        yield site.own, ""
    elif site.form is Form.CONTINUOUS:
        # Verilator reads an undriven wire as 0.
        yield range(equals + 1, site.own.stop), "'0"
    elif site.form is Form.IF:
        yield from _wrong_conditions(source, site.own)

    for at in site.own:
        token = source.tokens[at]
        if re.fullmatch(LITERAL, token):
            yield from ((range(at, at + 1), wrong) for wrong in wrong_literals(token))
        elif token == "?":
            yield from _wrong_conditions(source, _condition_before(source, at, equals + 1))
        elif at != equals:
            yield from ((range(at, at + 1), wrong) for wrong in OPERATOR_SWAPS.get(token, []))


def _marked(text: str, start: int, end: int, replacement: str) -> str:
    before = text[text.rfind("\n", 0, start) + 1:start]
    after = text[end:].partition("\n")[0]
    return on_one_line(f"{before}«{text[start:end]} → {replacement}»{after}")


def faults_in(source: Source) -> list[Fault]:
    faults = []
    seen: Counter[str] = Counter()
    for site in sorted(source.sites, key=lambda site: site.own.start):
        for tokens, replacement in _changes(source, site):
            start, end = source.span(tokens)
            name = f"{source.name}: {_marked(source.text, start, end, replacement)}"
            seen[name] += 1
            if seen[name] > 1:
                name += f" #{seen[name]}"
            faults.append(Fault(name, source, site, start, end, replacement))
    return faults


def draw(faults: list[Fault], count: int, seed: int) -> list[Fault]:
    """Each fault is as likely as any other, in each place. An edit to the RTL leaves the rest of a draw as it was."""
    return sorted(faults, key=lambda fault: hashlib.sha256(f"{seed} {fault.name}".encode()).digest())[:count]
