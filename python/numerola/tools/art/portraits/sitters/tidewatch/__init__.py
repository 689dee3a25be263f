"""The portraits of Tidewatch, by id."""

from collections.abc import Callable, Mapping

from numerola.tools.art.portraits.easel import Easel
from numerola.tools.art.portraits.sitters.tidewatch import folk, wonders

TIDEWATCH: Mapping[str, Callable[[Easel], None]] = {
    "meri": folk.meri,
    "vilho": folk.vilho,
    "aava": folk.aava,
    "beacon_gate": wonders.beacon_gate,
    "tide_serpent": wonders.tide_serpent,
}
