"""The 24×24 icons, trimmed and outlined alike."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture, outlined
from numerola.tools.art.interface.chancewood_icons import CHANCEWOOD_ICONS
from numerola.tools.art.interface.command_icons import COMMANDS
from numerola.tools.art.interface.eigenvale_icons import EIGENVALE_ICONS
from numerola.tools.art.interface.foe_icons import ATTACKS
from numerola.tools.art.interface.icon_square import AREA
from numerola.tools.art.interface.shapes import rim
from numerola.tools.art.interface.skill_icons import SKILLS
from numerola.tools.art.interface.thing_icons import THINGS
from numerola.tools.art.interface.tidewatch_icons import TIDEWATCH_ICONS


def large_icons() -> dict[str, Picture]:
    pictures = {}
    for name, draw in (
        SKILLS | CHANCEWOOD_ICONS | ATTACKS | COMMANDS | THINGS | EIGENVALE_ICONS | TIDEWATCH_ICONS
    ).items():
        picture = AREA.blank()
        draw(picture)
        picture[rim(AREA.rounded(0))] = 0  # The outline needs the outermost pixels.
        pictures[name] = outlined(picture)
    return pictures
