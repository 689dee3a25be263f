"""The adventurer, the ghost, and the sparkle that marks a clue."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture, stamp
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
_SHADE_INSETS = (6, 4, 3, 2, 2, 1, 1, 1, 1, 1, 2, 2, 3, 4, 6)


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
    """A star in a patch of shade, which sets it apart from a fire or a lit table."""
    frames = []
    for beat, ray in enumerate((3, 4, 6, 6, 5, 4)):
        star = Sketch(17, 17)
        for reach, girth, colour in ((ray, 0, "y"), (ray // 2, 1, "Y"), (ray // 2, 0, "W")):
            star.box(8 - reach, 8 - girth, 2 * reach + 1, 2 * girth + 1, colour)
            star.box(8 - girth, 8 - reach, 2 * girth + 1, 2 * reach + 1, colour)
        star.put(*((13, 3), (3, 13), (3, 3))[beat // 2], "Y")
        star.outline()
        frame = Sketch(17, 17)
        for row, inset in enumerate(_SHADE_INSETS, 1):
            frame.box(inset, row, 17 - 2 * inset, 1, "_")
        stamp(frame.picture, star.picture, 0, 0)
        frames.append(frame.picture)
    return [Animation("default", frames, 0.8, loop=True)]
