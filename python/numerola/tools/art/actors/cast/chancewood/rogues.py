"""The rogues of the maze: a raccoon bandit who wears a six, and the Joker, who swaps things."""

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.acting import Move
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Pose
from numerola.tools.art.actors.skeleton import Build, Depth, Joint
from numerola.tools.art.actors.trims import Held, Pinned, Streamer
from numerola.tools.art.palette import FLAME, TEAL


def _fighting(rest: Pose) -> dict[str, Move[Pose]]:
    heroic = moves.hero(rest)
    return {name: heroic[name] for name in ("idle", "walk", "attack", "cast", "hurt", "down")}


_BANDIT_HAT = parts("""
    ........ooooooo....... .......ooooooo........
    .ff....oo*****oo..ff.. .ff...ooooooooo...ff..
    .f+f...oo#*#*#oo.f+f.. .fff..ooooooooo..fff..
    .f+ff..oo*****oo.f+f.. .ffff.ooooooooo.ffff..
    o.fff.rrr#*#*#rrrff..o o.fffrrrrrrrrrrrfff..o
    ooooooooo*****oooooooo oooooooooooooooooooooo
    ..ooOOO........OOOoo.. ..oooooooooooooooooo..
""")

ODDS_BANDIT = Person(
    legend={
        "s": materials.BLACK,
        "e": materials.flat(FLAME[2]),
        "a": materials.GINGER,
        "l": materials.GRANITE,
        "b": materials.BLACK,
        "f": materials.WEATHERED,
        "w": materials.SNOW,
        "k": materials.BLACK,
        "o": materials.TIMBER,
        "r": materials.SCARLET,
        "g": materials.GOLD,
        "m": materials.STEEL,
    },
    head=parts("""
        ....ffffffffff.... ....ffffffffff....
        ..ffffffffffffff.. ..ffffffffffffff..
        ..ffwwwwwffwwwwf.. ..ffffffffffffff..
        .ffksssssssssssk.. .fkkkkkkkkkkkkkk..
        fffksssssssssssskf ffkkkkkkkkkkkkkkff
        .wwksssssswwssskw. .fffkkffffffffwww.
        wwwwwkkkwwww##wwww wfffkfkfffffwwww##
        ..wwwwwwwwwwwwww.. ..ffffffffffwwww..
        ....wwwww###ww.... ....ffffffffff....
    """),
    torso=parts("""
        .rrrrrrrrrr. .rrrrrrrrrr.
        .aarrrrrrra. .aaarrrraaa.
        .aakarrrraa. .aaaaaaakaa.
        .aaakmrraaa. .aaaaaakaaa.
        .aaaakkmaaa. .aaaakkaaaa.
        .kkkkkggkkk. .kkkkkkkkkk.
        .aaaaAaaaaa. .aaaaaaaaaa.
    """),
    build=Build(legs=5, chest=7, shoulders=5),
    trims=[
        Streamer("ffkkffkkffk", Joint.HIP, (-4, -1), 4, (105, 95), 22, (Depth.BEHIND, Depth.ARMS)),
        Pinned(_BANDIT_HAT, offset=(0, -7)),
    ],
    held=Held("g", length=8, butt=1, blade="m"),
    moves=_fighting(Pose(lead=(5, -2), tilt=35)),
)

_BELLED_CAP = parts("""
    ...........gg........... ...........gg...........
    ...........gg........... ...........gg...........
    ...rrrr...vv.....tttt... ...tttt...vv.....rrrr...
    ..rrrrrrr.vvv..ttttttt.. ..ttttttt.vvv..rrrrrrr..
    .rrRrrrrrrvvvvttttttTtt. .ttTttttttvvvvrrrrrrRrr.
    .rr..rrrrrrvvtttttt..tt. .tt..ttttttvvrrrrrr..rr.
    gg....rrrrrrtttttt....gg gg....ttttttrrrrrr....gg
    gg...gggggggggggggg...gg gg...gggggggggggggg...gg
""")
# Two arrows that chase each other round the head of his sceptre.
_SWAP = parts(
    """
    ....^.. ..~....
    ^^^^^^. .~~~~~~
    ....^.. ..~....
    ..~.... ....^..
    .~~~~~~ ^^^^^^.
    ..~.... ....^..
    """,
    below=1,
)

JOKER = Person(
    legend={
        "s": materials.SNOW,
        "e": materials.flat(TEAL[1]),
        "a": materials.LILAC,
        "l": materials.PINK,
        "b": materials.GOLD,
        "r": materials.PINK,
        "t": materials.LAGOON,
        "v": materials.LILAC,
        "g": materials.GOLD,
    },
    head=parts("""
        ..rrrrrrtttttt.. ..ttttttrrrrrr..
        ..rrssssssssst.. ..ttttttrrrrrr..
        ..rrssssssssss.. ..ttttttrrrrrr..
        ..rrssssssssss.. ..ttttttrrrrrs..
        ..rrssssssssss.. ..ttttttrrrrss..
        ..rrss=sss==s=.. ..ttttttrrrrss==
        ...rsss=****=... ...tttttrrrss...
        .....sss====.... .....tttrrrs....
    """),
    torso=parts(
        """
        .gggggggggggg. .gggggggggggg.
        g.gg.gggg.gg.g g.gg.gggg.gg.g
        ...ttttrrrr... ...rrrrtttt...
        ...tt*trr*r... ...rrrrtttt...
        ...ttttrrrr... ...rrrrtttt...
        ....rrrttt.... ....tttrrr....
        ...rrrrtttt... ...ttttrrrr...
        ..rrrrrttttt.. ..tttttrrrrr..
        .rr.rrr.tt.tt. .tt.ttt.rr.rr.
        .g...g...g..g. .g...g...g..g.
        """,
        below=2,
    ),
    build=Build(legs=8, chest=8),
    trims=[Pinned(_BELLED_CAP, offset=(0, -7))],
    held=Held("g", length=5, butt=3, tips=[_SWAP[0]] * 2 + [_SWAP[1]] * 2),
    moves=_fighting(Pose(lead=(7, -3), trail=(-4, 0), tilt=25)),
)
