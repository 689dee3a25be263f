"""Everyone who lives in Chancewood."""

from collections.abc import Mapping

from numerola.tools.art.actors.acting import Actor
from numerola.tools.art.actors.cast.chancewood.coin_imp import COIN_IMP
from numerola.tools.art.actors.cast.chancewood.dice_cube import DICE_CUBE
from numerola.tools.art.actors.cast.chancewood.fortuna import Fortuna
from numerola.tools.art.actors.cast.chancewood.hannu import HANNU
from numerola.tools.art.actors.cast.chancewood.lucky_mimic import LUCKY_MIMIC
from numerola.tools.art.actors.cast.chancewood.onni import ONNI
from numerola.tools.art.actors.cast.chancewood.rogues import JOKER, ODDS_BANDIT
from numerola.tools.art.actors.cast.chancewood.tilda import TILDA

CHANCEWOOD_CAST: Mapping[str, Actor] = {
    "onni": ONNI,
    "tilda": TILDA,
    "hannu": HANNU,
    "coin_imp": COIN_IMP,
    "dice_cube": DICE_CUBE,
    "lucky_mimic": LUCKY_MIMIC,
    "odds_bandit": ODDS_BANDIT,
    "joker": JOKER,
    "fortuna": Fortuna(),
}
