"""Tilda, who has gathered mushrooms for so long that she dresses like one."""

from dataclasses import replace

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Mood, Pose
from numerola.tools.art.actors.skeleton import Build, Depth, Joint
from numerola.tools.art.actors.trims import Pinned, Streamer
from numerola.tools.art.palette import LEAF

_HAT = parts("""
    ........rrrrrr........ ........rrrrrr........
    .....rrr**rrrrrrr..... .....rrrrrrr**rrr.....
    ...rrrr****rrr**rrr... ...rr**rrrr****rrrr...
    ..rrrrrr**rrrr**rrrr.. ..rrr**rrrrr**rrrrrr..
    .r**rrrrrrrrrrrrrrrrr. .rrrrrrrrrrrrrrrrr**r.
    rr**rrrrrrr**rrrrr**rr rrrrrrr***rrrrrrrr**rr
    rrrrrrrrrrrrrrrrrrrrrr r**rrrr***rrrr**rrrrrr
    .pPpPp..........pPpPp. .rrrrrrrrrrrrrrrrrrrr.
""")
_BASKET = parts(
    """
    ...www...
    .ggw.wr*.
    gggg.rrrr
    .pp.gg.p.
    wwwwwwwww
    wWwWwWwWw
    .wWwWwWw.
    .wwwwwww.
    """,
    below=6,
)
_REST = Pose(lead=(5, -2))
_SNIFF = replace(_REST, lead=(6, 1), nod=1, mood=Mood.HAPPY)

TILDA = Person(
    legend={
        "s": materials.TANNED_SKIN,
        "e": materials.flat(LEAF[1]),
        "a": materials.MOSS,
        "l": materials.BLACK,
        "b": materials.GOLD,
        "h": materials.CHESTNUT,
        "r": materials.SCARLET,
        "p": materials.LINEN,
        "g": materials.GOLD,
        "w": materials.TIMBER,
    },
    head=parts("""
        ..hhhhhhhhhhhh.. ..hhhhhhhhhhhh..
        .hhhhhhhhhhhhhh. .hhhhhhhhhhhhhh.
        .hhhhhhSSSSShhh. .hhhhhhhhhhhhhh.
        .hhhHssssssssSh. .hhHhhhHhhhhhhh.
        .hhhHsssssssssh. .hhHhhhHhhhhssh.
        .hhSssssssssssh. .hhhHhhhHhhSss..
        ..hHssssssssss.. ..hhHhhhHhhHss..
        ....Sssssssss... ...hhhhhhhSss...
        ......ssssss.... .....SSSSSS.....
    """),
    torso=parts(
        """
        ...aaappaaa... ...aaaaaaaa...
        ..aaaapppaaa.. ..aaaaaaaaaa..
        ...aappppppa.. ...aaaaaaaa...
        ...aappppppa.. ...aaaaaaaa...
        ...PPPPPPPPP.. ...pppPPppp...
        ..aaappppppp.. ..aaapaapaaa..
        ..aaappPPPpp.. ..aaapaapaaa..
        .aaAappPPPppa. .aaAaaaaaaAaa.
        .aaAapppppppa. .aaAaaaAaaAaa.
        aaaAaarprprpaa aaaAaaaAaaAaaa
        .aaaaaaaaaaaa. .aaaaaaaaaaaa.
        """,
        below=2,
    ),
    build=Build(chest=9),
    trims=[
        Streamer("hHhhHhrrh", Joint.CHIN, (-6, -2), 2, (15, 50), 8, (Depth.ARMS, Depth.ARMS)),
        Pinned(_HAT, offset=(0, -6)),
        Pinned(_BASKET * 2, Joint.LEAD_HAND, depths=(Depth.HELD, Depth.HELD)),
    ],
    moves={"idle": moves.idle(_REST, *[_SNIFF] * 5), "walk": moves.walk(_REST, 0.64, stride=2)},
)
