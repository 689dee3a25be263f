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


def _plait(across: int) -> Streamer:
    depths = (Depth.ON_HEAD, Depth.HEAD)
    return Streamer("hhHhhHrrhh", Joint.CHIN, (across, -3), 2, (5, 45), 8, depths)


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
        ..hhhhhhhhhhhh.. ..hhhhhhhhhhhh..
        .hhhhhhhhhhhhhh. .hhhhhhhhhhhhhh.
        .hhhhhHhhhShhhh. .hhhhhhhhhhhhhh.
        .hhhHssssssssSh. .hhhhhHhhhhhhhh.
        .hhhHsssssssssh. .hhhhhHhhhhhhsh.
        .hhHssssssssss.. .hhhhhHhhhhHss..
        ..hHssssssssss.. ..hhhHHHhhhHss..
        ....Sssssssss... ..hhHHSHHhhss...
        ......ssssss.... .....SSSSSS.....
    """),
    torso=parts(
        """
        ...llllllll... ...llllllll...
        ..pllllgllll.. ..pllllllllp..
        ...ppllpllp... ...ppllllpp...
        ...pppppppp... ...pppppppp...
        ...pppppppp... ...pppppppp...
        ...rrrrrgrr... ...rrrrrrrr...
        ..pppppplppp.. ..ppprprpppp..
        ..ppPpplllpp.. ..ppPpppPppp..
        .pppPpplllppp. .pppPpppPpppp.
        .ggppPllllpgg. .ggpPppppPpgg.
        ...gggggggg... ...gggggggg...
        """,
        below=3,
    ),
    trims=[_plait(-6), _plait(5), Pinned(_HAT, offset=(0, -6))],
    held=Held("w", length=11, butt=7, tips=_EMBER),
    moves=moves.hero(Pose(lead=(4, -2), tilt=12)),
)
