"""A way from one area to another. Walking within a tile of it leaves the area."""

from __future__ import annotations

from godot import Marker2D, Node2D, export, exposed, onready
from numerola.rules.terrain import Cell


@exposed
class Exit(Node2D):
    to = export(str, default="")
    """The id of the area that it leads to."""

    arrival = onready(Marker2D, "Arrival")
    """Where the party appears when it comes from that area."""

    cell: Cell

    def covers(self, cell: Cell) -> bool:
        return cell.distance(self.cell) <= 1
