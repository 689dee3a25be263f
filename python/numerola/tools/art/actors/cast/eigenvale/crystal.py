"""What Eigenvale's enemies share: crystal, ice, and ways to hover and to fall apart."""

from numerola.tools.art.actors.acting import Move
from numerola.tools.art.actors.clay import Clay, Surface
from numerola.tools.art.actors.materials import Material
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import INK, VIOLET, WATER, WHITE
from numerola.tools.art.voxel import Triple

ICE = Material(WATER[0], WATER[2], WATER[3], WATER[4], WHITE)
DEEP_ICE = Material(INK, WATER[1], WATER[2], WATER[3], WATER[4])
AMETHYST = Material(INK, VIOLET[1], VIOLET[2], VIOLET[3], WHITE)

_HEIGHTS = (0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 1, 1)

HOVER = Move(
    [
        Wobble(jump=up, mood=Mood.BLINK if beat == 9 else Mood.CALM)
        for beat, up in enumerate(_HEIGHTS)
    ],
    1.4,
    loop=True,
)
GLIDE = Move([Wobble(lean=2, jump=up) for up in _HEIGHTS[::2]], 0.5, loop=True)
COLLAPSE = Move(
    [Wobble(1.04, mood=Mood.OUCH)]
    + [Wobble(height, mood=Mood.DAZED) for height in (1, 0.85, 0.65, 0.45, 0.36, 0.4)],
    0.6,
)


def gem(clay: Clay, centre: Triple, radii: Triple, material: Material) -> Surface:
    """Add an octahedron, which is a block that is all bevel."""
    return clay.block(centre, radii, material, bevel=0.8)
