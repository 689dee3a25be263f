"""The seven puzzles of Devlandia's quest, drawn afresh for each game."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from numerola.rules.devlandia.locks.cipher import CipherLock, draw_cipher
from numerola.rules.devlandia.locks.circuit import CircuitLock, draw_circuit
from numerola.rules.devlandia.locks.gate import GateLock, draw_gate
from numerola.rules.devlandia.locks.keypad import KeypadLock, draw_keypad
from numerola.rules.devlandia.locks.lamp import LampLock, draw_lamp
from numerola.rules.devlandia.locks.matcher import MatcherLock, draw_matcher
from numerola.rules.devlandia.locks.sandcastle import SandcastleLock, draw_sandcastle


@dataclass(frozen=True)
class Locks:
    gate: GateLock
    circuit: CircuitLock
    cipher: CipherLock
    matcher: MatcherLock
    keypad: KeypadLock
    lamp: LampLock
    sandcastle: SandcastleLock


def draw_locks(rng: Random) -> Locks:
    """Each puzzle can be solved, and none is yet."""
    keypad = draw_keypad(rng)
    return Locks(
        gate=draw_gate(rng),
        circuit=draw_circuit(rng),
        cipher=draw_cipher(rng),
        matcher=draw_matcher(rng, keypad.code),
        keypad=keypad,
        lamp=draw_lamp(rng),
        sandcastle=draw_sandcastle(rng),
    )
