"""Everyone who has a portrait, by id. Each module paints one, from back to front."""

from collections.abc import Callable, Mapping

from numerola.tools.art.portraits.easel import Easel
from numerola.tools.art.portraits.sitters import (
    aino,
    cat,
    child,
    ferryman,
    helmi,
    kai,
    lumi,
    pekka,
    ren,
    riddle_golem,
    rune_gate,
    vesa,
)
from numerola.tools.art.portraits.sitters.chancewood import CHANCEWOOD_SITTERS
from numerola.tools.art.portraits.sitters.eigenvale import EIGENVALE_SITTERS
from numerola.tools.art.portraits.sitters.tidewatch import TIDEWATCH

SITTERS: Mapping[str, Callable[[Easel], None]] = {
    "kai": kai.paint,
    "aino": aino.paint,
    "vesa": vesa.paint,
    "ren": ren.paint,
    "lumi": lumi.paint,
    "helmi": helmi.paint,
    "pekka": pekka.paint,
    "child": child.paint,
    "cat": cat.paint,
    **CHANCEWOOD_SITTERS,
    "ferryman": ferryman.paint,
    "riddle_golem": riddle_golem.paint,
    "rune_gate": rune_gate.paint,
    **EIGENVALE_SITTERS,
    **TIDEWATCH,
}
