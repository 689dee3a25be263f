"""The old ferryman of the marsh, in a reed cape and a hat as wide as his boat."""

from dataclasses import replace

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Mood, Pose
from numerola.tools.art.actors.skeleton import Build
from numerola.tools.art.actors.trims import Held
from numerola.tools.art.palette import INK

_REST = Pose(lead=(7, -1), trail=(-1, -4), tilt=5)
_DOZE = replace(_REST, nod=1, crouch=1, mood=Mood.BLINK)

FERRYMAN = Person(
    legend={
        "s": materials.TANNED_SKIN,
        "e": materials.flat(INK),
        "a": materials.NAVY,
        "l": materials.NAVY,
        "b": materials.CHESTNUT,
        "h": materials.SNOW,
        "y": materials.STRAW,
        "c": materials.REED,
        "r": materials.SCARLET,
        "w": materials.TIMBER,
    },
    head=parts(
        """
        ...........yy........... ...........yy...........
        .........yyyyyy......... .........yyyyyy.........
        .......yyyYyyYyyy....... .......yyyYyyYyyy.......
        .....yrrrrrrrrrrrry..... .....yrrrrrrrrrrrry.....
        ..yyyyyYyyyYyyyYyyyyyy.. ..yyyyyYyyyrryyYyyyyyy..
        yyyyyYyyyyYyyyyyYyyyyyyy yyyyyYyyyyryyryyYyyyyyyy
        .YYYYYYYYYYYYYYYYYYYYYY. .yyyYyyyyYyyyyyyyYyyyyy.
        .....hhSShhhSSShhh...... ....YYYYYYYYYYYYYYYY....
        .....hhsssssssssss...... .....hhhhhhhhhhhSs......
        .....hssssssssssss...... .....hhHhhhHhhhsss......
        .....hhsssssssssss...... .....hhHhhhHhhhssh......
        ......hhhhhhhSShhhh..... ......hhhhhhhhhhhhh.....
        ......hhhhhhHHHHhh...... .......hHhhhHhhhhh......
        .......hhhhhhhhhhh...... ........................
        .........hhHhhHhh....... ........................
        ..........hhhHhh........ ........................
        ............hhh......... ........................
        """,
        below=3,
    ),
    torso=parts(
        """
        ...cccccccc... ...cccccccc...
        .cccccccccccc. .cccccccccccc.
        ccCccCcccCcccc ccCccCccCccCcc
        cCccCccaaccCcc cCccCccCccCccc
        cCccCcaaaacCcc cccCccCccCccCc
        c.cCcaaaaaac.c cCccCccCccCccc
        ..crrrrrrrrc.. c.cCccCccCcc.c
        ...aaaaaraa... ..c.ac.ca.cc..
        ...aaaaaaaa... ...aaaaaaaa...
        """,
        below=1,
    ),
    build=Build(legs=5, chest=8, stoop=1),
    held=Held("w", length=23, butt=9),
    moves={
        "idle": moves.idle(_REST, *[_DOZE] * 4, seconds=2.8),
        "walk": moves.walk(_REST, 0.7, stride=2),
    },
)
