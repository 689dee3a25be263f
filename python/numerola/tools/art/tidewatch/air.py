"""What flies and falls over the coast."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture, drawn, sheet
from numerola.tools.art.palette import NIGHT, STONE, WATER, WHITE

_WINGS_UP = "kw.........wk\n.ww.......ww.\n..www...www..\n...swwwwws...\n.....sws....."
_WINGS_LEVEL = ".............\n..www...www..\nkwwswwwwwswwk\n.....sws.....\n............."
_WINGS_DOWN = ".............\n.............\n...wwwwwww...\n.wws.sws.sww.\nkw.........wk"


def flying_gull() -> Picture:
    legend = {"w": WHITE, "s": STONE[2], "k": NIGHT[1]}
    beat = (_WINGS_UP, _WINGS_LEVEL, _WINGS_DOWN, _WINGS_LEVEL)
    return sheet([[drawn(wings, legend) for wings in beat]])


def raindrop() -> Picture:
    return drawn("..a\n..a\n.a.\n.a.\n.b.\nb..\nb..", {"a": WATER[3], "b": WATER[4]})
