"""The missiles and impacts of Tidewatch: water, light and what the sea's creatures throw."""

from __future__ import annotations

from collections.abc import Callable
from math import cos, pi, sin, tau

import numpy as np

from numerola.tools.art.canvas import Picture, grown, outlined, stamp
from numerola.tools.art.effects.motion import eased, shards, twinkle
from numerola.tools.art.interface.shapes import Area, emboss, faded, glow
from numerola.tools.art.interface.tidewatch_icons import TIDEWATCH_ICONS
from numerola.tools.art.palette import FLAME, RED, ROSE, STONE, TEAL, VIOLET, WATER, WHITE
from numerola.tools.art.sprite_frames import Animation

_FOAM = (WHITE, WATER[4], WATER[3], WATER[2])
_SMALL, _MIDDLE, _TALL, _WIDE = Area(24, 24), Area(48, 48), Area(48, 80), Area(64, 48)

#: Draws one frame, given a time that runs from 0 up to 1.
Painter = Callable[[Picture, float], None]


def animations() -> dict[str, Animation]:
    missiles = {
        "starlight": _starlight,
        "sine_wave": _sine_wave,
        "water_ball": _water_ball,
        "gull_feather": _feather,
        "urchin_spines": _spines,
        "eel_shock": _shock,
        "siren_song": _song,
    }
    impacts = {
        "splash": (_MIDDLE, _splash, 0.45),
        "whirlpool": (_MIDDLE, _whirlpool, 0.5),
        "tide_strike": (_MIDDLE, _tide_strike, 0.36),
        "bearing": (_MIDDLE, _bearing, 0.6),
        "jaws": (_MIDDLE, _jaws, 0.3),
        "zap": (_MIDDLE, _zap, 0.36),
        "anchor": (_MIDDLE, _anchor, 0.45),
        "song_rings": (_MIDDLE, _song_rings, 0.5),
        "beacon": (_TALL, _beacon, 0.7),
        "tidal_wave": (_WIDE, _tidal_wave, 0.7),
    }
    return {
        name: Animation("default", _frames(_SMALL, paint, 8), 0.4, loop=True)
        for name, paint in missiles.items()
    } | {
        name: Animation("default", _frames(area, paint, 10), seconds)
        for name, (area, paint, seconds) in impacts.items()
    }


def _frames(area: Area, paint: Painter, count: int) -> list[Picture]:
    frames = [area.blank() for _ in range(count)]
    for index, picture in enumerate(frames):
        paint(picture, index / count)
    return frames


def _starlight(picture: Picture, time: float) -> None:
    glow(picture, _SMALL.star(12, 12, (11, 3, 7, 3) * 4, time * tau / 4), (*FLAME[1:], WHITE))


def _sine_wave(picture: Picture, time: float) -> None:
    wave = _SMALL.line(*((x, 12 - 6 * sin(tau * (x / 19 - time))) for x in range(2, 22)))
    picture[grown(grown(wave))], picture[grown(wave)] = faded(VIOLET[1], 170), VIOLET[3]
    picture[wave] = WHITE


def _water_ball(picture: Picture, time: float) -> None:
    wobble = 1 + 0.12 * sin(time * tau)
    emboss(picture, _SMALL.disc(12, 12, 7.5 * wobble, wobble**2), WATER[2:])
    picture[_SMALL.disc(9.5, 9.5, 2)] = WHITE
    for arm in (0, pi):
        x, y = cos(time * pi + arm), sin(time * pi + arm)
        picture[_SMALL.disc(12 + 9.5 * x, 12 + 9.5 * y, 1.6)] = WATER[4]
    picture[:] = outlined(picture, WATER[0])


def _feather(picture: Picture, time: float) -> None:
    vane = _SMALL.star(12, 12, (11, 5, 3.5, 4, 10, 4, 3.5, 5), time * tau)
    emboss(picture, vane, (STONE[2], STONE[3], WHITE))
    x, y = 9 * sin(time * tau), 9 * cos(time * tau)
    picture[_SMALL.line((11.5 - x, 11.5 + y), (11.5 + x, 11.5 - y))] = STONE[0]
    picture[:] = outlined(picture)
    twinkle(picture, 12 + 8 * sin(time * tau), 12 - 8 * cos(time * tau), 3, FLAME[2])


def _spines(picture: Picture, time: float) -> None:
    glow(picture, _SMALL.star(12, 12, (11, 3) * 6, time * tau / 6), (ROSE[2], VIOLET[1]))
    picture[:] = outlined(picture, VIOLET[0])


def _bolts(picture: Picture, reach: float, seed: int) -> None:
    area, middle = Area(len(picture), len(picture)), len(picture) / 2
    for shard in shards(7, seed):
        kinks = enumerate((0, 0.3, -0.2, 0.15, -0.05))
        bends = [(reach * shard.speed * n / 4, shard.angle + kink) for n, kink in kinks]
        bolt = area.line(*((middle + far * cos(at), middle + far * sin(at)) for far, at in bends))
        picture[grown(bolt) & (picture[..., 3] == 0)], picture[bolt] = WATER[3], WHITE


def _shock(picture: Picture, time: float) -> None:
    _bolts(picture, 10, round(time * 8))
    glow(picture, _SMALL.disc(12, 12, 4), (FLAME[2], WHITE))


def _song(picture: Picture, time: float) -> None:
    for x, tones in ((6, ROSE), (16, TEAL)):
        y = 16 + round(3 * sin(time * tau + x))
        stem = _SMALL.box(x + 1, y - 10, 2, 10) | _SMALL.box(x + 1, y - 10, 5, 2)
        emboss(picture, stem | _SMALL.disc(x, y, 3), tones)
    picture[:] = outlined(picture, VIOLET[0])


