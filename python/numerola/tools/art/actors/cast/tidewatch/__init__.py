"""The people and sea creatures of Tidewatch, by id."""

from collections.abc import Mapping

from numerola.tools.art.actors.acting import Actor
from numerola.tools.art.actors.cast.tidewatch.meri import MERI
from numerola.tools.art.actors.cast.tidewatch.reef import DROWNED_SAILOR, SIREN, SPARK_EEL
from numerola.tools.art.actors.cast.tidewatch.shore import SEA_URCHIN, STORM_GULL, TIDE_CRAB
from numerola.tools.art.actors.cast.tidewatch.tide_serpent import TIDE_SERPENT
from numerola.tools.art.actors.cast.tidewatch.trainers import AAVA, VILHO

TIDEWATCH: Mapping[str, Actor] = {
    "meri": MERI,
    "vilho": VILHO,
    "aava": AAVA,
    "tide_crab": TIDE_CRAB,
    "storm_gull": STORM_GULL,
    "sea_urchin": SEA_URCHIN,
    "drowned_sailor": DROWNED_SAILOR,
    "spark_eel": SPARK_EEL,
    "siren": SIREN,
    "tide_serpent": TIDE_SERPENT,
}
