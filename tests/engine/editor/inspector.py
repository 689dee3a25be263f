"""Reports on the village and its battle, after F6 on the village's scene."""

from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.lands.land_screen import LandScreen
from numerola.rules.terrain import Cell


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    screen = await bot.screen(LandScreen)
    walkable = screen.scene.terrain.walkable(Cell(2, 2))
    print(f"seen: (2, 2) {'can' if walkable else 'cannot'} be walked on")
    for person in screen.scene.people:
        print(f"seen: {person.id} stands at {tuple(person.cell)}")
    await bot.play_until(screen, lambda: screen.battle.battle)
    for unit in screen.battle.battle.units:
        print(f"seen: {unit.kind.id} fights at {tuple(unit.cell)}")
    return "inspector: done"
