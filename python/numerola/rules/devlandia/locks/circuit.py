"""The signal tower: four switches feed logic gates, and the last gate lights the beacon."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from itertools import product
from random import Random

from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.challenge import Judged
from numerola.rules.text import Message, msg

SWITCHES = 4
_MOST_SOLUTIONS = 2
_SETTINGS = tuple(product((False, True), repeat=SWITCHES))


class Logic(StrEnum):
    AND = "AND"
    OR = "OR"
    XOR = "XOR"
    NOT = "NOT"

    def output(self, inputs: list[bool]) -> bool:
        lit = sum(inputs)
        return {"AND": lit == 2, "OR": lit >= 1, "XOR": lit == 1, "NOT": lit == 0}[self]


LAWS = {
    Logic.AND: msg("{gate} needs both of its inputs lit.", gate="AND"),
    Logic.OR: msg("{gate} needs at least one input lit.", gate="OR"),
    Logic.XOR: msg("{gate} needs exactly one input lit.", gate="XOR"),
    Logic.NOT: msg("{gate} needs its input dark.", gate="NOT"),
}
LEGEND = msg(
    "{both} needs both inputs lit, {either} at least one, and {only} exactly one. "
    "{opposite} gives the opposite of its input.",
    both="AND",
    either="OR",
    only="XOR",
    opposite="NOT",
)
"""Shown before the first try, so that learning the gates costs no heart."""


@dataclass(frozen=True)
class LogicGate:
    logic: Logic
    inputs: tuple[int, ...]
    """Wires are numbered: first the switches', then each gate's output in turn."""


@dataclass(frozen=True)
class CircuitLock:
    gates: tuple[LogicGate, ...]
    switches: tuple[bool, ...]

    def goal(self) -> Message:
        return msg(
            "Set the switches so that power reaches the beacon. The wires light up only when "
            "you try."
        )

    def hint(self) -> Message:
        return msg(
            "Work backwards from the beacon. What must go into the last gate, and what into "
            "those before it?"
        )

    def flip(self, index: int) -> CircuitLock:
        return replace(
            self, switches=tuple(on != (at == index) for at, on in enumerate(self.switches))
        )

    def wires(self) -> list[bool]:
        lit = list(self.switches)
        for gate in self.gates:
            lit.append(gate.logic.output([lit[wire] for wire in gate.inputs]))
        return lit

    def solutions(self) -> list[tuple[bool, ...]]:
        return [each for each in _SETTINGS if replace(self, switches=each).wires()[-1]]

    def culprit(self) -> int | None:
        """The index of a dark gate that keeps the beacon dark, as near the switches as is sure."""
        lit, index = self.wires(), len(self.gates) - 1
        if lit[-1]:
            return None
        while self.gates[index].logic is Logic.AND:
            dark = next(wire for wire in self.gates[index].inputs if not lit[wire])
            if dark < SWITCHES:
                break
            index = dark - SWITCHES
        return index

    def judge(self) -> Judged:
        if (index := self.culprit()) is None:
            return Judged(Verdict.RIGHT, msg("Power runs all the way, and the beacon blazes!"))
        law = LAWS[self.gates[index].logic]
        return Judged(Verdict.WRONG, msg("The power stops at the marked gate. {law}", law=law))

    def missed(self) -> CircuitLock:
        return self


def draw_circuit(rng: Random) -> CircuitLock:
    circuit = rng.choice(_circuits())
    solutions = circuit.solutions()
    far = [
        setting
        for setting in _SETTINGS
        if all(sum(a != b for a, b in zip(setting, each, strict=True)) > 1 for each in solutions)
    ]
    return replace(circuit, switches=rng.choice(far))


@cache
def _circuits() -> list[CircuitLock]:
    """Every circuit that has all four kinds of gate, and that a guess is unlikely to solve."""
    found = []
    for *firsts, joint in product((Logic.AND, Logic.OR, Logic.XOR), repeat=4):
        if not {Logic.OR, Logic.XOR} <= {*firsts, joint}:
            continue
        front = [LogicGate(logic, (at, at + 1)) for at, logic in enumerate(firsts)]
        for middle in (
            (LogicGate(joint, (4, 5)), LogicGate(Logic.NOT, (6,))),
            (LogicGate(Logic.NOT, (4,)), LogicGate(joint, (5, 6))),
        ):
            circuit = CircuitLock((*front, *middle, LogicGate(Logic.AND, (7, 8))), _SETTINGS[0])
            if 1 <= len(circuit.solutions()) <= _MOST_SOLUTIONS:
                found.append(circuit)
    return found
