"""Meri, a young navigator in a yellow oilskin and sou'wester, with a brass sextant."""

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.cast.tidewatch.sea import OILSKIN
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Pose
from numerola.tools.art.actors.trims import Held, Pinned
from numerola.tools.art.palette import WATER

_SOU_WESTER = parts("""
    .......yyyyyy....... .......yyyyyy.......
    .....yyyyYyyyyy..... .....yyyyyYyyyy.....
    ....yyyyYyyyyyyy.... ....yyyyyyYyyyyy....
    ....yyyyYyyyyyyyyyy. ....yyyyyyYyyyyy.yy.
    ...yddddddyyyyyyyyy. ...yddddddddddddyyy.
    ..yyyyyyyyYYYYYYYY.. ..yyyyyyyyyyyyyyyy..
    .yyyyYY............. .yyyyyyyyyyyyyyyy...
    yyyyY............... yyyyYyyyyYyyyyy.....
    yyyY................ yyyYyyyyYyyyy.......
    .YY................. .YYYYYYYYYY.........
""")
_SEXTANT = parts(
    """
    ....g.... ....g....
    .mmmgmm~. .mmmgmm*.
    ...ggg... ...ggg...
    ..g.g.g.. ..g.g.g..
    .g..g..g. .g..g..g.
    gg..g..gg gg..g..gg
    .ggggggg. .ggggggg.
    """,
    below=4,
)

MERI = Person(
    legend={
        "s": materials.TANNED_SKIN,
        "e": materials.flat(WATER[1]),
        "a": OILSKIN,
        "l": materials.NAVY,
        "b": materials.SCARLET,
        "h": materials.GINGER,
        "y": OILSKIN,
        "d": materials.DENIM,
        "m": materials.STEEL,
        "g": materials.GOLD,
        "w": materials.SNOW,
    },
    head=parts("""
        ...hhhhhhhhhh... ...hhhhhhhhhh...
        ..hhhhhhhhhhhh.. ..hhhhhhhhhhhh..
        .hhhhhhHhhhHhhh. .hhhhhhhhhhhhhh.
        .hhhhHhSShSSShhh .hhhhhhhhhhhhhh.
        .hHhhsssssssssh. .hhHhhHhhHhhhhh.
        hhhHhssssssssshh hhHhhhHhhhHhhsh.
        hhHhSsssssssssh. hhhhhHhhhhHhss..
        .hhhssssssssss.. .hHhhhhHhhhhss..
        h.hhSssssssss... h.hhHhhhHhhss...
        ......ssssss.... .....SSSSSS.....
    """),
    torso=parts(
        """
        ..yyywwwyy.. ..yyyyyyyy..
        .yyyYdddYyy. .yyYyyyyYyy.
        ..yyyYwYyy.. ..yyYYYYyy..
        ..yyyyYyyy.. ..yyyyyyyy..
        ..yyyyYdyy.. ..yyyyyyyy..
        ..yyyyYyyy.. ..yyyyyyyy..
        .yyYYyYdyyy. .yyydYYdyyy.
        .yyyyyYyyyy. .yyyyYyyyyy.
        yyyyyyYyyyyy yyyyyYyyyyyy
        .YYYYY.YYYY. .YYYY.YYYYY.
        """,
        below=2,
    ),
    trims=[Pinned(_SOU_WESTER, offset=(0, -3))],
    held=Held("g", length=6, butt=0, tips=_SEXTANT),
    moves=moves.hero(Pose(lead=(5, -3), tilt=40)),
)
