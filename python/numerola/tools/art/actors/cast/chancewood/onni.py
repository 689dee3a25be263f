"""Onni, a cheerful lad in a cap two sizes too big, who is never without a fan of cards."""

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Pose
from numerola.tools.art.actors.skeleton import Build
from numerola.tools.art.actors.trims import Held, Pinned
from numerola.tools.art.palette import WOOD

_CAP = parts("""
    ........gg.......... .........gg.........
    ....ccccccccc....... .....cccccccccc.....
    ..cccccCcccCccc..... ...ccccCccccCcccc...
    .cccccCcccccCcccc... .cccccCccccccCcccc..
    ccc***CcccccCccccc.. ccccccCccccccCccccc.
    ccc*=*cccccccccccc.. cccccCccccccccCcccc.
    .cc***CCCCCCCCCCC... .ccccCccccccccCccCcc
    ..CCCCC..ccccccccccc ..CCCCCCCCCCCCCCC...
""")
_CARDS = parts(
    """
    ...*******.. ...*******..
    ccc**=*=**.. ccc***#***..
    c^c*=====*.. c^c**###**..
    ccc**===**.. ccc*#####*..
    .cc***=***.. .cc***#***..
    ..c*******.. ..c*******..
    """,
    below=2,
)

ONNI = Person(
    legend={
        "s": materials.FAIR_SKIN,
        "e": materials.flat(WOOD[2]),
        "a": materials.SNOW,
        "l": materials.CHESTNUT,
        "b": materials.BLACK,
        "h": materials.GINGER,
        "c": materials.LIME,
        "r": materials.SCARLET,
        "g": materials.GOLD,
    },
    head=parts("""
        ...hhhhhhhhhh... ...hhhhhhhhhh...
        ..hhhhhhhhhhhh.. ..hhhhhhhhhhhh..
        .hhhhhhhhhhhhhh. .hhhhhhhhhhhhhh.
        hhhhhhhSSSSSSSh. hhhhhhhhhhhhhhh.
        .hhhhssssssssSh. .hhhHhhhHhhhhSh.
        hhssHsssssssss.. hhhhHhhhHhhsss..
        ..sSssssssssss.. ..hHhhhHhhhSss..
        ..hHssssssssss.. ..hhhHhhhHhsss..
        ....Sssssssss... ....hShhShSss...
        ......ssssss.... .....SSSSSS.....
    """),
    torso=parts("""
        ..aaggaggr.. ..aaaaaaaa..
        .arrggGggra. .arrrrrrrra.
        ..rrrraarr.. ..rrrrrrrr..
        ..rrrrr^rr.. ..rrrrrrrr..
        ..rRRrrRrr.. ..rRRggRRr..
        ..rrrrr^rr.. ..rrrrrrrr..
        ..lrrrllrr.. ..llllllll..
    """),
    build=Build(legs=6, chest=7),
    trims=[Pinned(_CAP, offset=(0, -7))],
    held=Held("g", length=3, butt=0, tips=[_CARDS[0]] * 4 + [_CARDS[1]] * 4),
    moves=moves.hero(Pose(lead=(6, -2), tilt=25)),
)
