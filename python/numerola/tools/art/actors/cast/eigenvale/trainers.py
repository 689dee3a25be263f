"""The outpost's teachers: Ilona the cartographer, Archmage Kerttu and Captain Vera."""

from dataclasses import replace

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.cast.eigenvale.crystal import ICE
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Mood, Pose
from numerola.tools.art.actors.skeleton import Build, Depth, Joint
from numerola.tools.art.actors.trims import Held, Pinned, Streamer
from numerola.tools.art.palette import TEAL, VIOLET, WATER

_MAP = parts(
    """
    p.......p
    ppppppppp
    pptpp=p=p
    ptttpp=pp
    pptpp=p=p
    pppPPpppp
    p.......p
    """,
    below=3,
)
_SPECTACLES = parts("""
    ...tttt.tttt ............
    ..tt..ttt..t ............
    ...t..t.t..t ..........tt
    ....tt...tt. ............
""")
_BRACKETED = parts(
    """
    gg..i..gg gg.....gg
    g..iii..g g...i...g
    g..i*i..g g..iii..g
    g..iii..g g..i*i..g
    g...i...g g..iii..g
    gg.....gg gg..i..gg
    ..ggggg.. ..ggggg..
    """,
    below=1,
)
_PENNANTS = parts(
    """
    .....m..... .....m.....
    ....mmm.... ....mmm....
    ....mmm.... ....mmm....
    .....grr... .....grrr.r
    .....wrrrrr .....wrrrr.
    .....wrrr.. .....wr....
    """,
    below=3,
)
_READING, _MUSING, _ON_GUARD = Pose(lead=(5, -2)), Pose(lead=(8, -2)), Pose(lead=(7, -3), wind=0.2)

ILONA = Person(
    legend={
        "s": materials.FAIR_SKIN,
        "e": materials.flat(TEAL[0]),
        "a": materials.BLONDE,
        "l": materials.NAVY,
        "b": materials.CHESTNUT,
        "h": materials.WINE,
        "p": materials.LINEN,
        "t": materials.LAGOON,
    },
    head=parts("""
        ....hhhh...a.... .....hhhh...a...
        ...hhhhhhaa..... ....hhhhhhaa....
        ..aahhHhh....... ...aahhHhh......
        .p..hHHHhhhh.... ..p.hHHHHhhh....
        ...hhhhhhhhhhh.. ..hhhhhhhhhhhh..
        ..hhhhhhhHhhhhh. .hhhHhhhhhHhhhh.
        .hhhhhhSSSShhhh. .hhHhhhHhhhHhhh.
        .hhhhssssssssSh. .hhHhhhHhhhHhSh.
        .hssHsssssssss.. .hhhhhhHhhhsss..
        ..sSssssssssss.. ..hhhhhhhhhSss..
        ..hHssssssssss.. ...hhhhhhhhsss..
        ..h.Sssssssss... ....ShhhhSSss...
        ......ssssss.... .....SSSSSS.....
    """),
    torso=parts(
        """
        ..atttttta.. ..atttttta..
        .aaaattaaba. .abaaaaaaaa.
        ..aaataaba.. ..abaaaaaa..
        ..aaaaabaa.. ..aabaaaaa..
        ..aaaabAaa.. ..aaabbaaa..
        ..aabbaAaa.. ..aaaaabaa..
        .bbbaaaAaa.. ..aaaaaabbb.
        .bpbaaaAaaa. .aaaaAaabbb.
        .bbbaaa.aaa. .aaaaAaabbb.
        """,
        below=1,
    ),
    trims=[Pinned(_SPECTACLES, offset=(0, -3))],
    held=Held("p", length=1, butt=0, tips=_MAP),
    moves={
        "idle": moves.idle(_READING, *[replace(_READING, lead=(7, 3), mood=Mood.HAPPY)] * 4),
        "walk": moves.walk(_READING),
    },
)

