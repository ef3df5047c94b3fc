"""Splits the SystemVerilog of rtl/ into tokens, and finds the places that hold behaviour."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

LITERAL = r"\d+'[bdh][0-9a-fA-F_?]+|'[01]|\d+"
TOKEN = re.compile(rf"//.*|{LITERAL}|[A-Za-z_$]\w*(?:::\w+)?|&&|\|\||[=!<>]=|<<|>>|~\^|[+-]:|\+\+|--|\S")
OPENERS = ("(", "[", "{")
CLOSERS = (")", "]", "}")


class Form(Enum):
    ASSIGNMENT = auto()  # in a process or a function
    IF = auto()
    CASE_OR_LOOP = auto()
    CONTINUOUS = auto()  # assign
    NAMED_VALUE = auto()  # localparam logic
    CONNECTION = auto()  # to a port
    CONSTANT = auto()  # needed before the design runs: an enum, a localparam int, a power-on value


@dataclass(frozen=True)
class Site:
    """Its ranges count tokens."""

    form: Form
    whole: range  # the statement, with those inside it
    own: range  # the expression, or for an assignment both sides
    lead: range = range(0)  # "assign", or "localparam" and a type


class Source:
    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self._matches = [match for match in TOKEN.finditer(text) if not match[0].startswith("//")]
        self.tokens = [match[0] for match in self._matches]
        self.sites: list[Site] = []
        self.is_package = self.tokens[0] == "package"
        self.module = self.tokens[1]
        self.has_width = "PixelsPerClock" in self.tokens
        self.instantiates: set[str] = set()
        at = 0
        while at < len(self.tokens):
            at = self._item(at)

    def span(self, tokens: range) -> tuple[int, int]:
        """In characters."""
        return self._matches[tokens[0]].start(), self._matches[tokens[-1]].end()

    def find(self, at: int, *wanted: str) -> int:
        """The next of these tokens that is outside any bracket opened on the way."""
        depth = 0
        while depth > 0 or self.tokens[at] not in wanted:
            depth += (self.tokens[at] in OPENERS) - (self.tokens[at] in CLOSERS)
            at += 1
        return at

    def _inside(self, opener: int) -> range:
        return range(opener + 1, self.find(opener + 1, *CLOSERS))

    # Each of these takes the index of a first token, and gives the one after the last.

    def _item(self, at: int) -> int:
        word = self.tokens[at]
        if word in ("endmodule", "endpackage"):
            return at + 1
        if word == "always_comb":
            return self._statement(at + 1)
        if word == "always_ff":
            return self._statement(self._inside(at + 2).stop + 1)
        end = self.find(at, ";")
        if word == "function":
            return self._statements(end + 1, "endfunction")
        if word == "assign":
            self.sites.append(Site(Form.CONTINUOUS, range(at + 1, end + 1), range(at + 1, end), range(at, at + 1)))
        elif word == "typedef":
            self.sites.append(Site(Form.CONSTANT, range(at, end + 1), self._inside(self.find(at, "{"))))
        elif word in ("localparam", "logic"):
            self._declaration(at, end)
        elif word not in ("module", "package"):
            self._instance(at, end)
        return end + 1

    def _declaration(self, at: int, end: int) -> None:
        equals = self.find(at, "=", ";")
        value = range(equals + 1, end)
        if self.tokens[at:at + 2] == ["localparam", "logic"]:
            self.sites.append(Site(Form.NAMED_VALUE, range(equals - 1, end + 1), value, range(at, equals - 1)))
        elif value:
            self.sites.append(Site(Form.CONSTANT, range(at, end + 1), value))

    def _instance(self, at: int, end: int) -> None:
        if self.tokens[at + 1] != "#" and self.tokens[at + 2] != "(":
            raise ValueError(f"{self.name}: cannot plant faults in '{' '.join(self.tokens[at:at + 3])} ...'")
        self.instantiates.add(self.tokens[at])
        parameters = self._inside(at + 2) if self.tokens[at + 1] == "#" else range(0)
        for dot in range(at, end - 2):
            if self.tokens[dot] == "." and self.tokens[dot + 2] == "(":
                value = self._inside(dot + 2)
                self.sites.append(Site(Form.CONSTANT if dot in parameters else Form.CONNECTION, value, value))

    def _statements(self, at: int, closer: str) -> int:
        while self.tokens[at] != closer:
            at = self._statement(at)
        return at + 1

    def _statement(self, at: int) -> int:
        word = self.tokens[at]
        if word == "begin":
            return self._statements(at + (3 if self.tokens[at + 1] == ":" else 1), "end")
        if word in ("case", "casez"):
            return self._case(at)
        if word in ("if", "for"):
            head = self._inside(at + 1)
            end = self._statement(head.stop + 1)
            if word == "if" and self.tokens[end] == "else":
                end = self._statement(end + 1)
            self.sites.append(Site(Form.IF if word == "if" else Form.CASE_OR_LOOP, range(at, end), head))
            return end
        end = self.find(at, ";")
        if word not in ("logic", ";"):
            self.sites.append(Site(Form.ASSIGNMENT, range(at, end + 1), range(at, end)))
        return end + 1

    def _case(self, at: int) -> int:
        heads = [self._inside(at + 1)]
        end = heads[0].stop + 1
        while self.tokens[end] != "endcase":
            heads.append(range(end, self.find(end, ":")))
            end = self._statement(heads[-1].stop + 1)
        self.sites += [Site(Form.CASE_OR_LOOP, range(at, end + 1), head) for head in heads]
        return end + 1


def on_one_line(text: str) -> str:
    return " ".join(re.sub("//.*", "", text).split())


def inside(top: Source, sources: list[Source]) -> list[Source]:
    """A module, and all that are inside it, each after the one that holds it."""
    modules = [top]
    for module in modules:
        modules += [source for source in sources if source.module in module.instantiates and source not in modules]
    return modules


def read_design(folder: Path, top: str) -> list[Source]:
    """The packages, and then the top module with all that are inside it."""
    sources = [Source(path.name, path.read_text()) for path in sorted(folder.glob("*.sv"))]
    top_module = next(source for source in sources if source.module == top)
    return [source for source in sources if source.is_package] + inside(top_module, sources)
