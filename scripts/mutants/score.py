"""Adds up the verdicts, and says whether they are good enough."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from math import comb

TARGET = Fraction(97, 100)
FALSE_ALARMS = Fraction(1, 1000)


class Verdict(Enum):
    CAUGHT = "caught"
    SURVIVED = "survived"
    TIMED_OUT = "timed out"
    CRASHED = "crashed"
    PROVED = "equivalent by proof"
    UNBUILDABLE = "unbuildable"


class Score:
    def __init__(self, verdicts: Iterable[Verdict]) -> None:
        self.counts = Counter(verdicts)
        self.caught = self.counts[Verdict.CAUGHT]
        self.missed = sum(self.counts[verdict] for verdict in (Verdict.SURVIVED, Verdict.TIMED_OUT, Verdict.CRASHED))
        self.counted = self.caught + self.missed

    def meets_target(self) -> bool:
        return self.counted > 0 and self.caught >= TARGET * self.counted

    def could_be_chance(self) -> bool:
        """Whether a regression that is just on target would miss this many in one sample of a thousand, or more."""
        fewer_misses = sum(
            comb(self.counted, misses) * (1 - TARGET) ** misses * TARGET ** (self.counted - misses)
            for misses in range(self.missed)
        )
        return 1 - fewer_misses >= FALSE_ALARMS

    def __str__(self) -> str:
        # Rounded down, so that a miss never reads as the target.
        share = f" ({1000 * self.caught // self.counted / 10}%)" if self.counted else ""
        return f"{self.caught} of {self.counted} caught{share}"
