"""Statues, tombs, and the old master's instruments."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture
from numerola.tools.art.mansion import trinkets
from numerola.tools.art.mansion.sketch import Sketch


def _plinth(width: int, height: int) -> Sketch:
    piece = Sketch(width, height)
    piece.slab(2, height - 7, width - 4, 6, "m12")
    piece.slab(1, height - 9, width - 2, 3, "123")
    piece.box(width // 2 - 2, height - 5, 4, 2, "d")
    return piece


def statue(beat: int) -> Picture:
    """A hooded judge, with a yardstick and a pair of scales."""
    piece = _plinth(24, 34)
    piece.put(
        6,
        1,
        """
        .....43..... ....4332.... ...433322... ..43nnnn21.. ..3nkkkkn1.. ..3kkkkkk1..
        ..3kkkkkk1.. ..32nkkn21.. .4332nn2221. 443332222211 433233221211 432333221121
        332343221121 .3234322112. .4133322111. ..43232121.. ..43232121.. ..43232121..
        ..43232121.. .4332321211. .4323321211. .4323322121. 433233221211 332232211111
        """,
    )
    piece.put(9, 6, "RR..RR rR..Rr" if beat else "Ro..oR RR..RR")
    for y in range(4, 25):
        piece.put(3, y, "ed" if y % 3 else "bd")
    piece.put(4, 13, "433 322")
    piece.put(16, 11, "2221... ...y... yyyyddd y.....d y....yd yy.....")
    return piece.standing()


def bust() -> Picture:
    piece = _plinth(12, 20)
    piece.put(
        2, 1, "..4443.. .444332. .413312. .4k33k2. .434332. ..3222.. ...32... .443322. 44333221"
    )
    piece.put(4, 10, "3221")
    return piece.standing()


def armour() -> Picture:
    piece = Sketch(12, 24)
    piece.put(
        1,
        1,
        """
        ....Rr...3 ...rRq..34 ..4432.343 ..4332.332 ..kkkk...c ..3k21...c ...21....c
        44343221.c 33433212.c 3.4332.22c 2.3321..3c 3.dydc...c ..3221...c .433221..c
        .32..21..c .43..32..c .32..21..c .32..21..c 432..221.c mmmmmmmmmm nnnnnnnnnn
        """,
    )
    return piece.standing()


def sarcophagus() -> Picture:
    """Its lid lies a little ajar."""
    piece = Sketch(36, 20)
    piece.slab(2, 3, 32, 16, "nm1")
    piece.box(4, 11, 28, 3, "k")
    piece.put(24, 12, "R.R")
    for x in range(4, 32, 5):
        piece.put(x, 15, ".2. 2k1 2k1")
    piece.slab(1, 1, 33, 11, "1m2")
    piece.put(
        3,
        2,
        """
        ........444433............... Y.4443.44333344444433......43 yy4k4334332W4333333344444.432
        Yy443324333yY3222222333334332 yy4k432YyyyyyYYYYYYYYYy222221 Yy433213222yd2333333222223332
        d.2221.32222322211112221..321 ..nnnn..22111111nnnnnnnn..nnn
        """,
    )
    piece.put(2, 16, "g.. hg. ghg")
    return piece.standing()


def clock(beat: int) -> Picture:
    piece = Sketch(12, 29)
    piece.slab(2, 10, 8, 14, "abc")
    piece.slab(1, 23, 10, 5, "bcd")
    piece.slab(1, 2, 10, 10, "bcd")
    piece.put(3, 1, "eddddc")
    piece.put(3, 4, ".PWWP. PWkWWP WWkWWW WWkkkW PWWWWP .PPPP.")
    piece.box(3, 13, 6, 9, "k")
    swing = (-1, 0, 1, 0)[beat]
    piece.box(5, 13, 1, 3, "d")
    piece.put(5 + swing, 16, "d. d. Yy yo")
    return piece.standing()


def globe() -> Picture:
    piece = Sketch(12, 18)
    piece.put(
        1,
        1,
        """
        ...CCBy... .CHHCBBy.. .HHGBBGvy. CCGBBGhhy. CBBBBBhvy. .BGhBvvuy. .BBhvvuy..
        ...vvuy... ..yyyy.... ....dc.... ....dc.... ...edcb... ....dc.... ..ddccbb.. .d..cb..b.
        """,
    )
    return piece.standing()


def scales() -> Picture:
    piece = _plinth(12, 16)
    piece.put(1, 1, trinkets.BALANCE)
    return piece.standing()


def plant() -> Picture:
    piece = Sketch(12, 19)
    piece.put(
        1,
        1,
        """
        ....G..... .GG.Gh.hh. G.hGh.hg.g ...hhgg... .GGhghhhg. Gh.hgg.ghj h..jg.g..j j...g.....
        ....O..... ..CIBBBv.. ...BBvu... ..CIBBvu.. ..CWBWvu.. ..BBBvvu.. ...vvuu...
        """,
    )
    return piece.standing()
