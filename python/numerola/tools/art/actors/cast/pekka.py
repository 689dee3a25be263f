"""Pekka, the round shopkeeper, who laughs with his whole belly."""

from dataclasses import replace

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Mood, Pose
from numerola.tools.art.actors.skeleton import Build
from numerola.tools.art.palette import INK

_REST = Pose(lead=(2, -4), trail=(-2, -4))
_LAUGH = replace(_REST, trail=(2, -4), lead=(3, 0), lean=-1, mood=Mood.HAPPY)

PEKKA = Person(
    legend={
        "s": materials.FAIR_SKIN,
        "e": materials.flat(INK),
        "a": materials.GOLD,
        "l": materials.BLACK,
        "b": materials.CHESTNUT,
        "h": materials.CHESTNUT,
        "p": materials.SNOW,
        "c": materials.LAGOON,
        "r": materials.SCARLET,
    },
    head=parts("""
        .......cc......... .......cc.........
        ....cccccccc...... ....cccccccc......
        ...cccccccccccc... ...cccccccccccc...
        ..cccccccccccccc.. ..ccccccccccccccc.
        ..hCCCCCCCcccccccc ..ccccccccccccCCC.
        ..hhhssssssssss... ..hCCCCCCCCCChS...
        .hhhhssssssssss... .hhhhhhhhhhhhss...
        .hhsHssssssssss... .hhhHhhhHhhhsss...
        ..ssSsssssssssss.h ..hhHhhhHhhhSsss.h
        ..sshsssssSSsssshh ..hhhhhhhhhSsssshh
        ...sshhhhhhhhhhhh. ...SSSSSSSSssshhh.
        ...Ssshhhssshhh... ...Ssssssssssss...
        .....Sssssssss.... .....SSSSSSSSS....
    """),
    torso=parts(
        """
        .....aaaarrarr.... .....aappppaaa....
        ...aaaaparrRrra... ...aaaaapaaaaaa...
        ..aaaaapaaaaapaa.. ..aaaaaaaaaaaaaa..
        .aaaaaapppppppppa. .aaaaaaaaaaaaaaaa.
        .aaaaapppppppppppa .aaaaaaaaaaaaaaaap
        .aaaaapppppppppppa .aaaappappaaaaaaap
        .PPPPPpppppppppppp .pppppppppppppppPp
        .llllpppcccccccppp .llllplllpllllllpp
        ..lllpppcCCCCCcpp. ..lllpllllplllllp.
        ...llppppcccccppp. ...lllllllllllll..
        .....ppppppppppp.. .....lllllllll....
        """,
        below=1,
    ),
    build=Build(legs=5, chest=10, shoulders=6, stance=3, limbs=3),
    moves={
        "idle": moves.idle(_REST, *[_LAUGH, replace(_LAUGH, crouch=1)] * 4, seconds=2.2),
        "walk": moves.walk(_REST, 0.64, stride=2),
    },
)
