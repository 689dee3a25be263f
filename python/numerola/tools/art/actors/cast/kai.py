"""Kai, a young ninja with a long red scarf and a wooden sword."""

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Pose
from numerola.tools.art.actors.skeleton import Joint
from numerola.tools.art.actors.trims import Held, Streamer
from numerola.tools.art.palette import WATER

KAI = Person(
    legend={
        "s": materials.FAIR_SKIN,
        "e": materials.flat(WATER[1]),
        "a": materials.NAVY,
        "l": materials.NAVY,
        "b": materials.LINEN,
        "h": materials.BLACK,
        "d": materials.DENIM,
        "m": materials.STEEL,
        "r": materials.SCARLET,
        "g": materials.GOLD,
        "w": materials.TIMBER,
    },
    head=parts("""
        .......h...h.... .....h...h......
        ...h..hhh.hh.... ....hhh.hhh..h..
        ...hhhhhhhhhh.h. .h..hhhhhhhhhh..
        hh.hhhhhhhhhhhh. .hhhhhhhhhhhhhh.
        .hhhhhHhhhHhhh.. ..hhhHhhhHhhhhhh
        ..hhhHhhhHhhhhh. hhhhhhHhhhHhhhh.
        .hDddddddmmmmdh. .hddhhhhhhhdddd.
        hhhhhhSShhSSShh. .hhddDddDdddhhh.
        .hhhhssssssssSh. hhhhhddddhhhhSh.
        .hssHsssssssss.. .hhhHdhhdhhsss..
        ..sSssssssssss.. ..hhHdhHdhhSss..
        ..HHssssssssss.. .hhHhhhHhhHsss..
        ....Sssssssss... ...hhHhhhHSss...
        ......ssssss.... .....SSSSSS.....
    """),
    torso=parts("""
        .rrrrrrrrrr. .rrrrrrrrrr.
        .rrRrrrrrrr. .rrrrrrrRrr.
        ..RRRRrrRR.. ..RRrRRRRR..
        ..aaaAdaAa.. ..aaaaaaaa..
        ..aaaaAdaa.. ..aaaAaaaa..
        ..aaaaaAaa.. ..aaaAaaaa..
        ..ggggggGg.. ..gggggggg..
        ..aaaaAgag.. ..aaaaaaaa..
    """),
    trims=[Streamer("rrrrrrrrrrrrrr", Joint.NECK, (-3, 1), angles=(45, 95), flutter=32)],
    held=Held("g", length=10, butt=1, blade="w"),
    moves=moves.hero(Pose(lead=(4, -3), tilt=22, wind=0.35)),
)
