"""Otso, a gentle giant in a bearskin, whose only weapon is his shield."""

from dataclasses import replace

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.acting import ATTACK_SECONDS, Move
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Mood, Pose
from numerola.tools.art.actors.skeleton import Build, Depth, Joint
from numerola.tools.art.actors.trims import Pinned
from numerola.tools.art.palette import WATER

_SHIELD = parts(
    """
    .mmmmmmmm. .mmmmmmmm.
    mrrrrrrrrm mwwWwwWwwm
    mrr^rr^rrm mwwWwwWwwm
    mrr^rr^rrm mwwWwwWwwm
    m^rrrrrr^m mbbbbbbbbm
    m^rr^^rr^m mwwWwwWwwm
    mrr^^^^rrm mwwWwwWwwm
    mr^^^^^^rm mwwWwwWwwm
    mrr^rr^rrm mbbbbbbbbm
    mrrrrrrrrm mwwWwwWwwm
    mrrrrrrrrm mwwWwwWwwm
    .mrrrrrrm. .mwWwwWwm.
    ..mrrrrm.. ..mWwwWm..
    ...mmmm... ...mmmm...
    """,
    below=8,
)
_REST = Pose(lead=(2, -3), trail=(-2, -6))
_BRACED = Pose(lead=(-3, -1), trail=(-2, -4), crouch=2, mood=Mood.FIERCE)
_SHOVE = replace(_BRACED, lead=(4, 0), step=2, lean=2, lead_foot=(3, 0), trail_foot=(-3, 0))
_BASH = [
    *(replace(_BRACED, step=back, lean=back) for back in (0, -1, -2)),
    replace(_BRACED, lead=(2, 0), jump=2, crouch=0),
    replace(_SHOVE, flash=3),
    replace(_SHOVE, flash=2),
    replace(_SHOVE, step=2),
    replace(_REST, step=1, crouch=1),
]

OTSO = Person(
    legend={
        "s": materials.FAIR_SKIN,
        "e": materials.flat(WATER[1]),
        "a": materials.CHESTNUT,
        "l": materials.NAVY,
        "b": materials.BLACK,
        "h": materials.GINGER,
        "m": materials.STEEL,
        "r": materials.SCARLET,
        "g": materials.GOLD,
        "w": materials.TIMBER,
    },
    head=parts(
        """
        ..aaa........aaa.. ..aaa........aaa..
        .aawaaaaaaaaaawaa. .aaaaaaaaaaaaaaaa.
        .aaaaaa#aaaa#aaaa. .aaAaaaaaaaaaaAaa.
        ..aaaaaaww##waaa.. ..aaaaaaaaaaaaaa..
        .aaaaaaawwwwwaaaa. .aaaaaaaaaaaaaaaa.
        .aaaA*SSSSSSSS*Aa. .aaaaAaaaaaAaaaaa.
        .aaaAssssssssssAa. .aaaaaAaaaaaAaaaa.
        .aaahssssssssssha. .aaaaaaaaaaaaaaah.
        .aaahssssssssssh.. .aaAaaaaAaaaaaahh.
        ..aahhsssssssshh.. ..aaAaaaaAaaaahhh.
        ...hhhhhhssshhhh.. ..aaaaaaaaaaaahh..
        ....hhhhhhhhhhhh.. ...aaaaaaaaaaahh..
        .....hhHhhhHhhh... ....aaAaaaAaa.....
        ......hhhHhhhh.... .....a.aaa.a......
        ........hhhh...... ..................
        """,
        below=3,
    ),
    torso=parts(
        """
        ...aaaaaaaaaaaa... ...aaaaaaaaaaaa...
        .aaaaaaaaaaaaaaaa. .aaaaaaaaaaaaaaaa.
        aaaaaAmmmmmmmAaaaa aaaaaaaaaaaaaaaaaa
        aaAaAmmmmmmmmmAaaa aaaAaaaaaAaaaaAaaa
        .aaAmmmmmmmmmmmAa. .aaaAaaaaaAaaaaaa.
        .aammMmMmMmMmMmma. .aaaaaaaaaaaaaaaa.
        .aammmmmmmmmmmmma. .aaaaaAaaaaaAaaaa.
        .aammMmMmMmMmMmma. .aaaaaaAaaaaaAaaa.
        .aabbbbbbgggbbbba. .aaaaaaaaaaaaaaaa.
        .aabbbbbbgggbbbb.. .aaAaaaawwaaaaAaa.
        .a.rrrrrrrrrrrrr.. .aaaaaaawwaaaaaaa.
        ...rrrRrrrrrRrrr.. ..aa.aaa..aaa.aa..
        """,
        below=1,
    ),
    build=Build(legs=6, chest=11, shoulders=8, stance=3, limbs=4),
    trims=[Pinned(_SHIELD, Joint.LEAD_HAND, depths=(Depth.HANDS, Depth.BEHIND))],
    moves=moves.hero(_REST) | {"attack": Move(_BASH, ATTACK_SECONDS)},
)
