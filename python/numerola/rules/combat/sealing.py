"""A hero's try at a seal. The seal's own maths is in `puzzles/seals.py`."""

from __future__ import annotations

from dataclasses import replace

from numerola.rules.combat.blows import strike
from numerola.rules.combat.events import BlowStruck, SealBroken, SealHeld
from numerola.rules.combat.kinds import SealWork, Skill
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.state import Riddle, Unit
from numerola.rules.puzzles import Attempt, seals

_PUZZLES = {SealWork.PROBE: seals.probe_puzzle, SealWork.UNBIND: seals.unbind_puzzle}
_RESULTS = {SealWork.PROBE: seals.after_probe, SealWork.UNBIND: seals.after_unbind}


def pose_seal(work: Resolution, skill: Skill, owner: Unit) -> None:
    assert skill.seal_work and owner.seal
    puzzle = _PUZZLES[skill.seal_work](owner.seal)
    work.battle = replace(work.battle, riddle=Riddle(skill, (puzzle,), owner.id))


def answer_seal(work: Resolution, riddle: Riddle, attempt: Attempt) -> None:
    """Break the seal, which dazes its owner and lets the skill's damage through, or fail to."""
    skill, owner = riddle.skill, work.battle.unit(riddle.target)
    assert skill.seal_work and owner.seal
    work.battle = replace(work.battle, riddle=None)
    hero = work.battle.active
    work.tell(BlowStruck(hero.id, skill, owner.nearest_to(hero.cell)))
    if seal := _RESULTS[skill.seal_work](owner.seal, attempt, work.puzzle_generator()):
        work.put(replace(owner, seal=seal))
        work.tell(SealHeld(owner.id, seal))
        return
    work.put(replace(owner, seal=None, seals_broken=owner.seals_broken + 1, dazed=True))
    work.tell(SealBroken(owner.id))
    if skill.damage.high:
        strike(work, skill, owner.cell)
