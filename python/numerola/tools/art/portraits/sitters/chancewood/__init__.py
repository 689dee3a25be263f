"""The speakers of Chancewood."""

from collections.abc import Callable, Mapping

from numerola.tools.art.portraits.easel import Easel
from numerola.tools.art.portraits.sitters.chancewood import hannu, onni, tilda, wheels

CHANCEWOOD_SITTERS: Mapping[str, Callable[[Easel], None]] = {
    "onni": onni.paint,
    "tilda": tilda.paint,
    "hannu": hannu.paint,
    "fortuna": wheels.fortuna,
    "wheel_gate": wheels.wheel_gate,
}
