"""The adventurer, the ghost, and the sparkle that marks a clue."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture
from numerola.tools.art.mansion.sketch import Sketch
from numerola.tools.art.sprite_frames import Animation

_BODIES = {
    "down": """
        ..cddc.. .cddccc. cdcccccb ccFcFFcb cFkFFkSb .FkFFkS. ..SFSS..
        .CCWWBv. .CBBBBv. ..BBBv.. ..byyb..
    """,
    "up": """
        ..cddc.. .cddccc. cdcccccb cccccccb ccccccbb .cbcbbb. ..SSSs..
        .CCBBdv. .CBBdBv. ..BdBv.. ..bbbb..
    """,
    "right": """
        ..cddc.. .cddcccc cdcccccc ccccFcF. ccSFFkF. .bbFFkFF ..bSFF..
        ..CCBW.. ..CBBB.. ..BBBv.. ..bbby..
    """,
}
# A stride: one foot forward, passing, the other foot forward, passing.
_LEGS_ASIDE = (
    "..uvv... .uu.vv.. bu...v.. b....cc.",
    "..uvv... ..uvv... .buv.... ...cc...",
    "..vuu... .vv.uu.. cv...u.. c....bb.",
    "..vuu... ..vuu... .cvu.... ...bb...",
)
_LANTERNS = (".d. ddd YWy yYo ddd", ".d. ddd yYy YWy ddd")
_GHOST = """
    ......WWWWWW...... ....WWWWWWWWWI.... ...WWWWWWWWWWWI... ..WWWWWWWWWWWWII..
    ..WWWkkWWWWkkWII.. ..WWkkkWWWWkkkII.. ..WWkIkWWWWkIkII.. ..WWkkkWWWWkkkII..
    ..WWWIWWWWWWIWII.. ..WWWWWWkkWWWWII.. ..WWWWWkkkkWWWII.. ..WWWWWkkkkWWIII..
    ..WWWWWknnkWWIII.. ..WWWWWWkkWWWIIC.. ..IWWWWWWWWWIIIC.. ..IWWIWWWWIWIIIC..
    ..IIWIIWWIIIICIC.. ..IIICIIIICIICCC..
"""
_SPARKLES = ("Y", ".y. yWy .y.", "..y.. ..Y.. yYWYy ..Y.. ..y..")
_FULL_SPARKLE = "...y... ...Y... ..YWY.. yYWWWYy ..YWY.. ...Y... ...y..."


def adventurer() -> list[Animation]:
    animations = []
    for facing in ("down", "up", "left", "right"):
        idle = [_pose(facing, None, beat) for beat in range(2)]
        walk = [_pose(facing, step, step % 2) for step in range(4)]
        animations.append(Animation(f"idle_{facing}", idle, 0.9, loop=True))
        animations.append(Animation(f"walk_{facing}", walk, 0.48, loop=True))
    return animations


def _pose(facing: str, step: int | None, beat: int) -> Picture:
    if facing == "left":
        return _pose("right", step, beat)[:, ::-1]
    figure = Sketch(18, 18)
    top = 3 if step in (0, 2) else 2
    swing = 0 if step is None else (1, 0, -1, 0)[step]
    if facing == "right":
        figure.put(5, 13, "..uvv ..uvv ..uv. ..bcc" if step is None else _LEGS_ASIDE[step])
        figure.put(5, top, _BODIES[facing])
        figure.put(9, top + 8, "vvSFF")
        figure.put(13, top + 9 - (swing > 0), _LANTERNS[beat])
    else:
        for x, lifted in ((6, swing > 0), (10, swing < 0)):
            figure.put(x, 13 - 2 * lifted, "vu vu uu cb")
        figure.box(7, 13, 4, 1, "u")
        figure.put(5, top, _BODIES[facing])
        free, holding = (5, 12) if facing == "down" else (12, 4)
        figure.put(free, top + 8, "B " + "F " * (2 + swing))
        figure.put(holding, top + 8, "FF")
        figure.put(13 if facing == "down" else 2, top + 9 - (swing < 0), _LANTERNS[beat])
    figure.outline()
    return figure.picture


def ghost() -> list[Animation]:
    frames = []
    for beat, lift in enumerate((0, 1, 2, 1)):
        figure = Sketch(24, 26)
        figure.put(3, 1 + lift, _GHOST)
        figure.put(2, 8 + 2 * lift, "W.. WWW IWW .II")
        figure.put(19, 12 - lift, "..I III IIC CC.")
        for x in range(14):
            figure.box(5 + x, 19 + lift, 1, (3, 2, 0, 2)[(x + beat) % 4], "C")
        figure.outline()
        frames.append(figure.picture)
    return [Animation("default", frames, 0.6, loop=True)]


def sparkle() -> list[Animation]:
    stars = (*_SPARKLES, _FULL_SPARKLE)
    frames = []
    for beat, size in enumerate((1, 2, 3, 3, 2, 2)):
        frame = Sketch(11, 11)
        frame.put(5 - size, 5 - size, stars[size])
        frame.outline()
        frame.put(*((9, 1), (1, 8), (1, 2))[beat // 2], stars[0])
        frames.append(frame.picture)
    return [Animation("default", frames, 0.8, loop=True)]
