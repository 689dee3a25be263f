"""The ginger cat, who sits when it is not walking."""

from __future__ import annotations

from dataclasses import dataclass
from math import cos, sin

from numerola.tools.art.actors import materials
from numerola.tools.art.actors.acting import Facing, Move, in_every_facing
from numerola.tools.art.actors.layers import FEET, Layer, Spot, lit, merged, parts, stroke
from numerola.tools.art.canvas import Picture
from numerola.tools.art.sprite_frames import Animation

_LEGEND = {"f": materials.GINGER, "w": materials.LINEN}
_AWAKE, _CONTENT, _NAPE = parts("""
    .f.......f. .f.......f. .f.......f.
    .ff.....ff. .ff.....ff. .ff.....ff.
    .f+ffFff+f. .f+ffFff+f. .ffffFffff.
    .ffffFfFff. .ffffFfFff. .ffFfFfFff.
    ffff#fff#ff fffffffffff fffFfffFfff
    Ffff#fff#ff Fff##fff##f Fffffffffff
    ffffww=wwff ffffww=wwff fffFFFFfffw
    .fffwwwwwf. .fffwwwwwf. .ffffffffw.
""")
_SITTING = parts(
    """
    ....ffwww. ....fffff.
    ...fffwww. ...fFFFff.
    ..FFffwwf. ..fffffff.
    .fffffwff. .ffFFFFff.
    .FFffFfFf. .ffffffff.
    .ffffFfFf. .ffFFFfff.
    ..fwwwwFww ..ffffffww
    """,
    below=1,
)
_STANDING = parts("""
    ..fFff...... ......fFfff.
    .ffFffFfff.. ..fFffFffff.
    .fffffFffff. .ffFffFffff.
    .fffffffffw. .ffFfffffff.
    ..ffffffwww. .ffffffff...
    .....fffww.. ..ffff......
""")


@dataclass(frozen=True)
class _Pose:
    #: How far the tail curls, in radians for each pixel of its length.
    curl: float
    #: How far one diagonal pair of paws is ahead, or None when sitting.
    stride: int | None = None
    content: bool = False
    washing: int = 0


_SWISH = [_Pose(curl) for curl in (0.16, 0.22, 0.28, 0.22)]
_WASH = [_Pose(0.2, content=True, washing=height) for height in (1, 2, 1, 2, 1, 2, 0, 0)]
_MOVES = {
    "idle": Move(_SWISH * 3 + _WASH, 4, loop=True),
    "walk": Move([_Pose(0.24 + stride / 50, stride) for stride in (2, 0, -2, 0)], 0.44, loop=True),
}


class Cat:
    def animations(self) -> list[Animation]:
        return in_every_facing(_MOVES, _draw)


def _draw(pose: _Pose, facing: Facing, _beat: int) -> Picture:
    layers = _sit(pose, facing) if pose.stride is None else _walk(pose, facing, pose.stride)
    return lit(map(facing.turned, layers), _LEGEND)


def _sit(pose: _Pose, facing: Facing) -> list[Layer]:
    x, y = FEET
    head = _NAPE if facing.away else _CONTENT if pose.content else _AWAKE
    layers = [_tail((x - 3, y - 1), pose.curl), _SITTING[facing.away].at(FEET)]
    layers.append(head.at((x + 1, y - 5 + (pose.washing == 2))))
    if pose.washing:
        paw = stroke([(x + 5, y - 3), (x + 5, y - 4 - pose.washing)], 2, "w")
        layers.insert(0 if facing.away else len(layers), paw)
    return layers


def _walk(pose: _Pose, facing: Facing, stride: int) -> list[Layer]:
    x, y = FEET
    bob = stride == 0
    legs = []
    for along, swing in ((-2, -stride), (4, stride), (-4, stride), (2, -stride)):
        hip = facing.ahead(FEET, along, 4)
        paw = facing.ahead(FEET, along + swing // 2, 1 if swing > 0 else 0)
        legs.append(merged(stroke([hip, paw], 2, "f"), stroke([paw, paw], 2, "w")))
    body = _STANDING[facing.away].at((x, y - 2 - bob))
    tail = _tail(facing.ahead(FEET, -4, 6 + bob), pose.curl)
    if facing.away:
        return [*legs, _NAPE.at((x + 4, y - 7)), body, tail]
    return [tail, *legs, body, _AWAKE.at((x + 4, y - 4))]


def _tail(root: Spot, curl: float) -> Layer:
    x, y = root
    path = [root]
    for distance in range(9):
        x, y = x - cos(distance * curl), y - sin(distance * curl)
        path.append((x, y))
    return merged(stroke(path, 2, "f"), stroke(path[-2:], 2, "w"))


CAT = Cat()
