"""The small pictures that the ambience scenes set adrift."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture, drawn
from numerola.tools.art.palette import FLAME, LEAF, STONE, WHITE

_PUFF = """
    ..aaa...
    .aaaaaa.
    aaaaaaab
    aaaaaabb
    .aaabbb.
    ..bbbb..
"""


def particle_pictures() -> dict[str, Picture]:
    return {
        "smoke": drawn(_PUFF, {"a": WHITE, "b": STONE[3]}),
        "firefly": drawn(".b.\nbab\n.b.", {"a": WHITE, "b": LEAF[5]}),
        "leaf": drawn("aa.\n.ab", {"a": FLAME[1], "b": FLAME[0]}),
    }
