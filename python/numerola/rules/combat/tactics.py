"""A sensible next command for the active unit. Enemies and Auto both play by it.

It weighs expected damage and never looks at the dice, so it knows no more than the player.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from numerola.rules.combat import reach
from numerola.rules.combat.commands import Command, EndTurn, Move, UseSkill
from numerola.rules.combat.damage import FIRE_DAMAGE
from numerola.rules.combat.forecast import Forecast, forecast
from numerola.rules.combat.kinds import Shape, Skill, Target
from numerola.rules.combat.state import Battle, Side, Unit
from numerola.rules.routes import find_routes
from numerola.rules.terrain import Cell

_FALL_BONUS = 4
"""Bringing a foe down is worth this much damage more."""
_WEAKNESS_WEIGHT = 0.01
"""Between equal blows, the foe with fewer hit points is chosen."""
_HEALING_WEIGHTS = {Side.HEROES: 0.6, Side.FOES: 1.5}
"""Auto would rather end a battle than draw it out, while an enemy healer lives to heal."""
_CAUTION = 0.4
"""What a point of shield, or of recoil avoided, is worth."""
_MARK_SHARE, _MOST_MARKED = 0.25, 28
_TAUNT_WORTH = 3
_POINT_WORTH = 0.4
_TILE_WORTH = 0.001
_STAY = reach.Walk((), 0, 0)

_Stand: TypeAlias = tuple[float, Cell]
"""What it is worth to stand on a cell, apart from the blow."""


class _Option(NamedTuple):
    worth: float
    stand: Cell
    use: UseSkill


def next_command(battle: Battle) -> Command:
    """Act as well as the action points allow, moving first if need be, or else close in."""
    unit = battle.active
    walks = {unit.cell: _STAY, **reach.walks(battle, with_paths=False)}
    jumps = _jumps(battle, walks)
    ways = walks | {cell: reach.Walk((cell,), 0, skill.ap) for cell, skill in jumps.items()}
    best = max(_uses(battle, ways), key=lambda option: option.worth, default=None)
    if best and best.stand in jumps:
        return UseSkill(jumps[best.stand].id, best.stand)
    stand = best.stand if best else _waiting_place(battle, walks)
    if stand != unit.cell:
        return Move(stand)
    return best.use if best else EndTurn()


def blow_worth(hits: Iterable[Forecast]) -> float:
    """Value what a skill would do, in hit points."""
    return sum(
        hit.expected * (1 + _WEAKNESS_WEIGHT / hit.unit.hp)
        + _FALL_BONUS * hit.surely_falls
        + _HEALING_WEIGHTS[hit.unit.side] * hit.healing
        + _CAUTION * (hit.shield - hit.recoil)
        + _MARK_SHARE * min(hit.unit.hp, _MOST_MARKED) * (hit.marks and not hit.unit.marked)
        + _TAUNT_WORTH * (hit.taunts and hit.unit.hp > hit.unit.missing_hp)
        for hit in hits
    )


def _jumps(battle: Battle, walks: dict[Cell, reach.Walk]) -> dict[Cell, Skill]:
    """Find the cells that are cheaper to jump to than to walk to."""
    unit = battle.active
    return {
        cell: skill
        for skill in unit.skills
        if skill.target is Target.FREE_TILE and not reach.unready(unit, skill)
        for cell in filter(battle.is_free, battle.terrain.tiles)
        if (cell not in walks or walks[cell].ap > skill.ap)
        and not reach.cannot_hit(battle, skill, unit.cell, cell)
    }


def _uses(battle: Battle, walks: dict[Cell, reach.Walk]) -> Iterator[_Option]:
    """Yield the best place from which to use each ready skill on each worthwhile target."""
    unit = battle.active
    burning = {fire.cell for fire in battle.fires}
    prices = {(walk.ap, walk.tiles) for walk in walks.values()}
    for skill in unit.skills:
        if reach.unready(unit, skill) or skill.target in (Target.FREE_TILE, Target.SEAL):
            continue
        # What a stand is worth apart from the blow depends only on the skill, so sort by it once.
        left_over = {price: _afterwards(unit, skill, *price) for price in prices}
        stands = sorted(
            (
                (left_over[walk.ap, walk.tiles] - FIRE_DAMAGE * (cell in burning), cell)
                for cell, walk in walks.items()
                if walk.ap + skill.ap <= unit.ap
            ),
            reverse=True,
        )
        if skill.target is Target.SELF:
            near = {cell for foe in _quarry(battle) for cell in foe.square(2)}
            for bonus, cell in (stand for stand in stands if stand[1] in near):
                if (worth := blow_worth(forecast(battle, skill, cell, cell))) > 0:
                    yield _Option(worth + bonus, cell, UseSkill(skill.id, cell))
        else:
            levels = defaultdict(list)
            for stand in stands:
                levels[battle.terrain.height(stand[1])].append(stand)
            # Many aims catch the same fighters. The later ones need only try the better stands.
            untried: dict[Hashable, list[list[_Stand]]] = {}
            for aim, catch in _aims(battle, skill).items():
                if catch not in untried:
                    untried[catch] = [*levels.values()]
                yield from _shots(battle, skill, aim, untried[catch])


def _shots(
    battle: Battle, skill: Skill, aim: Cell, levels: list[list[_Stand]]
) -> Iterator[_Option]:
    """Try the best stand at each height, since little else about a stand changes the blow.

    Only the stands that are better than those tried are left in `levels`.
    """
    unit = battle.active
    fitting = []
    for level, stands in enumerate(levels):
        if stands and (found := _first_to_fit(battle, skill, aim, stands)):
            fitting.append(found)
            levels[level] = [stand for stand in stands if stand[0] > found[0]]
    for bonus, cell in sorted(fitting, reverse=True):
        hits = forecast(battle, skill, cell, aim)
        harmless = skill.target is Target.FRIEND or all(h.unit.side is not unit.side for h in hits)
        if harmless and (worth := blow_worth(hits)) > 0:
            yield _Option(worth + bonus, cell, UseSkill(skill.id, aim))


def _first_to_fit(battle: Battle, skill: Skill, aim: Cell, stands: list[_Stand]) -> _Stand | None:
    most, (aim_x, aim_y) = reach.furthest_stand(battle, skill, aim), aim
    # A skill that is aimed at its user's own tile is used there, and any other from outside it.
    least, most = (0, 0) if aim == battle.active.cell else (skill.blast + 1, most)
    for stand in stands:
        x, y = cell = stand[1]
        across, down = abs(x - aim_x), abs(y - aim_y)
        near = across <= most and down <= most and (across >= least or down >= least)
        if near and not reach.cannot_hit(battle, skill, cell, aim):
            return stand
    return None


def _aims(battle: Battle, skill: Skill) -> dict[Cell, Hashable]:
    """Map each cell that `skill` might be worth aiming at to whom or what it would catch."""
    unit = battle.active
    friends = battle.standing(unit.side)
    if skill.target is Target.FRIEND:
        return {it.cell: it.cell for it in friends if it.missing_hp and not it.seal}
    if skill.shape is not Shape.SQUARE:
        return {cell: cell for cell in _quarry(battle)}
    spared = [friend.cell for friend in friends if friend.id != unit.id]
    near = {aim for foe in _quarry(battle) for aim in foe.square(skill.blast)} - {unit.cell}
    caught = defaultdict(set)
    for cell, other in battle.occupants.items():
        if other is not unit:
            for aim in cell.square(skill.blast):
                caught[aim].add(other.id)
    aims = sorted(near.difference(*(cell.square(skill.blast) for cell in spared)))
    return {aim: frozenset(caught[aim]) for aim in aims}


def _quarry(battle: Battle) -> list[Cell]:
    """Find the foes to go after: all of them, unless one is taunting."""
    foes = battle.opponents(battle.active)
    return [foe.cell for foe in foes if foe.taunting] or [foe.cell for foe in foes]


def _afterwards(unit: Unit, skill: Skill, walk_ap: int, tiles: int) -> float:
    """Value the action points that a walk and a skill leave over."""
    basic = unit.skills[0]
    attacks, points = divmod(unit.ap - walk_ap - skill.ap, basic.ap)
    return attacks * basic.damage.mean + points * _POINT_WORTH - tiles * _TILE_WORTH


def _waiting_place(battle: Battle, walks: dict[Cell, reach.Walk]) -> Cell:
    """With no attack to make, get out of the fire and as near as can be to a place to make one."""
    unit = battle.active
    if len(walks) == 1:
        return unit.cell
    terrain = battle.terrain.for_size(unit.kind.size)
    foes = _quarry(battle)
    others = {cell for cell, other in battle.occupants.items() if other.id != unit.id}
    basic = unit.skills[0]
    in_place = any(not reach.cannot_hit(battle, basic, unit.cell, foe) for foe in foes)
    if in_place and not battle.burning(unit.cell):
        return unit.cell
    posts = {
        cell
        for foe in foes
        for cell in reach.stands_near(battle, basic, foe)
        if terrain.walkable(cell)
        and cell not in others
        and not reach.cannot_hit(battle, basic, cell, foe)
    }
    blocked = [foe.cell for foe in battle.opponents(unit)]
    remaining = find_routes(terrain, posts or foes, blocked).costs
    burning = {fire.cell for fire in battle.fires}
    far = len(terrain.tiles)
    return min(
        walks, key=lambda cell: (cell in burning, remaining.get(cell, far), walks[cell].tiles)
    )
