"""Joins the true circuit and a faulty one, with an alarm that rises if they differ.

They can share flip-flops, which makes a proof far smaller. The alarm then also rises if the two would load one
differently, so sharing hides nothing.
"""

from collections.abc import Callable


class Circuit:
    """Flat BLIF, as ABC writes it. Every flip-flop starts at 0."""

    def __init__(self, blif: str) -> None:
        self.lines = [line.split() for line in blif.replace("\\\n", "").splitlines() if line and line[0] != "#"]
        self.inputs = [net for word, *nets in self.lines if word == ".inputs" for net in nets]
        self.outputs = [net for word, *nets in self.lines if word == ".outputs" for net in nets]
        self.next_states = {nets[1]: nets[0] for word, *nets in self.lines if word == ".latch"}

    def gates(self, rename: Callable[[str], str]) -> list[str]:
        return [
            " ".join([word, *map(rename, rest)] if word == ".names" else [word, *rest])
            for word, *rest in self.lines
            if word == ".names" or word[0] != "."
        ]


def miter(true: Circuit, faulty: Circuit, may_differ: Callable[[str], bool]) -> str:
    shared = [state for state in true.next_states if state in faulty.next_states and not may_differ(state)]
    common = {*true.inputs, *shared}

    def own(net: str) -> str:
        return net if net in common else f"faulty:{net}"

    pairs = [(net, own(net)) for net in true.outputs]
    pairs += [(true.next_states[state], own(faulty.next_states[state])) for state in shared]
    return "\n".join([
        ".model miter",
        f".inputs {' '.join(true.inputs)}",
        ".outputs alarm:0",
        *(f".latch {net} {state} 0" for state, net in true.next_states.items()),
        *(f".latch {own(net)} {own(state)} 0" for state, net in faulty.next_states.items() if state not in common),
        *true.gates(str),
        *faulty.gates(own),
        *(f".names {a} {b} alarm:{n + 1} alarm:{n}\n01- 1\n10- 1\n--1 1" for n, (a, b) in enumerate(pairs)),
        f".names alarm:{len(pairs)}",
        ".end\n",
    ])
