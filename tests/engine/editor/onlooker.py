"""Says where the game has gone by itself, a few seconds after F6."""

from numerola.bots.running import run_bot
from numerola.nodes.lands.land_screen import LandScreen
from numerola.nodes.motion import wait


def start(session):
    run_bot(session, look(session))


async def look(session):
    await wait(session, 3)
    screen = session.get_tree().current_scene
    seen = [screen.name]
    if isinstance(screen, LandScreen):
        errand = screen.visit.errand
        seen += [screen.area.id, screen.journey.stage, errand and errand.scene_file_path]
    return "seen: " + " ".join(filter(None, seen))
