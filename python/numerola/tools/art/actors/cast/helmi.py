"""Helmi, a farmer with a straw hat and a hay fork, who waves at everyone."""

from dataclasses import replace

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Mood, Pose
from numerola.tools.art.actors.skeleton import Build, Depth, Joint
from numerola.tools.art.actors.trims import Held, Pinned, Streamer
from numerola.tools.art.palette import LEAF

_HAT = parts("""
    .......yyyyyy....... .......yyyyyy.......
    ......yyyyyyyy...... ......yyyyyyyy......
    .....yyYyyYyyyy..... .....yyyYyyYyyy.....
    .....rrrrrrrrrr..... ..yyyrrrrrrrrrryyy..
    yyyyyYrrrrrrrrYyyyyy yyyyyYrrrrrrrrYyyyyy
    yyYyyyyyyyyyyyyyyYyy yyYyyyyyrryyyyyyyYyy
    ..yyyYY......YYyyy.. ..yyyYyryyryyYyyyy..
""")
_TINES = parts("""
    m.m.m
    m.m.m
    m.m.m
    m.m.m
    mmmmm
    ..m..
""")
_REST = Pose(lead=(7, -2))
_WAVE = [replace(_REST, trail=hand, mood=Mood.HAPPY) for hand in ((-6, 5), (-8, 3))] * 2

HELMI = Person(
    legend={
        "s": materials.FAIR_SKIN,
        "e": materials.flat(LEAF[1]),
        "a": materials.SCARLET,
        "l": materials.DENIM,
        "b": materials.CHESTNUT,
        "h": materials.GINGER,
        "y": materials.STRAW,
        "r": materials.LAGOON,
        "m": materials.STEEL,
        "w": materials.TIMBER,
    },
    head=parts("""
        ...hhhhhhhhhh... ...hhhhhhhhhh...
        ..hhhhhhhhhhhh.. ..hhhhhhhhhhhh..
        .hhhhhhhhhhhhhh. .hhhhhhhhhhhhhh.
        .hhhhhhhSShhShh. .hhhhhhhhhhhhhh.
        hhhhHssssssssShh hhhhhhhhhhhhhhhh
        hhssHsssssssssh. hhhHhhhHhhhhssh.
        .hsSssssssssssh. .hhHhhhHhhhSssh.
        hhhHssssssssss.. hhhhHhhhHhhHss..
        .hh.Sssssssss... .hhhhhhhhhSss...
        ......ssssss.... .....SSSSSS.....
    """),
    torso=parts("""
        ..aalasssl.. ..alaaaala..
        .aaalaasala. .aaalaalaaa.
        .aaa^lll^aa. .aaaallaaaa.
        ..aalllllA.. ..aalaalaa..
        ..aalLLLlA.. ..alaaaala..
        ..lllLLLll.. ..llllllll..
        ..llllllll.. ..lLLllLLl..
        .llllllllll. .llLLllLLll.
        .lllllLllll. .lllllLllll.
    """),
    build=Build(legs=7, chest=9),
    trims=[
        Streamer("hhhhrhh", Joint.CHIN, (-2, -2), 3, (5, 25), 8, (Depth.BEHIND, Depth.HEAD)),
        Pinned(_HAT, offset=(0, -8)),
    ],
    held=Held("w", length=8, butt=9, tips=_TINES),
    moves={"idle": moves.idle(_REST, *_WAVE, *_WAVE), "walk": moves.walk(_REST, 0.64)},
)
