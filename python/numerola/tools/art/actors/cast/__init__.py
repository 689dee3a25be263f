"""Everyone who has a sprite, by id. To add someone, copy the nearest module and list it here."""

from collections.abc import Mapping

from numerola.tools.art.actors.acting import Actor
from numerola.tools.art.actors.cast.aino import AINO
from numerola.tools.art.actors.cast.cat import CAT
from numerola.tools.art.actors.cast.cave_shade import CAVE_SHADE
from numerola.tools.art.actors.cast.chancewood import CHANCEWOOD_CAST
from numerola.tools.art.actors.cast.child import CHILD
from numerola.tools.art.actors.cast.eigenvale import EIGENVALE_CAST
from numerola.tools.art.actors.cast.ferryman import FERRYMAN
from numerola.tools.art.actors.cast.helmi import HELMI
from numerola.tools.art.actors.cast.kai import KAI
from numerola.tools.art.actors.cast.lumi import LUMI
from numerola.tools.art.actors.cast.pekka import PEKKA
from numerola.tools.art.actors.cast.ren import REN
from numerola.tools.art.actors.cast.riddle_golem import RIDDLE_GOLEM
from numerola.tools.art.actors.cast.shell_beetle import SHELL_BEETLE
from numerola.tools.art.actors.cast.slimes import SLIME_FIVE, SLIME_FOUR, SLIME_THREE
from numerola.tools.art.actors.cast.splitters import DROPLET, SPLITTER_SLIME
from numerola.tools.art.actors.cast.tidewatch import TIDEWATCH
from numerola.tools.art.actors.cast.tongue_frog import TONGUE_FROG
from numerola.tools.art.actors.cast.vesa import VESA

CAST: Mapping[str, Actor] = {
    "kai": KAI,
    "aino": AINO,
    "vesa": VESA,
    "ren": REN,
    "lumi": LUMI,
    "helmi": HELMI,
    "pekka": PEKKA,
    "child": CHILD,
    "cat": CAT,
    **CHANCEWOOD_CAST,
    "slime_three": SLIME_THREE,
    "slime_four": SLIME_FOUR,
    "slime_five": SLIME_FIVE,
    "ferryman": FERRYMAN,
    "tongue_frog": TONGUE_FROG,
    "splitter_slime": SPLITTER_SLIME,
    "droplet": DROPLET,
    "shell_beetle": SHELL_BEETLE,
    "cave_shade": CAVE_SHADE,
    "riddle_golem": RIDDLE_GOLEM,
    **EIGENVALE_CAST,
    **TIDEWATCH,
}
