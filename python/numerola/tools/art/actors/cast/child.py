"""A small village girl with a pinwheel, who cannot stand still."""

from dataclasses import replace

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Mood, Pose
from numerola.tools.art.actors.skeleton import Build
from numerola.tools.art.actors.trims import Held
from numerola.tools.art.palette import WOOD

_PINWHEEL = parts(
    """
    ...r... .d..... ...d... .c.....
    ...rr.. .dd..rr ...dd.. .cc..dd
    .ddrr.. ..ddrr. .ccdd.. ..ccdd.
    ddd*ggg ..c*r.. ccc*rrr ..g*d..
    ..ccgg. .ccgg.. ..ggrr. .ggrr..
    ..cc... cc..gg. ..gg... gg..rr.
    ...c... .....g. ...g... .....r.
    """,
    below=3,
)
(_GRIN,) = parts("""
    ....*#...*#.
    ....##...##.
    ....ee...ee.
    ..++..=**=.+
    .......==...
    ............
""")
_REST = Pose(lead=(3, -1), trail=(-1, -2), tilt=38)
_GLEE = replace(_REST, trail=(-4, 1), mood=Mood.HAPPY)
_HOP = [replace(_GLEE, crouch=1), *(replace(_GLEE, jump=height) for height in (2, 3, 1))]

CHILD = Person(
    legend={
        "s": materials.TANNED_SKIN,
        "e": materials.flat(WOOD[1]),
        "a": materials.LINEN,
        "l": materials.LINEN,
        "b": materials.SCARLET,
        "h": materials.CHESTNUT,
        "p": materials.PINK,
        "r": materials.SCARLET,
        "g": materials.GOLD,
        "d": materials.DENIM,
        "c": materials.LAGOON,
    },
    head=parts("""
        .hhh..........hh.. .hhh..........hh..
        hhhhh.hhhhhh.hhhh. hhhhh.hhhhhh.hhhh.
        hhhgghhhhhhhhgghh. hhhgghhHhhhhhgghh.
        .hhghhhhhHhhhhgh.. .hhghhhHhhhhhhgh..
        ...hhhhHhhhhHhh... ...hhhhHhhhhhhh...
        ...hhhSShhSSShh... ...hhhhHhhhhhhh...
        ...hhssssssssss... ...hhhhHhhhhhhs...
        ...shssssssssss... ...hhhhHhhhhsss...
        ...Sssssssssss+... ...hhhhHhhhhSss...
        ....sssssssssss... ....hhHhHhhhsss...
        .....Sssssssss.... .....hhShhhSss....
        .......ssssss..... .......SSSSS......
    """),
    torso=parts(
        """
        ..paaaap.. ..paaaap..
        ..pppapp.. ..pppppp..
        ..pppppp.. ..papapp..
        .pppppppp. .pppapppp.
        ppPppPppPp ppPppPppPp
        .aaaaaaaa. .aaaaaaaa.
        """,
        below=1,
    ),
    expressions={Mood.CALM: _GRIN},
    build=Build(legs=4, chest=5, shoulders=3),
    held=Held("h", length=9, butt=1, tips=_PINWHEEL),
    moves={
        "idle": moves.idle(_REST, *_HOP, *_HOP, seconds=1.5),
        "walk": moves.walk(_REST, 0.44, stride=2),
    },
)
