"""The small faces that stand for fighters in the turn order and the HUD."""

from __future__ import annotations

from dataclasses import replace

from numerola.tools.art.actors.acting import Facing
from numerola.tools.art.actors.cast.aino import AINO
from numerola.tools.art.actors.cast.cave_shade import CAVE_SHADE
from numerola.tools.art.actors.cast.chancewood.coin_imp import COIN_IMP
from numerola.tools.art.actors.cast.chancewood.dice_cube import DICE_CUBE
from numerola.tools.art.actors.cast.chancewood.fortuna import FORTUNAS_HEAD
from numerola.tools.art.actors.cast.chancewood.lucky_mimic import LUCKY_MIMIC
from numerola.tools.art.actors.cast.chancewood.onni import ONNI
from numerola.tools.art.actors.cast.chancewood.rogues import JOKER, ODDS_BANDIT
from numerola.tools.art.actors.cast.eigenvale.eigenwarden import EIGENWARDEN
from numerola.tools.art.actors.cast.eigenvale.fliers import SHEAR_BAT, VECTOR_WISP
from numerola.tools.art.actors.cast.eigenvale.frost_knight import FROST_KNIGHT
from numerola.tools.art.actors.cast.eigenvale.frost_wraith import FROST_WRAITH
from numerola.tools.art.actors.cast.eigenvale.guards import CRYSTAL_GOLEM, ICE_SENTRY
from numerola.tools.art.actors.cast.eigenvale.otso import OTSO
from numerola.tools.art.actors.cast.eigenvale.sana import SANA
from numerola.tools.art.actors.cast.eigenvale.scalar_slime import SCALAR_SLIME
from numerola.tools.art.actors.cast.kai import KAI
from numerola.tools.art.actors.cast.riddle_golem import RIDDLE_GOLEM
from numerola.tools.art.actors.cast.shell_beetle import SHELL_BEETLE
from numerola.tools.art.actors.cast.slimes import SLIME_FIVE, SLIME_FOUR, SLIME_THREE
from numerola.tools.art.actors.cast.splitters import DROPLET, SPLITTER_SLIME
from numerola.tools.art.actors.cast.tidewatch import reef, shore
from numerola.tools.art.actors.cast.tidewatch.meri import MERI
from numerola.tools.art.actors.cast.tidewatch.tide_serpent import TIDE_SERPENT
from numerola.tools.art.actors.cast.tongue_frog import TONGUE_FROG
from numerola.tools.art.actors.creature import Creature
from numerola.tools.art.actors.cutout import Cutout
from numerola.tools.art.actors.layers import FEET, Part, Spot, lit, parts
from numerola.tools.art.actors.person import Person
from numerola.tools.art.actors.poses import Pose
from numerola.tools.art.actors.slime import Slime
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.canvas import Picture

SIZE = 24

_KAI, _AINO = parts("""
    ........h....h........ ......vvvvvv..........
    ....h..hhh..hhh..h.... ....vvvvvvvvvv........
    ....hhhhhhhhhhhhhh.... ...vvvVVvvvvvvv.......
    .h..hhhhhhhhhhhhhhhh.. .ggvV.Vvvvvvvvvv......
    .hhhhhhHhhhhHhhhhhhhh. .gg..rrrrrrrgggrr.....
    ..hhhhHhhhhHhhhhHhhh.. ...vvrrrrrrrgggrrvvv..
    hhhhhhHhhhhHhhhhhHhhh. .vvvvvvvvvvvvvvvvvvvvv
    .hhdddddhhdddmmmmmddh. vvvvVVVVVVVVVVVVVVVvvv
    ddDDDDDDhhDDDmmmmmDDhh vvVVHHHHHHHHHHHHHHHV..
    d.hhhhhShSSSSSSSSSShh. .VhhhhhhHShhHhShhHhh..
    .hhhhhSsssssssssssShh. ..hhhHSSSsSHSSsSSSHh..
    ..hhhSss###ssss###sh.. ..hhhHs####ssss####h..
    ..sshsss*##ssss*##sh.. ..hhHsss*##ssss*##sh..
    ..sShsss###ssss###s... ..hhHsss###ssss###sh..
    ..sSsssseeesssseees... ..hhHssseeesssseeesh..
    ...hSs++sssssssss++... ...hHs++sssssssss++h..
    ...hhSssss=****=ss.... ..HhhSsssss=ss=sssHh..
    ....RRSssss====ssR.... ..hhH.Ssssss--sss.hH..
    rr.rrrRRSSssssSRRrr... ..Hhh...SSssssS...Hh..
    rrrrrrrrRRRRRRRrrrr... ..rrr.aallllllllaarr..
    .rr.RRrrrrrrrrrrRR.... ..hhhaaaallggllaaahh..
    ...aaaRRRRRRRRRRaaa... ..hhaaaaaaaggaaaaaah..
""")
(_MERI,) = parts("""
    ........yyyyyy........
    ......yyyyYyyyyy......
    .....yyyyYyyyyyyy.....
    ....yyyyyYyyyyyyyyyyy.
    ....ddddddddyyyyyyyyyy
    ...yyyyyyyyyyyyYYYYYY.
    .yyyyyYYYYYYYYYHHHHh..
    yyyyYHHHHHHHHHhhhhhhh.
    yyyYhhhhHShhhHShhShhh.
    yyYhhhHSSsSHSSsSSSShh.
    yYhhhHss###ssss###shh.
    YYhhHsss*##ssss*##shh.
    .hhhHsss###ssss###shhh
    hhHhHssseeesssseeeshh.
    .hhhHsSsSssssssssSshh.
    hhHhhSssss=****=sshhh.
    .hh.hhSssss====ssh.h..
    ....yyySSsssssSyyy....
    ...yyyyyYwwwwwYyyyy...
    ..yyyyyyyYdddYyyyyyy..
    ..yyyyyyyyYwYyyyyyyy..
""")
# A drop that is short enough for the square needs more room for its eyes.
_PLUMP = (0.5, 0.9, 1, 1, 1, 0.95, 0.88, 0.76, 0.56, 0.28, 0.1)
_SMALL_CAP = parts(
    """
    .........ww.......
    ....ccCcwwCccc....
    ..cCcccCcccCcccC..
    .cccCcccCcccCcccc.
    tttt..........tttt
    """,
    below=5,
)
(_PEEKING,) = parts("""
    .***.......***.
    .*##.......*##.
    .*##.#...#.*##.
    ++....###....++
""")


