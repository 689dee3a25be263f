"""Paints a portrait from back to front, in shaded forms that cast shadows on what is behind."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from numerola.tools.art.actors.layers import shifted
from numerola.tools.art.actors.materials import Material
from numerola.tools.art.canvas import Mask, Picture, blank, drawn, grown, stamp
from numerola.tools.art.palette import INK, RED, ROSE, WHITE, Colour
from numerola.tools.art.portraits.curves import SIZE, area, line

LINE, DEEP, SHADE, BASE, LIGHT = range(5)

_SIGNS = {"#": INK, "*": WHITE, "+": ROSE[2], "=": RED[0], "-": ROSE[1]}


class Easel:
    def __init__(self) -> None:
        self._tones = np.zeros((SIZE, SIZE, len(Material._fields), 4), np.uint8)
        self._levels = np.full((SIZE, SIZE), BASE)

    def form(
        self,
        shape: str | Mask,
        material: Material,
        *,
        shade: int = 2,
        light: int = 1,
        cast: int = 1,
        edge: int | None = DEEP,
    ) -> Mask:
        """Add a solid, lit from the upper left, and return its pixels.

        `shade`, `light` and `cast` are the widths of its dark side, its bright side and the shadow
        that it throws. `edge` is the tone of the line between it and whatever it covers.
        """
        mask = area(shape) if isinstance(shape, str) else shape
        self.darken(shifted(mask, (cast + 1) // 2, cast + 1) & ~mask & bool(cast))
        if edge is not None:
            rim = grown(mask) & ~mask & self._painted()
            self._tones[rim], self._levels[rim] = material, edge
        self._tones[mask], self._levels[mask] = material, BASE
        # A form that the frame cuts off goes on below it, so it has no dark side there.
        beyond = np.pad(mask, ((0, shade), (0, 0)), "edge")
        self._levels[mask & ~shifted(mask, light, light)] = LIGHT
        self._levels[mask & ~shifted(beyond, -shade, -(shade // 2))[:SIZE]] = SHADE
        return mask

    def tone(self, shape: str | Mask, level: int, within: Mask) -> None:
        mask = area(shape) if isinstance(shape, str) else shape
        self._levels[mask & within] = level

    def darken(self, mask: Mask) -> None:
        lowered = np.minimum(self._levels - 1, SHADE)
        self._levels[mask] = np.maximum(lowered, np.minimum(self._levels, DEEP))[mask]

    def strands(self, within: Mask, *paths: str, level: int | None = None) -> None:
        """Draw hairs, folds or seams: in the tone `level`, or else darker than what they cross."""
        for path in paths:
            if level is None:
                self.darken(line(path) & within)
            else:
                self.tone(line(path), level, within)

    def pixels(self, x: int, y: int, rows: str, legend: Mapping[str, Colour]) -> None:
        """Place details by hand. The signs are # ink, * white, + blush, - tongue and = mouth."""
        layer = blank(SIZE, SIZE)
        stamp(layer, drawn(rows, {**_SIGNS, **legend}), x, y)
        mask = layer[..., 3] > 0
        self._tones[mask & ~self._painted(), LINE] = INK
        self._tones[mask, DEEP:] = layer[mask][:, None]
        self._levels[mask] = BASE

    def finished(self) -> Picture:
        rows, columns = np.indices((SIZE, SIZE))
        picture: Picture = self._tones[rows, columns, self._levels]
        painted = self._painted()
        for right, down in ((0, -1), (-1, 0), (1, 0), (0, 1)):
            edge = shifted(painted, right, down) & ~painted
            picture[edge] = np.roll(self._tones[:, :, LINE], (down, right), axis=(0, 1))[edge]
        return picture

    def _painted(self) -> Mask:
        return self._tones[:, :, BASE, 3] > 0
