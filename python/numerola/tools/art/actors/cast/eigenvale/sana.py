"""Sana, a ranger with a feather in her hood, and the longbow that she draws and looses."""

from dataclasses import replace

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.acting import ATTACK_SECONDS, CAST_SECONDS, Move
from numerola.tools.art.actors.layers import Layer, merged, parts, stroke
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Mood, Pose
from numerola.tools.art.actors.skeleton import Depth, Joint, Skeleton
from numerola.tools.art.actors.trims import Pinned, Streamer
from numerola.tools.art.palette import LEAF

_REST = Pose(lead=(7, -1), wind=0.2)
_NOCKED = Pose(lead=(9, 1), trail=(9, 1), lead_foot=(2, 0), trail_foot=(-2, 0), mood=Mood.FIERCE)
_LOOSED = replace(_NOCKED, trail=(-4, 2), wind=1)
_SHOT = [
    *(replace(_NOCKED, trail=(pull, 1)) for pull in (9, 7, 5, 3)),
    *(replace(_LOOSED, flash=size) for size in (2, 1, 0)),
    replace(_REST, crouch=1),
]
_QUIVER = parts("""
    r*r.. .r*r.
    r*r.. .r*r.
    .w... ..w..
    bbb.. .bbb.
    .bbb. .ggg.
    .bbb. .bbb.
    ..bbb .bbb.
    ..bbb .bbb.
""")


class _Bow:
    def draw(self, skeleton: Skeleton) -> tuple[Depth, Layer]:
        x, y = skeleton.at(Joint.LEAD_HAND)
        top, bottom = (x - 3, y - 11), (x - 3, y + 9)
        pieces = [stroke([top, (x + 1, y - 6), (x + 2, y), (x + 1, y + 5), bottom], 1, "w")]
        if skeleton.pose.mood is Mood.FIERCE and skeleton.pose.trail[0] > 0:
            nock = skeleton.at(Joint.TRAIL_HAND)
            pieces += [
                stroke([top, nock, bottom], 1, "*"),
                stroke([nock, (nock[0] + 15, y)], 1, "^"),
            ]
        else:
            pieces.insert(0, stroke([top, bottom], 1, "#"))
        return Depth.BEHIND if skeleton.facing.away else Depth.HELD, merged(*pieces)


SANA = Person(
    legend={
        "s": materials.BROWN_SKIN,
        "e": materials.flat(LEAF[1]),
        "a": materials.LINEN,
        "l": materials.FOREST,
        "b": materials.CHESTNUT,
        "h": materials.BLACK,
        "c": materials.MOSS,
        "r": materials.SCARLET,
        "g": materials.GOLD,
        "w": materials.TIMBER,
    },
    head=parts("""
        .rr............. .rr.............
        .rrr............ .rrr............
        ..rrr.cccc...... ..rrr.cccc......
        ...rrccccccc.... ...rrccccccc....
        ..ccgccccccccc.. ..cccccCcccccc..
        .ccccccaaaaaaac. .ccccccCccccccc.
        cccccaahhhhhhhaa cccccccCccccccca
        ccccahhhhShhhhha ccccccCcccccccca
        cCccahssssssssha ccccccCcccccccca
        .Cccasssssssssa. .ccccCccccccccaa
        .cCcasssssssssa. .ccccCcccccccca.
        ..Ccassssssssss. ..ccCcccccccca..
        ...ccassssssss.. ...cccccccCCa...
        .....cassssss... .....CCCCCC.....
    """),
    torso=parts(
        """
        .cccccgcccc. .cccccccccc.
        .ccccCbCccc. .cccccccccc.
        ..cCbbbbgb.. ..cccccccc..
        ...bbbbgbb.. ...cccccc...
        ...bbbgbbb.. ...bbccbbb..
        ...ggggggg.. ...ggggggg..
        ..cccccccc.. ..cccccccc..
        ..ccCccCccc. ..ccCccCccc.
        .cc.cc.cc.c. .cc.cc.cc.c.
        """,
        below=1,
    ),
    trims=[
        Pinned(_QUIVER, Joint.NECK, (-7, 6), (Depth.BEHIND, Depth.ON_HEAD)),
        Streamer("hhHhhHhrh", Joint.CHIN, (-2, -1), 2, (5, 70), 8, (Depth.ON_HEAD, Depth.BEHIND)),
        _Bow(),
    ],
    moves=moves.hero(_REST)
    | {"attack": Move(_SHOT, ATTACK_SECONDS), "cast": Move(_SHOT, CAST_SECONDS)},
)
