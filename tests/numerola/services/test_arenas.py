import pytest
from boards import after, terrain

from numerola.rules.combat.arena import ArenaError, lay_out
from numerola.rules.combat.commands import EndTurn
from numerola.rules.combat.reducer import start_battle
from numerola.rules.combat.state import Side
from numerola.rules.combat.tactics import next_command
from numerola.rules.isometry import centre
from numerola.rules.terrain import Cell
from numerola.services.arenas import land_arenas
from numerola.services.content import load_content

CONTENT = load_content()
LAND = CONTENT.lands["numerola"]


@pytest.fixture(scope="module")
def arenas():
    return land_arenas(LAND, CONTENT.fighters)


def test_every_stage_has_an_arena(arenas):
    assert list(arenas) == [stage.id for stage in LAND.stages]


@pytest.mark.parametrize("stage", [stage.id for stage in LAND.stages])
def test_the_enemies_reach_heroes_who_do_nothing(arenas, stage):
    state = start_battle(arenas[stage].terrain, arenas[stage].line_up(LAND.party), 1).battle
    while not state.winner and state.round < 20:
        state = after(state, EndTurn() if state.active.side is Side.HEROES else next_command(state))
    assert state.winner is Side.FOES


@pytest.mark.parametrize(
    ("cell", "complaint"),
    [(Cell(1, 0), "Blob does not stand on open ground"), (Cell(0, 0), "Blob and Hero stand on")],
)
def test_a_misplaced_enemy_is_named(cell, complaint):
    outline = [centre(Cell(0, 0)), centre(Cell(2, 0))]
    foe = ("Blob", CONTENT.fighters["slime_four"], centre(cell))
    with pytest.raises(ArenaError, match=complaint):
        lay_out(terrain(".#."), outline, [("Hero", centre(Cell(0, 0)))], [foe])
