"""The light that goes with a pose: a swing's streak, a spell's flash and a Focus's motes."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.actors.layers import Layer, merged, parts, stroke
from numerola.tools.art.actors.skeleton import Joint, Skeleton

_FLASHES = parts(
    """
    ......... ......... ....^....
    ......... ....^.... .^..*..^.
    ......... ....^.... ...^*^...
    ....^.... ...^*^... ..^***^..
    ...^*^... .^^***^^. ^*******^
    ....^.... ...^*^... ..^***^..
    ......... ....^.... ...^*^...
    ......... ....^.... .^..*..^.
    ......... ......... ....^....
    """,
    below=4,
)
_MOTES = parts("""
    ... .^. .*. ...
    .^. ^*^ .^. .^.
    ... .^. .^. ...
""")
# Where each mote rises, from the feet, and the frame on which it sets out.
_MOTE_STARTS = ((-11, 0, 0), (12, -1, 3), (-7, 3, 5), (8, 3, 6), (-13, -8, 3), (14, -9, 1))


def glows(skeleton: Skeleton, reach: int) -> list[Layer]:
    """`reach` is the length of whatever is held."""
    pose = skeleton.pose
    layers = []
    if pose.swung_from is not None:
        layers.append(_streak(skeleton, pose.swung_from, reach))
    if pose.flash:
        layers.append(_FLASHES[pose.flash - 1].at(skeleton.along_grip(reach)))
    if pose.gathering:
        x, y = skeleton.at(Joint.GROUND)
        for across, down, start in _MOTE_STARTS:
            age = (skeleton.beat - start) % 8
            layers.append(_MOTES[age // 2].at((x + across, y + down - 2 * age)))
    return layers


def _streak(skeleton: Skeleton, start: float, reach: int) -> Layer:
    """Draw a crescent that is thickest just behind the blade."""
    spokes = []
    for share in np.linspace(0, 1, 40):
        tilt = start + (skeleton.pose.tilt - 10 - start) * share
        outer = skeleton.along_grip(reach + 1, tilt)
        spokes.append(stroke([skeleton.along_grip(reach + 1 - 5 * share, tilt), outer], 1, "~"))
        spokes.append(stroke([skeleton.along_grip(reach + 1 - 2 * share, tilt), outer], 1, "*"))
    return merged(*spokes[::2], *spokes[1::2])
