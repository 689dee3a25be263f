"""The still part of a picture. The engine keeps it drawn while the part above it moves."""

from __future__ import annotations

from godot import exposed, onready
from numerola.nodes.puzzles.drawing import Drawing


@exposed
class Underlay(Drawing):
    """It lies behind its parent, who draws on it in answer to its `draw` signal."""

    picture = onready(Drawing, "..")

    @property
    def growth(self) -> float:
        return self.picture.growth
