"""The Frost Knight, whose shield is as triangular as the matrix of his seal."""

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.cast.eigenvale.crystal import ICE
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Pose
from numerola.tools.art.actors.skeleton import Build, Depth, Joint
from numerola.tools.art.actors.trims import Held, Pinned, Streamer

_SHIELD = parts(
    """
    iiiiiiiiii iiiiiiiiii
    .i*vvvvvvi .illllllli
    ..i*vv*vvi ..illlllli
    ...i*vvvvi ...illllli
    ....i*vvvi ....illlli
    .....i*vvi .....illli
    ......i*vi ......illi
    .......i*i .......ili
    ........ii ........ii
    """,
    below=5,
)
_MOVES = moves.hero(Pose(lead=(4, -3), trail=(-2, -4), tilt=15, wind=0.2))

FROST_KNIGHT = Person(
    legend={
        "s": ICE,
        "e": ICE,
        "a": materials.DENIM,
        "l": materials.NAVY,
        "b": ICE,
        "i": ICE,
        "v": materials.LILAC,
    },
    head=parts("""
        i..............i i..............i
        ii.....ii.....ii ii.....ii.....ii
        ii...lliill...ii ii...lliill...ii
        .iillllliillllii iillllliillllii.
        ..illllliilllli. .illllliilllli..
        ...lllllllllll.. ..llllliillll...
        ...ll#########.. ..llllliilllll..
        ...ll#~*###~*#.. ..llllllllllll..
        ...laaaa###aaa.. ..llllllllllll..
        ...laaaaa#aaaa.. ..aaaaaaaaaaaa..
        ....aaaaa#aaa... ...llllllllll...
    """),
    torso=parts(
        """
        i..............i i..............i
        iii..llllll..iii iii..vvvvvv..iii
        iiiillllllllliii iiiivvvvvvvviiii
        .iiilllliilllii. .iivvvvvvvvvvii.
        ...lllli**ill... ...vvvvvvvvvv...
        ...llllliilll... ...vvVvvvvVvv...
        ....llllllll.... ...vvVvvvvVvv...
        ....iiiiiiii.... ..vvvVvvvvVvvv..
        ...aaavvvvaaa... ..vvvVvvvvVvvv..
        ...aaavvvvaaa... ..vvVvvvvvvVvv..
        ...aa.vvvv.aa... ..vvVvvvvvvVvv..
        .......vv....... ..v.vv.vv.vv.v..
        """,
        below=2,
    ),
    build=Build(legs=8, chest=10, shoulders=5, limbs=3),
    trims=[
        Streamer("vvvvVvvvvvv", Joint.NECK, (-4, 3), 4, (15, 60), 10, (Depth.BEHIND, Depth.BEHIND)),
        Pinned(_SHIELD, Joint.TRAIL_HAND, depths=(Depth.HANDS, Depth.BEHIND)),
    ],
    held=Held("v", length=10, butt=1, blade="i"),
    moves={name: _MOVES[name] for name in ("idle", "walk", "attack", "cast", "hurt", "down")},
)
