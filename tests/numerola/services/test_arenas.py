import pytest
from boards import after, terrain

from numerola.rules.combat.arena import ArenaError, lay_out
from numerola.rules.combat.commands import EndTurn
from numerola.rules.combat.reducer import start_battle
from numerola.rules.combat.state import Side
from numerola.rules.combat.tactics import next_command
from numerola.rules.isometry import centre
from numerola.rules.journey.progress import Journey, skills_of
from numerola.rules.terrain import Cell
from numerola.services.arenas import read_arenas
from numerola.services.content import load_content
from numerola.services.paths import project_root

CONTENT = load_content()
LAND = CONTENT.lands["numerola"]


@pytest.fixture(scope="module")
def arenas():
    return read_arenas(project_root() / "scenes/lands/numerola/land.tscn", CONTENT.fighters)


def winner(arena, seed, hero_command):
    journey = Journey(seed, frozenset({"flurry", "fireball"}))
    units = arena.line_up([(hero, skills_of(LAND, journey, hero)) for hero in LAND.party])
    state = start_battle(arena.terrain, units, seed).battle
    while not state.winner:
        heroes = state.active.side is Side.HEROES
        state = after(state, hero_command(state) if heroes else next_command(state))
    return state.winner


def test_every_stage_has_an_arena(arenas):
    assert list(arenas) == [stage.id for stage in LAND.stages]


@pytest.mark.parametrize("seed", range(5))
def test_auto_wins_the_forest_clearing(arenas, seed):
    assert winner(arenas["forest"], seed, next_command) is Side.HEROES


def test_doing_nothing_loses_the_forest_clearing(arenas):
    assert winner(arenas["forest"], 1, lambda _: EndTurn()) is Side.FOES


@pytest.mark.parametrize(
    ("cell", "complaint"),
    [(Cell(1, 0), "Blob does not stand on open ground"), (Cell(0, 0), "Blob and Hero stand on")],
)
def test_a_misplaced_enemy_is_named(cell, complaint):
    outline = [centre(Cell(0, 0)), centre(Cell(2, 0))]
    foe = ("Blob", CONTENT.fighters["slime_four"], centre(cell))
    with pytest.raises(ArenaError, match=complaint):
        lay_out(terrain(".#."), outline, [("Hero", centre(Cell(0, 0)))], [foe])
