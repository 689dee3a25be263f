"""The speakers of Eigenvale."""

from collections.abc import Callable, Mapping

from numerola.tools.art.portraits.easel import Easel
from numerola.tools.art.portraits.sitters.eigenvale import crystals, heroes, trainers

EIGENVALE_SITTERS: Mapping[str, Callable[[Easel], None]] = {
    "sana": heroes.sana,
    "otso": heroes.otso,
    "ilona": trainers.ilona,
    "kerttu": trainers.kerttu,
    "vera": trainers.vera,
    "eigenwarden": crystals.eigenwarden,
    "determinant_door": crystals.determinant_door,
}
