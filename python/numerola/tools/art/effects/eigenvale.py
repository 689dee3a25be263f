"""Eigenvale's missiles and impacts: arrows, crystal, frost, and small diagrams that hit hard."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import cos, pi, sin, tau

from numerola.tools.art.canvas import Picture
from numerola.tools.art.effects.motion import eased, shards, twinkle
from numerola.tools.art.effects.playing import Frame, played
from numerola.tools.art.interface.chance_pieces import piece
from numerola.tools.art.interface.shapes import Area, Point, faded, glow, rim
from numerola.tools.art.interface.vector_pieces import (
    AMETHYST,
    ICY,
    arrow,
    brackets,
    eigenvalue,
    flake,
    matrix,
    shard,
    vector,
)
from numerola.tools.art.palette import FLAME, RED, ROSE, STONE, TEAL, VIOLET, WATER, WHITE, Colour
from numerola.tools.art.sprite_frames import Animation

_MISSILE, _IMPACT, _TALL = Area(24, 24), Area(64, 64), Area(48, 80)
_MIDDLE = (12, 12)


def eigenvale_effects() -> dict[str, Animation]:
    missiles: dict[str, Frame] = {
        "arrow": lambda picture, _: arrow(picture, (3, 12), (21, 12)),
        "glint": _glint,
        "compass": lambda picture, time: vector(picture, *_spinning(time), head=7),
        "ice_shard": lambda picture, time: shard(picture, *_spinning(time)),
        "snowflake": lambda picture, time: flake(picture, _MIDDLE, 9, time * tau / 6),
        "matrix": lambda picture, time: matrix(picture, _MIDDLE, int(time * 4)),
        "lambda": _lambda,
    }
    impacts: dict[str, Frame] = {
        "arrow_hit": _arrow_hit,
        "bullseye": _bullseye,
        "right_angle": _right_angle,
        "vector_sum": _vector_sum,
        "roar": _roar,
        "swell": _swell,
        "shear": _shear,
        "vector_burst": _burst(FLAME, vector),
        "crystal_burst": _burst(AMETHYST, lambda p, root, tip: shard(p, root, tip, AMETHYST)),
        "ice_burst": _burst(ICY, shard),
        "frost": _burst(ICY, lambda picture, root, _: flake(picture, root, 4)),
    }
    tall = {"arrow_rain": _arrow_rain, "matrix_beam": _beam, "ward": _ward, "quake": _quake}
    return (
        {name: played(_MISSILE, draw, 8, 0.36, loop=True) for name, draw in missiles.items()}
        | {name: played(_IMPACT, draw, 10, 0.5) for name, draw in impacts.items()}
        | {name: played(_TALL, draw, 14, 0.7) for name, draw in tall.items()}
    )


def _spinning(time: float) -> tuple[Point, Point]:
    x, y = 10 * cos(time * tau), 10 * sin(time * tau)
    return (12 - x, 12 - y), (12 + x, 12 + y)


def _glint(picture: Picture, time: float) -> None:
    glow(picture, _MISSILE.star(12, 12, (9, 3) * 4, time * pi / 2), (TEAL[1], TEAL[2], WHITE))


def _lambda(picture: Picture, time: float) -> None:
    glow(picture, _MISSILE.star(12, 12, (12, 8) * 6, time * tau / 6), (VIOLET[3], VIOLET[1]))
    eigenvalue(picture, _MIDDLE)


def _flash(picture: Picture, time: float, tones: Sequence[Colour]) -> None:
    if time < 0.3:
        star = _IMPACT.star(32, 32, (13 + 40 * time, 4 + 12 * time) * 4, pi / 4)
        glow(picture, star, (*tones[1:], WHITE))


def _burst(tones: Sequence[Colour], ray: Callable[[Picture, Point, Point], None]) -> Frame:
    def draw(picture: Picture, time: float) -> None:
        _flash(picture, time, tones)
        reach = 14 + 16 * eased(time)
        for each in shards(7, seed=2):
            tip = each.at(32, 32, reach)
            if time < 0.9 * each.size:
                ray(picture, each.at(32, 32, reach - 13 + 5 * time), tip)
            else:
                twinkle(picture, *tip, 2, tones[-1])

    return draw


def _arrow_hit(picture: Picture, time: float) -> None:
    _flash(picture, time, TEAL)
    arrow(picture, (20 + 3 * (1 - time) * cos(time * 10 * pi), 14), (32, 32))


def _bullseye(picture: Picture, time: float) -> None:
    for ring, colour in enumerate((FLAME[2], RED[2], WHITE, RED[2]), 1):
        radius = ring * (3 + 3 * eased(time))
        picture[_IMPACT.ring(32, 32, radius, 3.5 - 3 * time)] = colour
    _arrow_hit(picture, time)


def _right_angle(picture: Picture, time: float) -> None:
    length = 10 + 20 * eased(min(1, 2 * time))
    if time > 0.3:
        piece(picture, rim(_IMPACT.box(21, 31, 12, 12), 2), RED)
    vector(picture, (22, 43), (22, 43 - length), TEAL)
    vector(picture, (21, 42), (21 + length, 42))


def _vector_sum(picture: Picture, time: float) -> None:
    """Two steps, tip to tail, and then the short cut."""
    vector(picture, (14, 46), (46, 46), ICY)
    if time >= 0.2:
        vector(picture, (47, 46), (47, 16), ICY)
    if time >= 0.4:
        _flash(picture, time - 0.4, FLAME)
        vector(picture, (13, 45), (46, 15), head=10)


def _roar(picture: Picture, time: float) -> None:
    sideways = abs(_IMPACT.x - 32) > abs(_IMPACT.y - 32)
    for wave, colour in enumerate((FLAME[2], FLAME[0], RED[2])):
        ring = _IMPACT.ring(32, 32, 4 + 5 * wave + 17 * eased(time), 3.5 - 2.5 * time)
        picture[ring & sideways] = colour


def _swell(picture: Picture, time: float) -> None:
    for scale, tones in ((1, ROSE), (0.62, FLAME), (0.38, TEAL)):
        radius = scale * (12 + 14 * eased(time))
        piece(
            picture,
            _IMPACT.ring(32, 44 - 0.6 * radius, radius, 4 - 3 * time) & (_IMPACT.y < 45),
            tones,
        )


def _shear(picture: Picture, time: float) -> None:
    _flash(picture, time, ROSE)
    slide = 12 * eased(time)
    for x in (22, 32, 42):
        shard(picture, (x + slide, 18 + 12 * time**3), (x - slide, 46), ROSE)


def _arrow_rain(picture: Picture, time: float) -> None:
    for index, (x, floor) in enumerate(((20, 64), (36, 68), (10, 70), (27, 75))):
        fallen = 3.5 * time - 0.4 * index
        y = floor - 50 * max(0, 1 - fallen)
        if 0 <= fallen < 2.2:
            arrow(picture, (x + 3, y - 18), (x, y))
        if 1 <= fallen < 1.5:
            twinkle(picture, x, floor, 4, FLAME[2])


def _beam(picture: Picture, time: float) -> None:
    half = 9 * sin(pi * min(1, 0.15 + time))
    column = _TALL.box(24 - half, 16, 2 * half, 54) | _TALL.disc(24, 70, 1.6 * half, 2.2)
    glow(picture, column, (faded(VIOLET[2], 170), TEAL[2], WHITE), 2)
    matrix(picture, (24, 12), int(time * 12) % 4)


def _ward(picture: Picture, time: float) -> None:
    size = 0.4 + 0.6 * eased(min(1, 3 * time))
    dome = _TALL.star(24, 56, (22 * size,) * 6)
    picture[dome] = faded(WATER[3], round(130 * (1 - time)))
    picture[dome & (abs(_TALL.y - 80 + 50 * time) < 3)] = faded(WHITE, 190)
    picture[rim(dome, 2 if time < 0.7 else 1)] = WATER[4]
    if time < 0.8:
        brackets(picture, (24, 56), round(15 * size), round(13 * size))


def _quake(picture: Picture, time: float) -> None:
    picture[_TALL.ring(24, 70, 12 + 11 * eased(time), 5 - 4 * time, squash=2.4)] = FLAME[1]
    rise = sin(pi * time**0.6)
    for x, y, height in ((24, 68, 26), (12, 72, 16), (36, 73, 19)):
        shard(picture, (x, y + 3), (x + (x - 24) / 3, y - 1 - height * rise), STONE[1:])
