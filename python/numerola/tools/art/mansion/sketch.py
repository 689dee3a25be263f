"""Drawing in boxes and letters, with one letter for each colour that the mansion uses."""

from __future__ import annotations

from numerola.tools.art import palette
from numerola.tools.art.canvas import Picture, blank, drawn, outlined, stamp
from numerola.tools.art.palette import Colour

TILE = 12

# Each ramp's letters run from dark to light.
_RAMPS = {
    "knm": palette.NIGHT,
    "1234": palette.STONE,
    "abcde": palette.WOOD,
    "pPW": palette.PAPER,
    "qrR": palette.RED,
    "oyY": palette.FLAME,
    "fghGHL": palette.LEAF,
    "uvBCI": palette.WATER,
    "tTU": palette.TEAL,
    "xXzZ": palette.VIOLET,
    "sSF": palette.SKIN,
    "OjJ": palette.OLIVE,
}
SHADOW: Colour = (*palette.INK[:3], 110)
MOONLIGHT: Colour = (*palette.WATER[-1][:3], 44)
COLOURS: dict[str, Colour] = {
    **{key: tone for keys, ramp in _RAMPS.items() for key, tone in zip(keys, ramp, strict=True)},
    "_": SHADOW,
    "~": MOONLIGHT,
    ".": palette.CLEAR,
}


def pixels(rows: str) -> Picture:
    """Read a picture from rows of letters, which any white space separates."""
    return drawn("\n".join(rows.split()), COLOURS)


class Sketch:
    """A picture in the making. Whatever falls outside it is clipped."""

    def __init__(self, width: int = TILE, height: int = TILE, ground: str = ".") -> None:
        self.width, self.height = width, height
        self.picture = blank(width, height)
        self.box(0, 0, width, height, ground)

    def box(self, x: int, y: int, width: int, height: int, colour: str) -> None:
        rows, columns = slice(max(y, 0), max(y + height, 0)), slice(max(x, 0), max(x + width, 0))
        self.picture[rows, columns] = COLOURS[colour]

    def slab(self, x: int, y: int, width: int, height: int, tones: str) -> None:
        """Draw a box lit from the upper left. Its three `tones` are dark, middle and light."""
        dark, middle, light = tuple(tones)
        self.box(x, y, width, height, dark)
        self.box(x, y, width - 1, height - 1, light)
        self.box(x + 1, y + 1, width - 2, height - 2, middle)

    def put(self, x: int, y: int, rows: str) -> None:
        stamp(self.picture, pixels(rows), x, y)

    def set_down(self, x: int, y: int, rows: str) -> None:
        """Put a small thing on a surface, with the dark edge that sets it apart."""
        thing = Sketch(self.width, self.height)
        thing.put(x, y, rows)
        stamp(self.picture, outlined(thing.picture, COLOURS["a"]), 0, 0)

    def outline(self) -> None:
        self.picture = outlined(self.picture)

    def standing(self) -> Picture:
        """Finish a piece of furniture with an outline, and a shadow between its feet."""
        floor = Sketch(self.width, self.height)
        floor.box(1, self.height - 4, self.width - 1, 4, "_")
        stamp(floor.picture, outlined(self.picture), 0, 0)
        return floor.picture
