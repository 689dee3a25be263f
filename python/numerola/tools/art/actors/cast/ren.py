"""Ren, the dojo's master, who never unfolds his arms."""

from dataclasses import replace

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Mood, Pose
from numerola.tools.art.actors.skeleton import Build, Depth, Joint
from numerola.tools.art.actors.trims import Pinned
from numerola.tools.art.palette import INK

_FOLDED_ARMS = parts("""
    .aaa...........aa. .aa...........aaa.
    aaaa...........aaa aaa...........aaaa
    aaaa...........aaa aaa...........aaaa
    aaaaAAAAAAAAAbssaa aaa...........aaaa
    aaaaaaaaaaaaabssAa aaa...........aaaa
    .aaaaaaaaaaaabAaa. .aa...........aaa.
    ..AssbAAAAAAAAAA.. ..................
""")
_HAT = parts("""
    ....yyyyyy.... ....yyyyyy....
    ..yyyyyyyyyy.. ..yyyyYyyyyy..
    .yyYyyyyyyyyy. .yyYyyYyyyYyy.
    yyyyYyyyyyyyyy yyyyYyyyyYyyyy
    yyyyyyyyyyyyyy yyyyyyYYyyyyyy
    yYYYyyyyyyyyyy yYYYyYwwYyYYYy
    yyyyyyyyyyyyyy yyyyyyYYyyyyyy
    yyyyYyyyyyyyyy yyyyYyyyyYyyyy
    .yyYyyyyyyyyy. .yyYyyYyyyYyy.
    ..yyyyyyyyyy.. ..yyyyYyyyyy..
    ....yyyyyy.... ....yyyyyy....
""")
_STEADY, _INWARD = parts("""
    ...###..###. ............
    ............ ...###..###.
    ....*#...*#. ............
    ....*#...*#. ....##...##.
    .......-.... .......-....
    ......-..-.. ............
    .......--... .......--...
    ............ ............
""")
_REST = Pose()
_BOW = [replace(_REST, mood=Mood.BLINK, nod=n, lean=n // 2) for n in (0, 1, 2, 2, 2, 1, 0, 0)]

REN = Person(
    legend={
        "s": materials.TANNED_SKIN,
        "e": materials.flat(INK),
        "a": materials.WINE,
        "l": materials.BLACK,
        "b": materials.LINEN,
        "h": materials.BLACK,
        "y": materials.STRAW,
        "w": materials.CHESTNUT,
        "r": materials.SCARLET,
    },
    head=parts("""
        ....hhh......... .....hhh........
        ...hhhhh........ ....hhhhh.......
        ....hhhh........ ....hhhhh.......
        .....rrr........ .....rrr........
        ....hhhhhhhh.... ....hhhhhhhh....
        ...hhhHhhhhhh... ...hhhHhHhhhh...
        ..hhhHhsshhssh.. ..hhhHhhhHhhhh..
        ..hhhsssssssss.. ..hhhHhhhHhhhh..
        ..hhhsssssssss.. ..hhHhhhhhHhhs..
        ..hhhsssssssss.. ..hhhhhhhhhhss..
        ..sshsssssssss.. ..hhhhhhhhhsss..
        ..sShsssssssss.. ..hhhhhhhhhSss..
        ...hhsssssssss.. ...hhhhhhhShhs..
        ...Shhhsssssh... ....SSSSSSSshh..
        .....hhhhhhhh... .....SSSSSSS....
    """),
    torso=parts(
        """
        ...aaabssssbaa.. ...aaabbbbbaaa..
        .aaaaaabssbaaaa. .aaaaaaaaaaaaaa.
        .aaaaaaabbaaaaa. .aaaaaaaaaaaaaa.
        .aaaaaaabaaaaaa. .aaaaaaaaaaaaaa.
        .aaaaaaaaaaaaaa. .aaaaaaaaaaaaaa.
        ..aaaaaaaaaaaa.. ..aaaaaaaaaaaa..
        ..aaaaaaaaaaaa.. ..aaaaaaaaaaaa..
        ..aaaaaaaaaaaa.. ..aaaaaaaaaaaa..
        ..bbbbbbbBbbbb.. ..bbbbbbbbbbbb..
        ..llllllblblll.. ..llllllllllll..
        ..llLlllblblll.. ..llLllLllLlll..
        .lllLlllLllLlll. .lllLllLllLllll.
        .lllLllL.llLlll. .lllLll.llLllll.
        """,
        below=3,
    ),
    build=Build(legs=7, chest=10, stance=3),
    expressions={Mood.CALM: _STEADY, Mood.BLINK: _INWARD},
    free_arms=False,
    trims=[
        Pinned(_FOLDED_ARMS, Joint.NECK, (0, 8), (Depth.ARMS, Depth.ARMS)),
        Pinned(_HAT, Joint.NECK, (-4, 8), (Depth.BEHIND, Depth.ON_HEAD)),
    ],
    moves={"idle": moves.idle(_REST, *_BOW, seconds=3), "walk": moves.walk(_REST, 0.72)},
)
