"""A stretch of the recommended road, drawn as stepping stones along its curve."""

from __future__ import annotations

from godot import Path2D, Texture2D, export, exposed


@exposed
class WorldMapRoad(Path2D):
    stone = export(Texture2D)
    spacing = export(float, default=7.0, range=(4, 20, 0.5))

    def _draw(self) -> None:
        if not self.stone:
            return
        for step in range(int(self.curve.get_baked_length() / self.spacing) + 1):
            centre = self.curve.sample_baked(step * self.spacing)
            self.draw_texture(self.stone, (centre - self.stone.get_size() / 2).round())
