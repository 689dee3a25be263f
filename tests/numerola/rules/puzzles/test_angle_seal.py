import re
from random import Random

import sympy
from solvers import answered, english, every_level, exact_value

from numerola.rules.puzzles import Attempt, give_up
from numerola.rules.puzzles.seals import after_probe, after_unbind, make_seal


def solved(seal):
    label = english(seal.label).replace("\u00a0", " ")
    if found := re.match(r"(\w+) θ = (\S+),", label):
        return sympy.tan(getattr(sympy, "a" + found[1])(exact_value(found[2])))
    length, name, degrees = re.match(r"(?:(\d+) × )?(\w+) (\d+)°", label).groups()
    return int(length or 1) * getattr(sympy, name)(sympy.rad(int(degrees)))


@every_level
def test_both_ways_break_the_seal_with_the_value_on_its_label(level):
    for seed in range(15):
        rng = Random(seed)
        seal = make_seal("angles", level, rng)
        assert after_probe(seal, answered(seal.probing(), solved(seal)), rng) is None
        working = [step.expected for step in seal.unbinding().steps[:-1]]
        assert after_unbind(seal, answered(seal.unbinding(), *working, solved(seal)), rng) is None


@every_level
def test_a_failed_try_changes_the_answer(level):
    for seed in range(15):
        rng = Random(seed)
        seal = make_seal("angles", level, rng)
        for after, puzzle in ((after_probe, seal.probing()), (after_unbind, seal.unbinding())):
            assert solved(after(seal, give_up(Attempt(puzzle)), rng)) != solved(seal)
