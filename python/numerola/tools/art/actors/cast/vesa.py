"""Vesa, the village elder, who nods off over his stick."""

from dataclasses import replace

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Mood, Pose
from numerola.tools.art.actors.skeleton import Build, Depth
from numerola.tools.art.actors.trims import Held, Pinned
from numerola.tools.art.palette import INK

_BEARD = parts(
    """
    .h....ss..h. ..........h.
    .hhhhhSShhhh .........hhh
    .hhhhHHHHhhh .........hhh
    ..hHHhhhhHhh .........hhh
    ..hhhhhhhhh. .........hh.
    ...hhHhhhhh. .........hh.
    ...hhHhhHh.. ........hh..
    ....hhhhHh.. ........hh..
    ....hhhhhh.. ............
    .....hhHh... ............
    ......hhh... ............
    .......hh... ............
    ........h... ............
    """,
    below=9,
)
_KNOB = parts(
    """
    .www.
    wwWww
    ww.ww
    ..ww.
    ..w..
    .ww..
    """,
    below=3,
)
_REST = Pose(lead=(6, -1), trail=(1, -4), mood=Mood.BLINK)
_DOZE = [replace(_REST, nod=depth, crouch=1) for depth in (0, 1, 1, 2, 2, 2)]
_START = [replace(_REST, nod=-1, mood=Mood.CALM), replace(_REST, mood=Mood.CALM)]

VESA = Person(
    legend={
        "s": materials.FAIR_SKIN,
        "e": materials.flat(INK),
        "a": materials.FOREST,
        "l": materials.CHESTNUT,
        "b": materials.CHESTNUT,
        "h": materials.SNOW,
        "g": materials.GOLD,
        "w": materials.TIMBER,
    },
    head=parts("""
        ......sssss..... ......sssss.....
        ....sssssssss... ....sssssssss...
        ...ss**sssssss.. ...sssssssssss..
        .h.sssssSSSsss.. .h.sssssssssss..
        .hhsssssssssss.h .hhssssssssssshh
        hhhhshhhsshhhhh. hhhhsssssssshhh.
        .hhhhhsssssssh.. .hhhhhhhhhhhhs..
        hhssHsssssssss.. hhhhHhhhHhhsss..
        .hsSssssssssss.. .hhhHhhhHhhSss..
        ..hhssssssssss.. ..hhhHhhhHhhss..
        ....sssssssss... ...h.hh.hhhss...
        ......ssssss.... ................
    """),
    torso=parts(
        """
        ...aaaa......... ....aaaaa.......
        ..aaaaaaa....... ..aaaaaaaaa.....
        .aaaAaaaaaaa.... .aaAaaaaaAaa....
        .aaaaAAaaaaaa... .aaaAaaaAaaaa...
        .aaaaaaaaaaaa... .aaaaAaAaaaaa...
        .aaaaaaaglllaa.. .aaaaagaaaaaaa..
        .aaaaaaaglllaa.. .aaaaagaaaaaaa..
        .aaaAaaaglllaa.. .aaaAaaaaAaaaa..
        .aaaAaaaglllaa.. .aaaAaaaaAaaaa..
        aaaaAaaaglllaa.. aaaaAaaaaAaaaa..
        ggaAaaaaglllgg.. ggaAaaaaaAaagg..
        ..ggggggg....... ..gggggggggg....
        """,
        below=3,
    ),
    build=Build(legs=5, chest=6, stoop=2),
    trims=[Pinned(_BEARD, offset=(1, 1), depths=(Depth.ON_HEAD, Depth.BEHIND))],
    held=Held("w", length=9, butt=6, tips=_KNOB),
    moves={
        "idle": moves.idle(_REST, *_DOZE, *_START, seconds=3.2),
        "walk": moves.walk(_REST, 0.9, stride=2),
    },
)
