"""Lumi, the sage, whose book floats ahead of her and turns its own pages."""

from dataclasses import replace

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Mood, Pose
from numerola.tools.art.actors.skeleton import Build
from numerola.tools.art.actors.trims import Floating
from numerola.tools.art.palette import INK, WOOD

_OPEN, *_TURNING = parts("""
    ........... ........pp. .....p..... .pp........
    ........... .......ppp. .....p..... .ppp.......
    .ppp...ppp. .ppp..pppP. .ppp.p.ppp. .Pppp..ppp.
    rppppPppppr rppppPppPPr rppppPPpppr rPPppPppppr
    rpPPpPpPPpr rpPPpPPPppr rpPPpPPPPpr rppPPPpPPpr
    rppppPppppr rppppPppppr rppppPppppr rppppPppppr
    rrrrpPprrrr rrrrpPprrrr rrrrpPprrrr rrrrpPprrrr
    ...rrrrr... ...rrrrr... ...rrrrr... ...rrrrr...
""")
_SPECTACLED, _PLEASED = parts("""
    ....kk...kk. ....kk...kk.
    ...k**kkk**k ...k**kkk**k
    ...k*#k.k*#k ...k##k.k##k
    ....kk...kk. ....kk...kk.
    .......==... .......==...
    ............ ............
""")
_REST = Pose(lead=(2, -4), trail=(2, -4))
_IDEA = replace(_REST, trail=(-4, 3), mood=Mood.HAPPY)

LUMI = Person(
    legend={
        "s": materials.BROWN_SKIN,
        "e": materials.flat(INK),
        "k": materials.flat(WOOD[1]),
        "a": materials.SNOW,
        "l": materials.DENIM,
        "b": materials.NAVY,
        "h": materials.SILVER_BLUE,
        "n": materials.NAVY,
        "g": materials.GOLD,
        "p": materials.LINEN,
        "r": materials.WINE,
    },
    head=parts("""
        ....hhhh........ ................
        ...hhhhhh..g.... .....hhhh...g...
        ...hhHhhhgg..... ....hhhhhhgg....
        .gghhhHHh....... ....hhHHhh......
        ....HHhhhhhh.... ..gghhhhhhhh....
        ...hhhhhhhHhh... ...hHhhhhHhhh...
        ..hhhhhhhHshhh.. ..hhhHHHHhhhhh..
        .hhhhHhhssssshh. .hhhhhhhhhhhhhh.
        .hhhHsssssssssh. .hhhHhhHhhHhhhh.
        .hhhhsssssssssh. .hhhHhhHhhHhhh*.
        .hhsssssssssss.. .hhHhhhHhhhsss..
        ..hSssssssssss.. ..hHhhhHhhhSss..
        ..hgssssssssss.. ..hhhhhHhhhgss..
        ....Sssssssss... ....hhhhhhSss...
        ......ssssss.... ......SSSS......
    """),
    torso=parts(
        """
        ....aassaa.... ....aaaaaa....
        ..aaaaagaaaa.. ..aaaaaaaaaa..
        ..aaaaalaaaa.. ..aaaaaaaaaa..
        ...aaallgaa... ...aaaaaaaa...
        ...llllllll... ...llaaaall...
        ....llllll.... ....llaall....
        ....gggggg.... ....gggggg....
        ...llllnnll... ...llllllll...
        ...llllnnll... ...llLllLll...
        ...lLllnnll... ...llLllLll...
        ...lLlnn^nl... ...llLllLll...
        ..llLlnnnnll.. ..lllLllLlll..
        ..llLln^nnll.. ..llLllllLll..
        ..llLlnnnnll.. ..llLllllLll..
        .llLllnnn^lll. .lllLllllLlll.
        .aaLllnnnnlaa. .aalLllllLlaa.
        ...aaaaaaaa... ...aaaaaaaa...
        """,
        below=8,
    ),
    expressions={Mood.CALM: _SPECTACLED, Mood.BLINK: _PLEASED, Mood.HAPPY: _PLEASED},
    build=Build(legs=10, chest=9),
    trims=[Floating([_OPEN] * 5 + _TURNING, forward=12, up=11)],
    moves={
        "idle": moves.idle(_REST, replace(_REST, trail=(-3, -1)), _IDEA, _IDEA, _IDEA),
        "walk": moves.walk(_REST, 0.72, stride=2),
    },
)
