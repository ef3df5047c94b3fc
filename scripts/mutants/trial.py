"""Takes each fault of a sample through the regression and the prover, the cheapest step first."""

from dataclasses import dataclass
from pathlib import Path

from .bench import NO_FAULT, BuildError, Mutant, build_alone, build_together
from .faults import Fault
from .proof import is_proved, scopes_of
from .score import Verdict
from .verilog import Source


class BenchError(Exception):
    pass


@dataclass(frozen=True)
class Result:
    fault: Fault
    verdict: Verdict
    detail: str


class Trial:
    def __init__(self, folder: Path, design: list[Source], sample: list[Fault], seed: int):
        self._folder = folder
        self._design = design
        self._seed = seed
        self._numbers = {fault: number for number, fault in enumerate(sample, NO_FAULT + 1)}
        numbered = {number: fault for fault, number in self._numbers.items()}
        self._library, self._held = build_together(folder / "together", design, numbered)
        verdict, detail = Mutant(self._library, NO_FAULT).regress(seed)
        if verdict is not Verdict.SURVIVED:
            raise BenchError(f"The regression fails with no fault planted: {detail}")

    def judge(self, fault: Fault) -> Result:
        try:
            return Result(fault, *self._verdict(fault, self._mutant(fault)))
        except BuildError as error:
            return Result(fault, Verdict.UNBUILDABLE, str(error).partition("\n")[0])

    def _mutant(self, fault: Fault) -> Mutant:
        number = self._numbers[fault]
        if number in self._held:
            return Mutant(self._library, number)
        return Mutant(build_alone(self._folder / str(number), self._design, fault), NO_FAULT)

    def _verdict(self, fault: Fault, mutant: Mutant) -> tuple[Verdict, str]:
        own_module, *outer_modules = scopes_of(fault, self._design)
        for tests, scopes in (("first", [own_module]), ("*", outer_modules)):
            verdict, detail = mutant.regress(self._seed, tests)
            if verdict is not Verdict.SURVIVED:
                return verdict, detail
            for scope in scopes:
                if is_proved(fault, scope, self._design):
                    return Verdict.PROVED, f"at the pins of {scope.module}"
        return Verdict.SURVIVED, "no difference, and no proof"
