"""Tiny battles for tests, drawn as text."""

from dataclasses import replace
from fractions import Fraction

from numerola.rules.combat.commands import Refusal
from numerola.rules.combat.kinds import Delivery, Fighter, Focus, FocusStyle, Look, Skill, Span
from numerola.rules.combat.reducer import apply, start_battle
from numerola.rules.combat.state import Side, Unit
from numerola.rules.puzzles import Grade
from numerola.rules.terrain import Cell, Terrain, Tile
from numerola.rules.text import Message


def skill(name, ap, damage, **more):
    look = Look(name, Delivery.LUNGE, name, name)
    span = damage if isinstance(damage, Span) else Span(damage, damage)
    return Skill(name, Message(name), Message(name), ap, look, span, **more)


SWORD = skill("sword", 2, 8)
BOW = skill("bow", 2, 8, range=3)
FLURRY = skill("flurry", 3, 5, hits=2, cooldown=2, focus=Focus(FocusStyle.QUICK, ("times_tables",)))
FIREBALL = skill(
    "fireball", 3, 10, range=6, blast=1, fire_rounds=2, focus=Focus(FocusStyle.AREA, ("area",))
)
RIGHT = Grade(True, Fraction(1), None)
WRONG = Grade(False, Fraction(0), None)


def terrain(ground):
    """A digit is a height, `#` a boulder, `~` water, and anything else flat ground."""
    special = {"#": Tile(0, walkable=False, blocks_sight=True), "~": Tile(0, walkable=False)}
    return Terrain(
        {
            Cell(x, y): special.get(mark) or Tile(int(mark) if mark.isdigit() else 0)
            for y, row in enumerate(ground.split())
            for x, mark in enumerate(row)
        }
    )


def battle(board, heights=None, seed=1, **kinds):
    """Capitals are heroes, who act before the foes. `A={...}` changes a fighter's kind."""
    units = []
    for y, row in enumerate(board.split()):
        for x, name in enumerate(row):
            if name.isalpha():
                kind = Fighter(name, Message(name), Message(name), 40, 200 - ord(name), (SWORD,))
                kind = replace(kind, **kinds.get(name, {}))
                side = Side.HEROES if name.isupper() else Side.FOES
                units.append(Unit.fresh(name, kind, side, Cell(x, y)))
    return start_battle(terrain(heights or board), units, seed).battle


def after(state, *commands):
    for command in commands:
        outcome = apply(state, command)
        assert not isinstance(outcome, Refusal), f"{command}: {outcome}"
        state = outcome.battle
    return state


def health(state):
    return {unit.id: unit.hp for unit in state.units}
