"""What the active unit may do. The reducer, the highlights, enemies, Auto and bots all ask here."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil, inf

from numerola.rules.combat.commands import (
    Command,
    EndTurn,
    Move,
    Refusal,
    UndoMove,
    UseSkill,
)
from numerola.rules.combat.kinds import Skill
from numerola.rules.combat.state import Battle, Unit
from numerola.rules.routes import Routes, find_routes
from numerola.rules.sight import in_sight
from numerola.rules.terrain import Cell, Terrain

FOCUS_AP = 1


@dataclass(frozen=True)
class Walk:
    """A way to a cell, and its price."""

    path: tuple[Cell, ...]
    tiles: int
    ap: int


def routes(battle: Battle, limit: float = inf) -> Routes:
    """Find the active unit's ways. Friends let it pass, and foes do not."""
    blocked = {foe.cell for foe in battle.opponents(battle.active)}
    return find_routes(battle.terrain, [battle.active.cell], blocked, limit)


def walks(battle: Battle) -> dict[Cell, Walk]:
    """Map each free cell that the active unit can afford to walk to."""
    unit = battle.active
    found = routes(battle, unit.spare_tiles + unit.ap * unit.kind.stride)
    taken = {other.cell for other in battle.standing()}
    return {
        cell: Walk(found.path(cell), tiles, _walk_price(unit, tiles))
        for cell, tiles in found.costs.items()
        if cell not in taken
    }


def walk_to(battle: Battle, cell: Cell) -> Walk | Refusal:
    if battle.unit_at(cell):
        return Refusal.OCCUPIED
    if walk := walks(battle).get(cell):
        return walk
    return Refusal.TOO_FEW_POINTS if cell in routes(battle).costs else Refusal.NO_WAY


def price(skill: Skill, focus: bool) -> int:
    return skill.ap + FOCUS_AP * focus


def unready(unit: Unit, skill: Skill, focus: bool = False) -> Refusal | None:
    """Say why `unit` cannot use `skill` now, wherever it aims."""
    if focus and skill.focus is None:
        return Refusal.CANNOT_FOCUS
    if unit.cooldown(skill):
        return Refusal.COOLING_DOWN
    return Refusal.TOO_FEW_POINTS if unit.ap < price(skill, focus) else None


def unreachable(terrain: Terrain, skill: Skill, start: Cell, target: Cell) -> Refusal | None:
    """Say why `skill` cannot get from `start` to `target`, whoever stands there."""
    drop = terrain.height(start) - terrain.height(target)
    radius = skill.range + (skill.ranged and drop > 0)
    # A circle through the cells' middles, widened so that range 1 takes in the diagonals.
    if (start.x - target.x) ** 2 + (start.y - target.y) ** 2 > radius * (radius + 1):
        return Refusal.OUT_OF_RANGE
    if not terrain.walkable(target):
        return Refusal.NO_TARGET
    if not skill.ranged:
        return Refusal.TOO_STEEP if abs(drop) > 1 else None
    return None if in_sight(terrain, start, target) else Refusal.OUT_OF_SIGHT


def refuse_use(battle: Battle, use: UseSkill) -> Refusal | None:
    unit = battle.active
    skill = unit.skill(use.skill)
    if skill is None:
        return Refusal.UNKNOWN_SKILL
    if refusal := unready(unit, skill, use.focus):
        return refusal
    # A blast may be aimed at the ground, but a Focus needs a foe to follow.
    if use.focus or not skill.blast:
        victim = battle.unit_at(use.target)
        if victim is None or victim.side is unit.side:
            return Refusal.NO_TARGET
    return unreachable(battle.terrain, skill, unit.cell, use.target)


def approach(battle: Battle, use: UseSkill) -> Move | None:
    """Find the cheapest move after which `use` is legal, avoiding fire and seeking height."""
    unit = battle.active
    skill = unit.skill(use.skill)
    if skill is None:
        return None
    options = [
        (walk.ap, battle.burning(cell), -battle.terrain.height(cell), walk.tiles, cell)
        for cell, walk in walks(battle).items()
        if walk.ap + price(skill, use.focus) <= unit.ap
        and not unreachable(battle.terrain, skill, cell, use.target)
    ]
    return Move(min(options)[-1]) if options else None


def legal_commands(battle: Battle) -> list[Command]:
    """List all that the active unit may do. A waiting riddle allows only its own release."""
    if battle.winner or battle.riddle:
        return []
    uses = (
        UseSkill(skill.id, cell, focus)
        for skill in battle.active.skills
        for focus in (False, True)
        if not unready(battle.active, skill, focus)
        for cell in battle.terrain.tiles
    )
    return [
        *map(Move, walks(battle)),
        *(use for use in uses if not refuse_use(battle, use)),
        *([UndoMove()] if battle.trail else []),
        EndTurn(),
    ]


def _walk_price(unit: Unit, tiles: int) -> int:
    return ceil(max(0, tiles - unit.spare_tiles) / unit.kind.stride)
