"""Chancewood's missiles, which tumble, and its impacts, which scatter the toys of chance."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import cos, pi, sin, tau
from typing import TypeAlias

from numerola.tools.art.canvas import Picture, grown
from numerola.tools.art.effects.motion import eased, puff, shards, twinkle
from numerola.tools.art.effects.playing import Frame, played
from numerola.tools.art.interface.chance_pieces import (
    IVORY,
    card,
    clover,
    coin,
    die,
    knife,
    piece,
    wheel,
)
from numerola.tools.art.interface.shapes import Area, Point, emboss, faded, glow
from numerola.tools.art.palette import FLAME, INK, LEAF, ROSE, TEAL, VIOLET, WATER, WHITE, Colour
from numerola.tools.art.sprite_frames import Animation

#: Draws the piece with this number, at a place and a time.
_Toy: TypeAlias = Callable[[Picture, int, Point, float], None]

_MISSILE, _IMPACT, _TALL = Area(24, 24), Area(64, 64), Area(48, 80)
_MIDDLE = (12, 12)
_BRIGHTS = (ROSE, TEAL, FLAME)


def chancewood_effects() -> dict[str, Animation]:
    missiles: dict[str, Frame] = {
        "card": lambda picture, time: card(picture, _MIDDLE, 13, time * pi),
        "coin": lambda picture, time: coin(picture, _MIDDLE, 6, time * pi),
        "knife": lambda picture, time: knife(picture, _MIDDLE, 19, time * tau),
        "wheel": lambda picture, time: wheel(picture, _MIDDLE, 11, time * 8),
        "dice": _dice,
        "jinx": _jinx,
        "juggle": _juggle,
    }
    impacts = {
        "card_burst": _scatter(5, FLAME, lambda p, n, at, time: card(p, at, 8, n + 5 * time)),
        "coin_burst": _scatter(8, FLAME, lambda p, n, at, time: coin(p, at, 3.5, n + 7 * time)),
        "dice_burst": _scatter(5, WATER[2:], _small_die),
        "clover_burst": _scatter(5, LEAF[3:], lambda p, _, at, time: clover(p, at, 5 - 2 * time)),
        "confetti": _scatter(22, ROSE, _confetto),
        "chomp": _chomp,
    }
    tall = {"average_storm": _storm, "jinx_cloud": _jinx_cloud, "favour": _favour}
    return (
        {name: played(_MISSILE, draw, 8, 0.36, loop=True) for name, draw in missiles.items()}
        | {name: played(_IMPACT, draw, 10, 0.5) for name, draw in impacts.items()}
        | {name: played(_TALL, draw, 14, 0.8) for name, draw in tall.items()}
    )


def _orbit(turns: float, radius: float) -> Point:
    return round(12 + radius * cos(turns * tau), 2), round(12 + radius * sin(turns * tau), 2)


def _dice(picture: Picture, time: float) -> None:
    for index in range(2):
        number = 1 + (int(time * 8) + 3 * index) % 6
        die(picture, _orbit(time + index / 2, 6), number, 9, red=bool(index))


def _jinx(picture: Picture, time: float) -> None:
    eye = _MISSILE.star(12, 12, (11, 6.5) * 6, time * tau / 6)
    glow(picture, eye, (VIOLET[3], VIOLET[1], VIOLET[0]))
    picture[_MISSILE.disc(12, 12, 5, 1.5)] = FLAME[2]
    picture[9:15, 11:13] = INK


def _juggle(picture: Picture, time: float) -> None:
    for index, tones in enumerate(_BRIGHTS):
        piece(picture, _MISSILE.disc(*_orbit(time + index / 3, 6.5), 3.6), tones)


def _scatter(count: int, tones: Sequence[Colour], toy: _Toy) -> Frame:
    """Flash, and throw toys outward, which wink out one after another."""

    def draw(picture: Picture, time: float) -> None:
        if time < 0.35:
            flash = _IMPACT.star(32, 32, (12 + 30 * time, 5 + 14 * time) * 7)
            glow(picture, flash & ~_IMPACT.disc(32, 32, 40 * time), (*tones[1:], WHITE))
        for index, shard in enumerate(shards(count, seed=count)):
            x, y = shard.at(32, 32, 5 + 20 * eased(time), squash=1.3)
            y += 22 * time * (time - 0.7)
            if time < 0.85 * shard.size:
                toy(picture, index, (x, y), time)
            else:
                twinkle(picture, x, y, 2 if time < 0.85 else 1, tones[-1])

    return draw


def _small_die(picture: Picture, index: int, at: Point, time: float) -> None:
    die(picture, at, 1 + (index + int(time * 5)) % 6, 9, red=index % 2 == 1)


def _confetto(picture: Picture, index: int, at: Point, time: float) -> None:
    wide, (x, y) = (index + int(time * 10)) % 2, at
    inward = 0.4 * (index % 2)
    scrap = _IMPACT.box(x + (32 - x) * inward, y + (32 - y) * inward, 2 + wide, 3 - wide)
    picture[scrap] = _BRIGHTS[index % 3][-1 - wide]


def _chomp(picture: Picture, time: float) -> None:
    gape = 16 * max(0, 1 - time * 4)
    for index, across in enumerate(range(-15, 16, 5) if time < 0.65 else ()):
        side, x = (-1, 1)[index % 2], 32 + across
        root = 32 + side * (gape + 7 - abs(across) / 6)
        piece(
            picture, _IMPACT.polygon([(x - 4, root), (x + 4, root), (x, root - 11 * side)]), IVORY
        )
    for shard in shards(6, seed=4) if time > 0.25 else ():
        twinkle(picture, *shard.at(32, 32, 14 + 14 * time), 3 if time < 0.7 else 1, FLAME[2])


def _cloud(picture: Picture, time: float, tones: Sequence[Colour], y: int) -> None:
    decay = max(0, time - 0.65) * 3
    for x, down, radius in ((14, 2, 7), (34, 2, 7), (24, -1, 9), (24, 4, 6)):
        emboss(picture, puff(_TALL, x, y + down, radius * min(1, 0.5 + 4 * time), decay), tones)


def _storm(picture: Picture, time: float) -> None:
    """Lightning strikes a bar chart, whose bars settle at their mean."""
    settled = min(1, max(0, time * 2.5 - 0.5))
    for left, height in ((7, 6), (16, 22), (26, 10), (35, 18)):
        now = height + (14 - height) * settled
        bar = _TALL.box(left, 72 - now, 6, now)
        picture[grown(bar)] = WATER[4]
        picture[bar] = faded(WATER[2], 150)
    picture[_TALL.box(3, 57, 42, 1) & (_TALL.x % 5 < 3)] = FLAME[2]
    if time < 0.5:
        lean = 5 if int(time * 14) % 4 < 2 else -5
        bolt = _TALL.line((24, 16), (24 - lean, 30), (24 + lean, 34), (24 - lean, 48), (24, 62))
        picture[grown(grown(bolt))] = FLAME[1]
        picture[grown(bolt)] = WHITE
    _cloud(picture, time, (WATER[1], WATER[3], WATER[4]), 13)


def _jinx_cloud(picture: Picture, time: float) -> None:
    for index, x in enumerate(range(11, 40, 5)):
        y = 34 + (time * 70 + index * 13) % 32
        picture[_TALL.box(x, y, 1, 5 - 3 * time)] = VIOLET[3]
    _cloud(picture, time, VIOLET[:3], 27)
    if 0.1 < time < 0.75:
        for x in (18, 27):
            picture[25:28, x : x + 4] = FLAME[2]
            picture[25:28, x + 2] = INK


def _favour(picture: Picture, time: float) -> None:
    picture[_TALL.ring(24, 70, 8 + 14 * eased(time), 4 - 3 * time, squash=2.4)] = FLAME[2]
    for index in range(6):
        turn = index * tau / 6 + 5 * time
        at = (24 + 15 * cos(turn), 64 - 46 * time + 5 * sin(turn))
        if time > 0.75:
            twinkle(picture, *at, 2, FLAME[2])
        elif index % 2:
            coin(picture, at, 4, turn * 2)
        else:
            clover(picture, at, 4)
