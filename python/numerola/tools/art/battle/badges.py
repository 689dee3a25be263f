"""The 12×12 signs of conditions, and of what an enemy's blow does besides damage."""

from __future__ import annotations

from textwrap import dedent

import numpy as np

from numerola.tools.art.canvas import Picture, drawn, outlined
from numerola.tools.art.palette import FLAME, LEAF, RED, STONE, TEAL, VIOLET, WATER, WHITE

_LEGEND = {
    "w": WHITE, "s": STONE[1], "S": STONE[3], "r": RED[1], "R": RED[2], "o": FLAME[0],
    "Y": FLAME[2], "g": LEAF[3], "G": LEAF[5], "b": WATER[3], "B": WATER[4], "t": TEAL[1],
    "T": TEAL[2], "V": VIOLET[3],
}  # fmt: skip

_ICONS = {
    "shield mark taunt chill growth hardening": """
        ...TTTT... ....RR.... ..YYYYYY.. ....BB.... ....GG.... ..SSSSSS..
        .TTttttTT. ..RRRRRR.. .YYYrrYYY. .B..BB..B. ...GGGG... .SwwSSSSs.
        .TwwttttT. .RR.RR.RR. YYYYrrYYYo ..B.BB.B.. ..GGGGgg.. SwwSSSSsss
        TtwttttttT .R......R. YYYYrrYYYo ...BwwB... .GGGGGggg. SSSSSSssss
        TttttttttT RRR.ww.RRR YYYYYYYYoo BBBwwwwbbb GGGGGGgggg ssssssssss
        TttttttttT RRR.ww.RRR .YYYrrYoo. BBBwwwwbbb ...GGgg... SSSsSSSSsS
        TtttttttTT .R......R. ..YYYYoo.. ...Bwwb... ...GGgg... SSSsSSSSsS
        .TtttttTT. .RR.RR.RR. ..YYo..... ..B.bb.b.. ...GGgg... ssssssssss
        .TTtttTTT. ..RRRRRR.. .YYo...... .B..bb..b. ...GGgg... SsSSSSsSSS
        ...TTTT... ....RR.... .Yo....... ....bb.... ...gggg... SsSSSSsSSS
    """,
    "dazed swap drain push": """
        ..YYYYYY.. ......w... ....V..... ww........
        .Y......Y. ......ww.. ....VV.... ww....Y...
        Y..YYYY..Y wwwwwwwww. ...VVV.... ww....YY..
        Y.Y....Y.Y ......ww.. ...VVVV... ww.YYYYYY.
        Y.Y.YY.Y.Y ...Y..w... ..VVwwVV.. ww.YYYYYYY
        Y.Y.Y..Y.Y ..YY...... .VVVwwVVV. ww.YYYYYYY
        Y.Y..YY..Y .YYYYYYYYY .VwwwwwwV. ww.YYYYYY.
        Y..Y....Y. ..YY...... .VVVwwVVV. ww....YY..
        .Y..YYYY.. ...Y...... ..VVwwVV.. ww....Y...
        ..Y....... .......... ...VVVV... ww........
    """,
}


def icons() -> dict[str, Picture]:
    found = {}
    for names, art in _ICONS.items():
        rows = [line.split() for line in dedent(art).strip().splitlines()]
        for name, lines in zip(names.split(), zip(*rows, strict=True), strict=True):
            picture = drawn("\n".join(lines), _LEGEND)
            found[name] = outlined(np.pad(picture, ((1, 1), (1, 1), (0, 0))))
    return found
