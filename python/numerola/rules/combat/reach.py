"""What the active unit may do. The reducer, the highlights, enemies, Auto and bots all ask here."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, inf

from numerola.rules.combat.commands import (
    Command,
    EndTurn,
    Move,
    Refusal,
    UndoMove,
    UseItem,
    UseSkill,
)
from numerola.rules.combat.kinds import Skill, Target
from numerola.rules.combat.state import Battle, Unit
from numerola.rules.isometry import overlapping_on_screen
from numerola.rules.routes import Routes, routes_from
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
    unit = battle.active
    blocked = _overlapping(unit, battle.opponents(unit))
    return routes_from(battle.terrain.for_size(unit.kind.size), unit.cell, blocked, limit)


def walks(battle: Battle, with_paths: bool = True) -> dict[Cell, Walk]:
    """Map each free cell that the active unit can afford to walk to. Planning needs no paths."""
    unit = battle.active
    found = _affordable_routes(battle)
    taken = _overlapping(unit, [other for other in battle.standing() if other.id != unit.id])
    pathless = {
        tiles: Walk((), tiles, _walk_price(unit, tiles)) for tiles in {*found.costs.values()}
    }
    ends = {cell: pathless[n] for cell, n in found.costs.items() if n and cell not in taken}
    if with_paths:
        return {cell: Walk(found.path(cell), it.tiles, it.ap) for cell, it in ends.items()}
    return ends


def walk_to(battle: Battle, cell: Cell) -> Walk | Refusal:
    if walk := walks(battle, with_paths=False).get(cell):
        return Walk(_affordable_routes(battle).path(cell), walk.tiles, walk.ap)
    if battle.unit_at(cell):
        return Refusal.OCCUPIED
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
    seen = skill.target is Target.FREE_TILE or in_sight(terrain, start, target)
    return None if seen else Refusal.OUT_OF_SIGHT


def cannot_hit(battle: Battle, skill: Skill, stand: Cell, target: Cell) -> Refusal | None:
    """Say why the active unit would miss `target` from `stand`. The large meet at nearest tiles."""
    if not skill.blast and (victim := battle.unit_at(target)):
        target = victim.nearest_to(stand)
    start = stand.nearest_in_block(battle.active.kind.size, target)
    return unreachable(battle.terrain, skill, start, target)


def stands_near(battle: Battle, skill: Skill, target: Cell) -> frozenset[Cell]:
    """Narrow down, cheaply, the cells from which the active unit might hit `target`."""
    return frozenset(target.square(furthest_stand(battle, skill, target)))


def furthest_stand(battle: Battle, skill: Skill, target: Cell) -> int:
    """Bound the rows and columns between `target` and any cell from which it could be hit."""
    victim = battle.unit_at(target)
    bulk = max(battle.active.kind.size, victim.kind.size if victim else 1) - 1
    return skill.range + skill.ranged + 2 * bulk


def misaimed(battle: Battle, skill: Skill, target: Cell, focus: bool) -> Refusal | None:
    """Say why what is at `target` is the wrong thing for `skill`, however near it is."""
    victim = battle.unit_at(target)
    foe = victim if victim and victim.side is not battle.active.side else None
    if skill.target is Target.FRIEND:
        if victim is None or foe:
            return Refusal.NO_FRIEND
        return None if victim.missing_hp or skill.shields else Refusal.UNHURT
    if skill.target is Target.SELF:
        return None if victim is battle.active else Refusal.NO_FRIEND
    if skill.target is Target.SEAL:
        return None if foe and foe.seal else Refusal.NO_SEAL
    # A blast or a jump may be aimed at the ground, but a Focus needs a foe to follow.
    if skill.target is Target.FREE_TILE and not focus:
        return None if battle.is_free(target) else Refusal.NO_FREE_TILE
    if foe and foe.seal and not (skill.seal_work or (skill.blast and not focus)):
        return Refusal.SEALED
    return None if foe or (skill.blast and not focus) else Refusal.NO_TARGET


def refuse_use(battle: Battle, use: UseSkill) -> Refusal | None:
    unit = battle.active
    skill = unit.skill(use.skill)
    if skill is None:
        return Refusal.UNKNOWN_SKILL
    return (
        unready(unit, skill, use.focus)
        or misaimed(battle, skill, use.target, use.focus)
        or cannot_hit(battle, skill, unit.cell, use.target)
    )


def refuse_item(battle: Battle, use: UseItem) -> Refusal | None:
    unit = battle.active
    item = next((item for item, left in battle.bag if item.id == use.item and left), None)
    if item is None:
        return Refusal.NONE_LEFT
    if unit.ap < item.ap:
        return Refusal.TOO_FEW_POINTS
    if item.heals and not unit.missing_hp:
        return Refusal.UNHURT
    full = item.grants_ap and unit.ap - item.ap + item.grants_ap > unit.kind.ap_limit
    return Refusal.FULL_OF_POINTS if full else None


def approach(battle: Battle, use: UseSkill) -> Move | None:
    """Find the cheapest move after which `use` is legal, avoiding fire and seeking height.

    Of two such tiles, it avoids the one on which the hero would hide someone, or be hidden.
    """
    unit = battle.active
    skill = unit.skill(use.skill)
    if skill is None:
        return None
    others = (other.cell for other in battle.standing() if other.id != unit.id)
    crowded = {cell for other in others for cell in overlapping_on_screen(other)}
    terrain = battle.terrain
    options = [
        (walk.ap, battle.burning(cell), -terrain.height(cell), cell in crowded, walk.tiles, cell)
        for cell, walk in walks(battle, with_paths=False).items()
        if walk.ap + price(skill, use.focus) <= unit.ap
        and cell != use.target
        and not cannot_hit(battle, skill, cell, use.target)
    ]
    return Move(min(options)[-1]) if options else None


def legal_commands(battle: Battle) -> list[Command]:
    """List all that the active unit may do. A waiting riddle allows only its own answer."""
    if battle.winner or battle.riddle:
        return []
    uses = (
        UseSkill(skill.id, cell, focus)
        for skill in battle.active.skills
        for focus in (False, True)
        if not unready(battle.active, skill, focus)
        for cell in battle.terrain.tiles
    )
    drinks = (UseItem(item.id) for item, _ in battle.bag)
    return [
        *map(Move, walks(battle)),
        *(drink for drink in drinks if not refuse_item(battle, drink)),
        *(use for use in uses if not refuse_use(battle, use)),
        *([UndoMove()] if battle.trail else []),
        EndTurn(),
    ]


def _affordable_routes(battle: Battle) -> Routes:
    unit = battle.active
    return routes(battle, unit.spare_tiles + unit.ap * unit.kind.stride)


def _overlapping(unit: Unit, others: Iterable[Unit]) -> set[Cell]:
    """Find the cells at which `unit` would share a tile with one of the `others`."""
    back = 1 - unit.kind.size
    taken = {cell for other in others for cell in other.cells}
    if not back:
        return taken
    return {near for cell in taken for near in cell.shifted(back, back).block(unit.kind.size)}


def _walk_price(unit: Unit, tiles: int) -> int:
    return ceil(max(0, tiles - unit.spare_tiles) / unit.kind.stride)
