"""Keeper Vilho, who is striped like his lighthouse, and Captain Aava with her spyglass."""

from dataclasses import replace

from numerola.tools.art.actors import materials, moves
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Mood, Pose
from numerola.tools.art.actors.skeleton import Build, Joint
from numerola.tools.art.actors.trims import Held, Pinned, Streamer
from numerola.tools.art.palette import INK, WOOD

_LANTERN = parts(
    """
    ..k.. ..k..
    .kkk. .kkk.
    kkkkk kkkkk
    k^*^k k%^%k
    k^*^k k^*^k
    k%^%k k%^%k
    kkkkk kkkkk
    """,
    below=6,
)
_TRICORN = parts("""
    ....ww................ ....ww................
    ...wwww..aaaa......... ...wwww..aaaa.........
    ....wwwaaaaaaaa....... ....wwwaaaaaaaa.......
    gg...waaaaaaaaaa....gg gg...waaaaaaaaaa....gg
    aggg.aaaaaggaaaaa.ggga agggggggggggggggggggga
    .aaagggaagaagaagggaaa. .aaaaaaaaaaaaaaaaaaaa.
    ..aaaaaggaaaaggaaaaa.. ..aaaaaaaaaaaaaaaaaa..
    ....AAAAAAaaAAAAAA.... ....AAAAAAAAAAAAAA....
""")
_WATCHING = Pose(lead=(6, 0), trail=(-2, -4), tilt=60)
_ON_DECK = Pose(lead=(4, -3), trail=(-2, -3), tilt=35, wind=0.4)

VILHO = Person(
    legend={
        "s": materials.FAIR_SKIN,
        "e": materials.flat(INK),
        "a": materials.SCARLET,
        "l": materials.GRANITE,
        "b": materials.BLACK,
        "h": materials.SNOW,
        "w": materials.SNOW,
        "n": materials.NAVY,
        "g": materials.GOLD,
        "k": materials.BLACK,
    },
    head=parts(
        """
        ....wwwwwwwww..... ....wwwwwwwww.....
        ..wwwwwwwwwwwww... ..wwwwwwwwwwwww...
        ..wwwwwwwwggwww... ..wwwwwwwwwwwww...
        ...nnnnnnnggnn.... ...nnnnnnnnnnnnk..
        ..hhnnkkkkkkkkkkk. ..hhnnnnnnnnnnkkk.
        ..hhhSShhhSSShh... ..hhhhhhhhhhhhS...
        ..hhssssssssssS... ..hhHhhHhhhhhss...
        ..ssssssssssssS... ..hhhhhhhHhhsss...
        .hhhsssssssssssh.. .hhHhhhHhhhhsshh..
        hhhhhsshhhSShhhhh. .hhhhhhhhhhhhhhhh.
        .hhhhhhhhhhhhhhhh. ..hhSSSSSShhhhhh..
        ..hHhhHssssshHh... ....SSSSSSSShh....
        """,
    ),
    torso=parts(
        """
        ...aaaaaaaa... ...aaaaaaaa...
        ..aaaaaaaaaa.. ..aaaaaaaaaa..
        .wwwwwwwwwwww. .wwwwwwwwwwww.
        .wwwwwwwwwwww. .wwwwwwwwwwww.
        aaaaaaaaaaaaaa aaaaaaaaaaaaaa
        aaaaaaaaaaaaaa aaaaaaaaaaaaaa
        wwwwwwwwwwwwww wwwwwwwwwwwwww
        wwwwwwwwwwwwww wwwwwwwwwwwwww
        .aaaaaaaaaaaa. .aaaaaaaaaaaa.
        ..aAaAaAaAaA.. ..aAaAaAaAaA..
        """,
        below=1,
    ),
    build=Build(legs=6, chest=9, shoulders=6, stance=3),
    held=Held("k", length=2, butt=0, tips=_LANTERN),
    moves={
        "idle": moves.idle(_WATCHING, *[replace(_WATCHING, lead=(6, 6), mood=Mood.HAPPY)] * 4),
        "walk": moves.walk(_WATCHING, 0.7, stride=2),
    },
)

AAVA = Person(
    legend={
        "s": materials.BROWN_SKIN,
        "e": materials.flat(WOOD[0]),
        "a": materials.NAVY,
        "l": materials.LINEN,
        "b": materials.BLACK,
        "h": materials.BLACK,
        "w": materials.SNOW,
        "r": materials.SCARLET,
        "g": materials.GOLD,
    },
    head=parts("""
        ..hhhhhhhhhhhh.. ..hhhhhhhhhhhh..
        .hhrrrrrrrrrrrh. .hrrrrrrrrrrrrh.
        .hhhhSSSSSSSSSh. .hhhhhhhhhhhhhh.
        .hhhhsssssssssh. .hhHhhHhhHhhhhh.
        .hhshsssssssss.. .hHhhhHhhhHhhs..
        .hhSssssssssss.. .hhhhHhhhhHhss..
        ..hgssssssssss.. ..hhhhhhhhhgss..
        ...gSssssssss... ...hhhhhhhSgs...
        ......ssssss.... .....SSSSSS.....
    """),
    torso=parts(
        """
        .gggaawwwaggg. .gggaaaaaaggg.
        .g.gaawwwag.g. .g.gaaaaaag.g.
        ...aaagwgaa... ...aaaaaaaa...
        ...aaaawaaa... ...aaaAaaaa...
        ...aaagwgaa... ...aaaAaaaa...
        ...rrrrrrrr... ...rrrrrrrr...
        ...rRrrggrr... ...aagaagaa...
        ..aarag.gaaa.. ..aaaaAaaaaa..
        ..aarag.gaaa.. ..aaaaAaaaaa..
        .aaaag...gaaa. .aaaaaAaaaaaa.
        .aaaag...gaaa. .aaaag.gaaaaa.
        .gggg.....ggg. .ggggg..ggggg.
        """,
        below=3,
    ),
    build=Build(legs=8, chest=9),
    trims=[
        Streamer("hhhhhrrhh", Joint.CHIN, (-6, -4), 3, (15, 70), 14),
        Pinned(_TRICORN, offset=(0, -8)),
    ],
    held=Held("r", length=8, butt=1, blade="g"),
    moves={
        "idle": moves.idle(_ON_DECK, *[replace(_ON_DECK, lead=(2, 7), tilt=75)] * 5),
        "walk": moves.walk(_ON_DECK),
    },
)
