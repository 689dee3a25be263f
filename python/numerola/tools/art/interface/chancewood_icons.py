"""The large icons of Chancewood's skills, attacks and trials."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture
from numerola.tools.art.interface.chance_pieces import IVORY, card, clover, coin, die, knife, wheel
from numerola.tools.art.interface.icon_square import AREA, Drawing, X, Y, lay, twinkle
from numerola.tools.art.interface.shapes import glow
from numerola.tools.art.palette import (
    FLAME,
    INK,
    PAPER,
    RED,
    ROSE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
)


def _card_toss(picture: Picture) -> None:
    card(picture, (8, 13), 14, -0.4)
    card(picture, (15, 11), 16, 0.3)


def _average_storm(picture: Picture) -> None:
    for left, height in ((2, 5), (9, 11), (16, 8)):
        lay(picture, AREA.box(left, 22 - height, 6, height), WATER[1:4])
    picture[AREA.box(1, 14, 22, 1) & (X % 4 < 3)] = WHITE
    cloud = AREA.disc(6, 6, 3.5) | AREA.disc(12, 5, 4) | AREA.disc(18, 6, 3.5)
    lay(picture, cloud, VIOLET[1:])
    lay(
        picture,
        AREA.polygon([(12, 5), (16, 5), (13, 9), (16, 9), (9, 16), (11, 11), (9, 11)]),
        FLAME,
    )


def _lucky_step(picture: Picture) -> None:
    boot = AREA.box(5, 6, 7, 14) | AREA.disc(14, 19, 6, 1.4) & (Y < 21)
    lay(picture, boot, WOOD[2:])
    lay(picture, AREA.box(4, 20, 17, 2) | AREA.box(4, 5, 9, 3), PAPER)
    picture[AREA.box(1, 10, 2, 1) | AREA.box(1, 14, 3, 1)] = WATER[4]
    clover(picture, (17, 7), 5.5)


def _lucky_strike(picture: Picture) -> None:
    clover(picture, (12, 12), 10)
    knife(picture, (12, 12), 26, 0.785)


def _jinx(picture: Picture) -> None:
    ears = AREA.polygon([(3, 1), (12, 9), (21, 1), (21, 14), (3, 14)])
    lay(picture, ears | AREA.disc(12, 14, 10, 1.25), VIOLET[:3])
    for x in (7, 17):
        picture[AREA.disc(x, 13, 3, 1.3)] = FLAME[2]
        picture[11:15, x - 1 : x + 1] = INK
    picture[16, 11:13] = ROSE[2]
    picture[AREA.line((1, 19), (6, 17)) | AREA.line((17, 17), (22, 19))] = WHITE


def _dice_storm(picture: Picture) -> None:
    picture[AREA.ring(12, 12, 11, 2)] = WATER[3]
    die(picture, (8, 8), 3, 12)
    die(picture, (16, 16), 4, 12, red=True)


def _fortunes_favour(picture: Picture) -> None:
    picture[twinkle(12, 6, 4) | twinkle(2, 21) | twinkle(21, 21)] = WHITE
    shoe = AREA.ring(12, 12, 10, 5) & ((Y > 12) | (abs(X - 12) > 4))
    lay(picture, shoe, FLAME)
    picture[(7, 7, 12, 12, 17, 17, 19), (6, 17, 4, 19, 6, 17, 12)] = WOOD[0]


def _coin_flick(picture: Picture) -> None:
    picture[AREA.ring(15, 20, 13, 2) & (X < 10) & (Y < 22)] = PAPER[1]
    coin(picture, (14, 10), 8)
    picture[twinkle(19, 20, 2)] = WHITE


def _dice_slam(picture: Picture) -> None:
    glow(picture, AREA.star(12, 17, (11, 5) * 6) & (Y > 12), (FLAME[0], FLAME[2]))
    die(picture, (6, 11), 2, 10)
    die(picture, (17, 9), 5, 10)


def _chomp(picture: Picture) -> None:
    picture[AREA.box(3, 7, 18, 11)] = RED[0]
    for x in (5.5, 10, 14, 18.5):
        picture[AREA.polygon([(x - 2, 8), (x + 2, 8), (x, 13)])] = WHITE
        picture[AREA.polygon([(x - 2, 18), (x + 2, 18), (x, 14)])] = PAPER[1]
    lay(picture, AREA.disc(12, 8, 10.5, 1.6) & (Y < 8) | AREA.box(2, 18, 20, 5), WOOD[1:4])
    lay(picture, AREA.box(10, 4, 4, 4), FLAME)


def _knife_throw(picture: Picture) -> None:
    knife(picture, (11, 11), 25, 0.785)
    die(picture, (18, 18), 6, 9)


def _swap(picture: Picture) -> None:
    arrow = AREA.box(3, 5, 13, 4) | AREA.polygon([(15, 1), (22, 7), (15, 13)])
    lay(picture, arrow, ROSE)
    lay(picture, arrow[::-1, ::-1], TEAL)


def _jest(picture: Picture) -> None:
    for at, tones in (((12, 6), FLAME), ((6, 16), ROSE), ((18, 16), TEAL)):
        lay(picture, AREA.disc(*at, 4.6), tones)
        picture[at[1] - 2, at[0] - 2 : at[0]] = WHITE


def _wheel_spin(picture: Picture) -> None:
    wheel(picture, (12, 12), 11)


def _crystal_ball(picture: Picture) -> None:
    lay(picture, AREA.polygon([(8, 16), (16, 16), (20, 23), (4, 23)]), FLAME)
    lay(picture, AREA.disc(12, 10, 8.5), WATER[2:])
    picture[AREA.ring(13, 11, 5, 2) & (X + Y > 22)] = VIOLET[2]
    picture[twinkle(9, 7, 2)] = WHITE


def _mushroom_log(picture: Picture) -> None:
    lay(picture, AREA.box(7, 11, 6, 11), PAPER)
    lay(picture, AREA.disc(10, 12, 9, 0.9) & (Y < 12), (RED[1], RED[2], FLAME[0]))
    picture[AREA.disc(7, 7, 1.7) | AREA.disc(13, 6, 1.5) | AREA.disc(15, 10, 1.2)] = WHITE
    lay(picture, AREA.polygon([(15, 15), (23, 15), (20, 19), (20, 22), (18, 22), (18, 19)]), FLAME)


def _wheel_gate(picture: Picture) -> None:
    lay(picture, AREA.polygon([(12, 12), (19, 23), (5, 23)]), WOOD[1:4])
    wheel(picture, (12, 12), 9, 0.5)
    lay(picture, AREA.polygon([(9, 1), (15, 1), (12, 7)]), IVORY)


CHANCEWOOD_ICONS: dict[str, Drawing] = {
    "card_toss": _card_toss,
    "average_storm": _average_storm,
    "lucky_step": _lucky_step,
    "lucky_strike": _lucky_strike,
    "jinx": _jinx,
    "dice_storm": _dice_storm,
    "fortunes_favour": _fortunes_favour,
    "coin_flick": _coin_flick,
    "dice_slam": _dice_slam,
    "chomp": _chomp,
    "knife_throw": _knife_throw,
    "swap": _swap,
    "jest": _jest,
    "wheel_spin": _wheel_spin,
    "crystal_ball": _crystal_ball,
    "mushroom_log": _mushroom_log,
    "wheel_gate": _wheel_gate,
}
