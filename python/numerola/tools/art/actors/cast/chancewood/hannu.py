"""Old Hannu, a retired showman who still wears the top hat, and still takes a bow."""

from dataclasses import replace

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Mood, Pose
from numerola.tools.art.actors.skeleton import Build
from numerola.tools.art.actors.trims import Held, Pinned
from numerola.tools.art.palette import WATER

_HAT = parts("""
    ...kkkkkkkkkk... ...kkkkkkkkkk...
    ...kkkkkkkkkk... ...kkkkkkkkkk...
    ....kkkkkwwk.... ....kkkkkkkk....
    ....kkkkkwwk.... ....kkkkkkkk....
    ....kkkkkkkk.... ....kkkkkkkk....
    k...gggggggg...k k...gggggggg...k
    kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk
    .kkk........kkk. .kkkkkkkkkkkkkk.
""")
_KNOB = parts(".g.\ng^g\n.g.", below=1)
_REST = Pose(lead=(7, -3))
_BOW = replace(_REST, trail=(-7, 2), lean=2, crouch=1, nod=2, mood=Mood.HAPPY)

HANNU = Person(
    legend={
        "s": materials.FAIR_SKIN,
        "e": materials.flat(WATER[1]),
        "a": materials.SCARLET,
        "l": materials.LINEN,
        "b": materials.BLACK,
        "h": materials.SNOW,
        "k": materials.BLACK,
        "g": materials.GOLD,
        "w": materials.CHESTNUT,
    },
    head=parts("""
        ....ssssssssss.... ....ssssssssss....
        ..hhhsssssssssh... ..hhhhhhhhhhhhh...
        hhhhhsshhhsshhhh.. hhhhhhhhhhhhhhhh..
        .hhhhssssssssssh.. .hhhHhhhHhhhhhsh..
        hhhsHssssssssss... hhhhHhhhHhhhsss...
        .hhsSssssssssss..h .hhhhHhhhHhhSss..h
        ..hhshsssss++sss.h ..hhhhhhhhhSsss.hh
        ....shhhhhhhhhhhhh ....SSSSSSssshhhh.
        .....Shhhhsshhhh.. .....SSSSSSSss....
        .......sshhs...... ......SSSSSS......
    """),
    torso=parts(
        """
        .gggaahhhagg. .gggaaaaaggg.
        .gGaaakkkaGg. .gGaaaaaaaGg.
        ..aaaahhhaa.. ..aaaaaaaaa..
        ..aaggggggg.. ..aaaaAaaaa..
        ..aaaahhhaa.. ..aaaaAaaaa..
        ..aaggggggg.. ..aaaaAaaaa..
        ..aaaahhhaa.. ..aaagAgaaa..
        ..aaakkgkka.. ..aaaaAaaaa..
        .aaaallllll.. .aaaaa.aaaaa.
        .aaa......... .aaaa...aaaa.
        aaa.......... .aaa.....aaa.
        gg........... .gg.......gg.
        """,
        below=3,
    ),
    build=Build(legs=7, chest=9, stoop=1),
    trims=[Pinned(_HAT, offset=(0, -8))],
    held=Held("w", length=2, butt=8, tips=_KNOB),
    moves={"idle": moves.idle(_REST, *[_BOW] * 5), "walk": moves.walk(_REST, 0.72, stride=2)},
)
