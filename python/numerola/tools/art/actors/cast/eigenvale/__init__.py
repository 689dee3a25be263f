"""Everyone who lives in Eigenvale."""

from collections.abc import Mapping

from numerola.tools.art.actors.acting import Actor
from numerola.tools.art.actors.cast.eigenvale.eigenwarden import EIGENWARDEN
from numerola.tools.art.actors.cast.eigenvale.fliers import SHEAR_BAT, VECTOR_WISP
from numerola.tools.art.actors.cast.eigenvale.frost_knight import FROST_KNIGHT
from numerola.tools.art.actors.cast.eigenvale.frost_wraith import FROST_WRAITH
from numerola.tools.art.actors.cast.eigenvale.guards import CRYSTAL_GOLEM, ICE_SENTRY
from numerola.tools.art.actors.cast.eigenvale.otso import OTSO
from numerola.tools.art.actors.cast.eigenvale.sana import SANA
from numerola.tools.art.actors.cast.eigenvale.scalar_slime import SCALAR_SLIME
from numerola.tools.art.actors.cast.eigenvale.trainers import ILONA, KERTTU, VERA

EIGENVALE_CAST: Mapping[str, Actor] = {
    "sana": SANA,
    "otso": OTSO,
    "ilona": ILONA,
    "kerttu": KERTTU,
    "vera": VERA,
    "vector_wisp": VECTOR_WISP,
    "scalar_slime": SCALAR_SLIME,
    "crystal_golem": CRYSTAL_GOLEM,
    "shear_bat": SHEAR_BAT,
    "ice_sentry": ICE_SENTRY,
    "frost_wraith": FROST_WRAITH,
    "frost_knight": FROST_KNIGHT,
    "eigenwarden": EIGENWARDEN,
}