def faces() -> dict[str, Picture]:
    return {
        "kai": _hero(KAI, _KAI),
        "aino": _hero(AINO, _AINO),
        "onni": _bust(ONNI, 10),
        "coin_imp": _close_up(COIN_IMP, (12, 26), scale=0.9),
        "dice_cube": _close_up(DICE_CUBE, (12, 22), scale=0.75),
        "lucky_mimic": _close_up(LUCKY_MIMIC, (11, 23), scale=0.85),
        "odds_bandit": _bust(ODDS_BANDIT, 12),
        "joker": _bust(JOKER, 8),
        "fortuna": _close_up(FORTUNAS_HEAD, (11, 15), scale=0.95),
        "slime_three": _slime(replace(SLIME_THREE, width=20, height=22, profile=_PLUMP)),
        "slime_four": _slime(replace(SLIME_FOUR, width=22, height=22)),
        "slime_five": _slime(
            replace(SLIME_FIVE, width=22, height=22, hat=_SMALL_CAP, face=_PEEKING)
        ),
        "tongue_frog": _close_up(TONGUE_FROG, (12, 23), scale=0.78),
        "splitter_slime": _close_up(SPLITTER_SLIME, (12, 20), scale=0.78, turn=8),
        "droplet": _close_up(DROPLET, (12, 21), scale=1.15),
        "shell_beetle": _close_up(SHELL_BEETLE, (7, 20), scale=0.8, turn=48),
        "cave_shade": _close_up(CAVE_SHADE, (12, 33), scale=1),
        "riddle_golem": _close_up(RIDDLE_GOLEM, (11, 68), scale=1),
        "sana": _bust(replace(SANA, trims=()), 10),
        "otso": _bust(OTSO, 9),
        "vector_wisp": _snipped(VECTOR_WISP, 13, 6),
        "scalar_slime": _close_up(SCALAR_SLIME, (12, 22), scale=0.8),
        "crystal_golem": _close_up(CRYSTAL_GOLEM, (11, 32), scale=1),
        "shear_bat": _snipped(SHEAR_BAT, 15, 10),
        "ice_sentry": _close_up(ICE_SENTRY, (11, 34), scale=1),
        "frost_wraith": _close_up(FROST_WRAITH, (11, 33), scale=1),
        "frost_knight": _bust(FROST_KNIGHT, 9),
        "eigenwarden": _close_up(EIGENWARDEN, (11, 72), scale=1),
        "meri": _hero(MERI, _MERI),
        "tide_crab": _close_up(shore.TIDE_CRAB, (11, 23), scale=0.85),
        "storm_gull": _close_up(shore.STORM_GULL, (9, 31), scale=0.95, turn=32),
        "sea_urchin": _close_up(shore.SEA_URCHIN, (11, 21), scale=0.8),
        "drowned_sailor": _close_up(reef.DROWNED_SAILOR, (11, 34), scale=1),
        "spark_eel": _close_up(reef.SPARK_EEL, (11, 36), scale=1.1),
        "siren": _close_up(reef.SIREN, (12, 34), scale=1.05),
        "tide_serpent": _close_up(TIDE_SERPENT, (10, 54), scale=0.8, turn=10),
    }


def _close_up(creature: Creature, feet: Spot, scale: float, turn: float = 16) -> Picture:
    """Frame a creature's head. `feet` is where it stands, from the face's upper left corner."""
    stand = replace(
        creature.stand, feet=(feet[0] + SIZE, feet[1] + SIZE), scale=scale, turn=turn, size=96
    )
    frame = replace(creature, stand=stand).draw(Wobble(), Facing.SE, 0)
    return frame[SIZE : 2 * SIZE, SIZE : 2 * SIZE]


def _hero(person: Person, face: Part) -> Picture:
    return _cropped(lit([face.at((FEET[0], FEET[1] + 3))], person.legend))


def _bust(person: Person, top: int) -> Picture:
    """Frame the head and shoulders of a sprite, from the row `top`."""
    frame = replace(person, held=None).draw(Pose(), Facing.SE, 0)
    return frame[top : top + SIZE, FEET[0] - SIZE // 2 : FEET[0] + SIZE // 2]


def _snipped(cutout: Cutout, left: int, top: int) -> Picture:
    return cutout.draw(Wobble(), Facing.SE, 0)[top : top + SIZE, left : left + SIZE]


def _slime(slime: Slime) -> Picture:
    return _cropped(slime.draw(Wobble(), Facing.SE, 0))


def _cropped(frame: Picture) -> Picture:
    left, bottom = FEET[0] - SIZE // 2, FEET[1] + 4
    return frame[bottom - SIZE : bottom, left : left + SIZE]
