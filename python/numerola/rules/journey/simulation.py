"""Plays a stage's battle many times without the engine, to measure how hard it is."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from statistics import median

from numerola.rules.combat.arena import Arena
from numerola.rules.combat.commands import AnswerSeal, Command, Refusal, ReleaseFocus
from numerola.rules.combat.kinds import Item
from numerola.rules.combat.reducer import apply
from numerola.rules.combat.scholar import studied_commands
from numerola.rules.combat.state import Battle, Side
from numerola.rules.combat.tactics import next_command
from numerola.rules.journey.attunement import after_battle
from numerola.rules.journey.fighting import begin_battle
from numerola.rules.journey.progress import Journey, skills_of
from numerola.rules.journey.shortcuts import journey_to
from numerola.rules.journey.story import Land, Stage
from numerola.rules.puzzles import Attempt, Puzzle, give_up, submit

ACCURACY = 0.7
_STALEMATE_ROUNDS = 30


@dataclass(frozen=True)
class Figures:
    battle: str
    boss: bool
    auto_win: float
    focus_win: float
    rounds: float
    """The median, with Focus."""


def simulate(
    land: Land, stage: Stage, arena: Arena, items: Collection[Item], seeds: Collection[int]
) -> Figures:
    """Fight with the skills that the story has taught by then, and the items of a new journey."""
    on_auto, studied = [], []
    for seed in seeds:
        journey = journey_to(land, stage.id, seed)
        _, start = begin_battle(land, journey, stage, arena, items)
        studied.append(play_out(start.battle, Random(seed)))
        _, start = begin_battle(land, _without_maths(land, journey, stage), stage, arena, items)
        on_auto.append(play_out(start.battle, None))
    return Figures(
        stage.id,
        stage == land.stages[-1],
        _win_rate(on_auto),
        _win_rate(studied),
        median(battle.round for battle in studied),
    )


def play_out(battle: Battle, pupil: Random | None) -> Battle:
    """Play on Auto, or with the maths if a `pupil` is there to decide what is right."""
    while not battle.winner and battle.round <= _STALEMATE_ROUNDS:
        for command in _decide(battle, pupil):
            outcome = apply(battle, command)
            assert not isinstance(outcome, Refusal), f"{command} was chosen, but {outcome}"
            battle = outcome.battle
    return battle


def _without_maths(land: Land, journey: Journey, stage: Stage) -> Journey:
    """Fade the skills as they would be had every earlier battle been played on Auto too."""
    for earlier in land.stages[: land.stages.index(stage)]:
        then = journey_to(land, earlier.id, journey.seed)
        skills = (skill for hero in land.party for skill in skills_of(land, then, hero))
        journey = after_battle(journey, skills, focused=())
    return journey


def _decide(battle: Battle, pupil: Random | None) -> tuple[Command, ...]:
    if pupil is None or battle.active.side is Side.FOES:
        return (next_command(battle),)
    if battle.riddle is None:
        return studied_commands(battle)
    attempts = [_attempt(puzzle, pupil.random() < ACCURACY) for puzzle in battle.riddle.puzzles]
    if battle.active.charge:
        return (ReleaseFocus(tuple(attempt.grade for attempt in attempts)),)
    return (AnswerSeal(attempts[0]),)


def _attempt(puzzle: Puzzle, right: bool) -> Attempt:
    """Answer every step, or else earn nothing at all."""
    attempt = Attempt(puzzle)
    while right and (step := attempt.step):
        attempt, _ = submit(attempt, step.shown("en"), "en")
    return give_up(attempt)


def _win_rate(battles: list[Battle]) -> float:
    return sum(battle.winner is Side.HEROES for battle in battles) / len(battles)
