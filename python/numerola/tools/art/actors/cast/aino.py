"""Aino, a young mage with a floppy hat, blonde plaits and an ember on her staff."""

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Pose
from numerola.tools.art.actors.skeleton import Depth, Joint
from numerola.tools.art.actors.trims import Held, Pinned, Streamer
from numerola.tools.art.palette import TEAL

_HAT = parts("""
    ......vvvv............ .......vvvv...........
    ....vvvvvvvv.......... .....vvvvvvvv.........
    ...vvvVvvvvvv......... ....vvvvvvvvvv........
    ..vvV.Vvvvvvvv........ ...vvvVVvvvvvv........
    .gg...vvvvvvvv........ ...vvVVvvvvvvvv.......
    .gg...VVvvvvvvv....... ..gg.VvvvvvvvVV.......
    .....rrrrrrggrrr...... ..gg.rrvvvvvvrrrvvvv..
    ..vvvVrrrrrggrrVvvvv.. ..vvvVrrrrrrrrrVvvvvv.
    .vvvvvvvvvvvvvvvvvvvv. .vvvvvVVVVVVVVVvvvvvv.
    vvvvvVV.........VVvv.. vvvvvvvvvvvvvvvvvvv...
    .vV................... .vvvvvvvvvvvvvv.......
""")
_EMBER = parts(
    """
    ..%.. ...%. ..... .%...
    ..%%. ..%.. ..%.. ..%..
    .%^%. .%%%. .%%%. .%^%.
    %^*^% %^^^% %^*^% %^^^%
    %^*^% %^*^% %^*^% %^*^%
    w%^%w w%^%w w%^%w w%^%w
    .www. .www. .www. .www.
    """,
    below=3,
)


def _plait(across: int, angles: tuple[float, float]) -> Streamer:
    return Streamer("hhHhrrh", Joint.CHIN, (across, -2), 2, angles, 8, (Depth.ARMS, Depth.ARMS))


AINO = Person(
    legend={
        "s": materials.FAIR_SKIN,
        "e": materials.flat(TEAL[0]),
        "a": materials.LILAC,
        "l": materials.LINEN,
        "b": materials.CHESTNUT,
        "h": materials.BLONDE,
        "v": materials.LILAC,
        "p": materials.PURPLE,
        "r": materials.SCARLET,
        "g": materials.GOLD,
        "w": materials.CHESTNUT,
    },
    head=parts("""
        ...hhhhhhhhhh... ...hhhhhhhhhh...
        ..HHHHHHHHHHHH.. ..HHHHHHHHHHHH..
        .hhhhhhHhhhhhhh. .HHHHHHHHHHHHHH.
        .hhhhHHhHSHHhHh. .hhhhhhhhhhhhhh.
        .hHhHSssssssssH. .hhHhhHhhHhhhhh.
        .hHhHsssssssssH. .hHhhhHhhhHhhsh.
        .hHHSsssssssss.. .hhhhhHhhhhHss..
        ..hHssssssssss.. ..hhhHHHhhhHss..
        ....Sssssssss... ..hhHHSHHhhss...
        ......ssssss.... .....SSSSSS.....
    """),
    torso=parts(
        """
        ...vvvllvvv... ...vvvvvvvv...
        ..vvvvvglvvv.. ..vvvvvvvvvv..
        ...pvvvpvvp... ...ppvvvvpp...
        ...pppppppp... ...pppppppp...
        ...pppppppp... ...pppppppp...
        ...rrrrrgrr... ...rrrrrrrr...
        ..pppppppppp.. ..ppprprpppp..
        ..ppPppppPpp.. ..ppPpppPppp..
        .pppPppppPppp. .pppPpppPpppp.
        .ggpPpppppPgg. .ggpPppppPpgg.
        ...gggggggg... ...gggggggg...
        """,
        below=3,
    ),
    trims=[_plait(-6, (22, 65)), _plait(5, (-10, 5)), Pinned(_HAT, offset=(0, -7))],
    held=Held("w", length=9, butt=7, tips=_EMBER),
    moves=moves.hero(Pose(lead=(5, -2), tilt=15)),
)