KERTTU = Person(
    legend={
        "s": materials.TANNED_SKIN,
        "e": materials.flat(VIOLET[1]),
        "a": materials.NAVY,
        "l": materials.NAVY,
        "b": materials.BLACK,
        "h": materials.SNOW,
        "i": ICE,
        "g": materials.GOLD,
        "w": materials.CHESTNUT,
    },
    head=parts("""
        ........g....... .......g........
        .......aaa...... ......aaa.......
        ......aaaaa..... .....aaaaa......
        .....aaaaaaa.... ....aaagaaa.....
        ....aaaiiiaaa... ...aaaagaaaa....
        ....aaai*iaaa... ...aaaagaaaa....
        ...aaaaiiiaaaa.. ..aaaaagaaaaa...
        ...aaaaaaaaaaa.. ..aaaaagaaaaaa..
        ..ggggggggggggg. .ggggggggggggg..
        .hhhhhhhSShhhhh. .hhhhhhhhhhhhhh.
        .hhhhssssssssSh. .hhhHhhhHhhhhhh.
        hhhhHsssssssssh. hhhhHhhhHhhhhsh.
        hhHhsssssssssshh hhhHhhhHhhhhHss.
        hhHhsssssssssshh hhhHhhhHhhhhHss.
        .hhhSsssssssshh. .hhhhhhhhhhhhs..
        ......ssssss.... .....SSSSSS.....
    """),
    torso=parts(
        """
        ..iiiiigiiii.. ..iiiiiiiiii..
        ..aaiiagiiaa.. ..aaiiiiiiaa..
        ...aaiagiaa... ...aaaiiaaa...
        ...aaiaaiaa... ...aaaaaaaa...
        ...aaiaaiaa... ...aaa^aaaa...
        ...aaiaaiaa... ...aaaaaaaa...
        ..aaaiaaiaaa.. ..aaaaaaa^aa..
        ..a^aiaaiaaa.. ..a^aaaaaaaa..
        ..aaagaagaaa.. ..aaaaAaaaaa..
        .aaaaaaaaa^aa. .aaaaaAa^aaaa.
        .aaAaaaaAaaaa. .aaAaaAaaaAaa.
        gggggggggggggg gggggggggggggg
        """,
        below=4,
    ),
    held=Held("w", length=11, butt=7, tips=[_BRACKETED[0]] * 2 + [_BRACKETED[1]] * 2),
    moves={
        "idle": moves.idle(_MUSING, *(replace(_MUSING, flash=size) for size in (1, 2, 2, 1))),
        "walk": moves.walk(_MUSING, 0.8, stride=2),
    },
)

VERA = Person(
    legend={
        "s": materials.FAIR_SKIN,
        "e": materials.flat(WATER[2]),
        "a": materials.STEEL,
        "l": materials.NAVY,
        "b": materials.BLACK,
        "h": materials.BLONDE,
        "m": materials.STEEL,
        "r": materials.SCARLET,
        "g": materials.GOLD,
        "w": materials.CHESTNUT,
    },
    head=parts("""
        ...rrrrr........ ...rrrrr........
        .rrrrrrrr....... .rrrrrrrr.......
        rrrR...gg....... rrrRr..gg.......
        rrR..mmmmmm..... rrRr.mmmmmm.....
        rR.mmmmmgmmmm... rRrmmmmgmmmmm...
        r.mmmmmmgmmmmm.. rrmmmmmgmmmmmm..
        ..mmmmmmgmmmmm.. ..mmmmmgmmmmmm..
        .gggggggggggggg. .gggggggggggggg.
        .mmmhssssssssSm. .mmmmmmmmmmmmSm.
        .mmmhsssssssss.. .mmMmmmMmmmmss..
        .hmmssssssssss.. .hhhhhhhhhhSss..
        .hhmssssssssss.. .hhhHhhHhhhsss..
        ..hhSssssssss... ..hh.hhhhhSss...
        ......ssssss.... .....SSSSSS.....
    """),
    torso=parts(
        """
        .mmrrrrrrgmm. .mmrrrrrrrmm.
        mmmMmmmmmmmmm mmrrrrrrrrrmm
        ..mmmmmgmmm.. ..rrrrrrrrr..
        ..mmmmgggmm.. ..rrRrrrRrr..
        ..mmmmmgmmm.. ..rrRrrrRrr..
        ...MMMMMMM... ..rrRrrrRrr..
        ...wwwwgww... .rrrRrrrRrrr.
        ..llllrrlll.. .rrRrrrrrRrr.
        ..llllrrlll.. .rrRrrrrrRrr.
        ..ll..rr.ll.. .ggggggggggg.
        """,
        below=1,
    ),
    build=Build(legs=7, chest=9),
    trims=[Streamer("r" * 10, Joint.NECK, (-4, 3), 4, (10, 60), 8, (Depth.BEHIND, Depth.BEHIND))],
    held=Held("w", length=18, butt=8, tips=[_PENNANTS[0]] * 2 + [_PENNANTS[1]] * 2),
    moves={
        "idle": moves.idle(_ON_GUARD, *[replace(_ON_GUARD, trail=(-2, 6), mood=Mood.FIERCE)] * 4),
        "walk": moves.walk(_ON_GUARD),
    },
)
