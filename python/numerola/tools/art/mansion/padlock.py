"""The front door and its padlock, which is also drawn large for its window."""

from __future__ import annotations

from math import hypot

from numerola.tools.art.canvas import Picture
from numerola.tools.art.mansion.sketch import Sketch
from numerola.tools.art.sprite_frames import Animation


def padlock() -> list[Animation]:
    return [Animation("locked", [_padlock(0)], 1), Animation("open", [_padlock(7)], 1)]


def _padlock(lift: int) -> Picture:
    lock = Sketch(32, 44)
    for y in range(18):
        for x in range(32):
            reach = hypot(x - 15.5, min(y - 9.5, 0))
            if 5.5 < reach < 10 and not (x > 16 and y > 13):
                lock.put(x, y + 8 - lift, "2431"[min(int(reach - 6), 3)])
    lock.box(6, 18, 4, 4, "2")
    lock.put(6, 18, "1342 " * 4)
    lock.slab(2, 22, 28, 21, "cyY")
    lock.slab(4, 24, 24, 17, "Yyd")
    for x in range(6, 27, 2):
        lock.box(x, 25, 1, 3 if x % 10 == 6 else 1, "c")
    lock.put(13, 29, ".dkkd. dkkkkY dkkkkY .dkkY. ..kkY. .dkkY. .kkkkY .kkkkY ..YYY.")
    for x in (6, 24):
        lock.put(x, 37, "Wd dc")
    for x, y in ((2, 22), (29, 22), (2, 42), (29, 42)):
        lock.box(x, y, 1, 1, ".")
    lock.outline()
    return lock.picture


def door() -> list[Animation]:
    opening = [_door(width) for width in (9, 7, 5, 3)]
    return [
        Animation("default", [_door(10, locked=True)], 1),
        Animation("open", opening, 0.5),
    ]


def _door(leaf: int, locked: bool = False) -> Picture:
    frame = Sketch(24, 28)
    for x in (2, 22 - leaf):
        frame.slab(x, 4, leaf, 24, "acd")
        for seam in range(3, leaf - 1, 3):
            frame.box(x + seam, 5, 1, 22, "b")
        for y in (8, 23):
            frame.put(x, y, f"{'2322322322'[:leaf]} {'m' * leaf}")
    for y in range(3, 28, 5):
        frame.put(0, y, "32 21 21 21 mm")
        frame.put(22, y, "21 1m 1m 1m nn")
    frame.slab(0, 1, 24, 3, "m23")
    frame.put(2, 4, "221 21. 1..")
    frame.put(19, 4, "111 .11 ..1")
    frame.slab(10, 0, 4, 5, "134")
    lock = Sketch(24, 28)
    if locked:
        lock.put(
            2, 11, "43................34 ..43............34.. ....43........34.... ......43....34"
        )
        lock.put(8, 11, "..4443.. .43..32. .4....2. YYYYYYYy Yyykkyyo Yyykkyyo Yyyykyyo yooooooo")
    else:
        lock.put(1, 13, ".43. 4..3 4... YYYy Ykyo yooo")
    lock.outline()
    visible = lock.picture[..., 3] > 0
    frame.picture[visible] = lock.picture[visible]
    return frame.picture