def _spray(picture: Picture, time: float, x: float, y: float, reach: float) -> None:
    area = Area(picture.shape[1], len(picture))
    for shard in shards(12, 3):
        across, down = shard.at(x, y, reach * eased(time), squash=2.5)
        height = 26 * shard.size * sin(time * pi * 0.9)
        glow(picture, area.disc(across, down - height, 3.6 * shard.size * (1.1 - time)), _FOAM)


def _splash(picture: Picture, time: float) -> None:
    glow(picture, _MIDDLE.ring(24, 36, 7 + 15 * eased(time), 7 * (1 - time), 2), _FOAM)
    _spray(picture, time, 24, 36, 21)


def _whirlpool(picture: Picture, time: float) -> None:
    for level in range(5):
        radius, y = (9 + 3 * level) * sin(pi * (0.15 + 0.8 * time)), 38 - 6 * level
        angle = np.arctan2(2.5 * (_MIDDLE.y - y), _MIDDLE.x - 24)
        arc = np.round(np.sin(angle - 14 * time + 2 * level), 4) > -0.3
        picture[_MIDDLE.ring(24, y, radius, 4, 2.5) & arc] = _FOAM[level % 3]


def _tide_strike(picture: Picture, time: float) -> None:
    crescent = _MIDDLE.disc(22, 24, 21) & ~_MIDDLE.disc(12 + 10 * time, 20 + 4 * time, 21)
    glow(picture, crescent & (_MIDDLE.y < 16 + 110 * time), _FOAM)
    _spray(picture, time, 26, 36, 18)


def _bearing(picture: Picture, time: float) -> None:
    radius, turn = 22 - 7 * eased(time), 0.8 + 5 * (1 - eased(time))
    picture[_MIDDLE.ring(24, 24, radius, 2)] = FLAME[2]
    picture[_MIDDLE.star(24, 24, (radius + 5, 2) * 4) & ~_MIDDLE.disc(24, 24, radius - 5)] = WHITE
    picture[_MIDDLE.star(24, 24, (radius - 2, 2.5, 5, 2.5), turn)] = RED[2]
    picture[:] = outlined(picture)


def _jaws(picture: Picture, time: float) -> None:
    gap = 13 * max(1 - time * 2.5, 0)
    if time > 0.35:
        glow(picture, _MIDDLE.star(24, 24, (16 + 8 * time, 8) * 7), (WATER[3], WATER[4]))
    for side in (-1, 1) if time < 0.75 else ():
        rise = side * (_MIDDLE.y - 24) - gap
        teeth = rise > abs((_MIDDLE.x + 2 * side) % 8 - 4) * 1.5 - 2
        jaw = teeth & _MIDDLE.disc(24, 24 + side * gap, 16, 1.6)
        picture[grown(jaw)] = WATER[0]
        emboss(picture, jaw, (STONE[3], WHITE, WHITE))


def _zap(picture: Picture, time: float) -> None:
    if time < 0.7:
        _bolts(picture, 14 + 12 * time, round(time * 10))
    for shard in shards(7, 2):
        twinkle(picture, *shard.at(24, 24, 21 * eased(time)), round(3.4 - 3 * time), WATER[4])


def _anchor(picture: Picture, time: float) -> None:
    if time >= 0.2:
        _splash(picture, (time - 0.2) / 0.8)
    if time < 0.7:
        iron = _SMALL.blank()
        TIDEWATCH_ICONS["anchor"](iron)
        stamp(picture, outlined(iron), 12, min(round(75 * time), 15))


def _song_rings(picture: Picture, time: float) -> None:
    """The rings close inward, because the song pulls."""
    for ring, colour in enumerate((ROSE[2], TEAL[2], ROSE[1])):
        picture[_MIDDLE.ring(24, 24, (23 - 6 * ring) * (1 - time**2), 2, 1.3)] = colour


def _beacon(picture: Picture, time: float) -> None:
    width = 17 * sin(pi * (0.08 + 0.9 * time))
    for share, colour in ((1, faded(FLAME[1], 110)), (0.65, faded(FLAME[2], 170)), (0.25, WHITE)):
        shaft = (abs(_TALL.x - 24) < width * share * (0.3 + _TALL.y / 97)) & (_TALL.y < 68)
        lit = shaft | _TALL.disc(24, 68, width * share, 2)
        picture[lit & (_TALL.dither() < _TALL.y / 20)] = colour
    for shard in shards(6, 5):
        twinkle(picture, *shard.at(24, 62 - 40 * time * shard.size, 19), 2, FLAME[2])


def _tidal_wave(picture: Picture, time: float) -> None:
    """One tile's breaker. A row of them makes the wall."""
    x, size = 23 + 18 * time, 15 * sin(pi * (0.15 + 0.85 * time))
    y = 38 - size
    back = _WIDE.polygon([(x - 21, 39), (x - 0.85 * size, y - size / 2), (x, y), (x + 14, 39)])
    hollow = _WIDE.disc(x + 0.55 * size, y + 0.25 * size, 0.6 * size)
    wave = (_WIDE.disc(x, y, size) | back) & ~hollow | _WIDE.disc(x, 39, 20, 3.5)
    glow(picture, wave, _FOAM)
    if time > 0.75:
        picture[_WIDE.dither() < 3 * (time - 0.7)] = 0
    _spray(picture, time, x, 37, 20)
