"""Puts the right view of a puzzle's picture in the right place of the panel."""

from __future__ import annotations

from godot import Control, Node, exposed, onready, signal
from numerola.nodes.puzzles.picture_view import PictureView, Place
from numerola.nodes.resources import add_scene
from numerola.rules.puzzles import (
    Attempt,
    Picture,
    Puzzle,
    chance_pictures,
    pictures,
    trig_pictures,
)
from numerola.rules.puzzles.plot import Plot

_SCENES = {
    Plot: "plot_view",
    chance_pictures.BarChart: "bar_chart_view",
    chance_pictures.CoinFlips: "coin_flips_view",
    chance_pictures.DiceTable: "dice_table_view",
    chance_pictures.Pouch: "pouch_view",
    chance_pictures.Spinners: "spinners_view",
    pictures.Clocks: "clocks_view",
    pictures.Cuboid: "cuboid_view",
    pictures.DotArray: "dot_array_view",
    pictures.Gauge: "gauge_view",
    pictures.GuessScale: "guess_scale_view",
    pictures.NumberLine: "number_line_view",
    pictures.PartBar: "part_bar_view",
    pictures.RuneStones: "rune_stones_view",
    pictures.Scale: "scale_view",
    pictures.TenFrames: "ten_frames_view",
    pictures.TileShape: "tile_shape_view",
    trig_pictures.Lens: "lens_view",
    trig_pictures.RightTriangle: "triangle_view",
    trig_pictures.TideChart: "tide_chart_view",
}


@exposed
class PuzzlePicture(Node):
    handled = signal(Attempt)
    """The player has changed the attempt through the picture."""

    beside_question = onready(Control, "%BesideQuestion")
    under_formula = onready(Control, "%UnderFormula")
    easel = onready(Control, "%Easel")

    def __init__(self) -> None:
        self.view: PictureView | None = None
        self.on_board = False
        """The world shows the picture too, and the easel must not cover it."""

    def show_attempt(self, attempt: Attempt) -> None:
        """Show the attempt's picture. Call `clear` between one puzzle and the next."""
        picture = attempt.posed.picture
        if picture is not None:
            self.view = self.view or self._hang(picture, attempt.puzzle)
            self.view.show_attempt(attempt)

    def clear(self) -> None:
        if self.view:
            holder = self.view.get_parent_control()
            holder.hide()
            holder.remove_child(self.view)
            self.view.queue_free()
            self.view = None

    def _hang(self, picture: Picture, puzzle: Puzzle) -> PictureView:
        view = add_scene(self, f"puzzles/{_SCENES[type(picture)]}", PictureView)
        holder = {
            Place.BESIDE_QUESTION: self.beside_question,
            Place.UNDER_FORMULA: self.under_formula,
            Place.EASEL: self.easel,
        }[view.take_place(puzzle, self.on_board)]
        view.reparent(holder, False)
        view.handled.connect(self._on_handled)
        holder.show()
        return view

    def _on_handled(self, attempt: Attempt) -> None:
        self.handled.emit(attempt)
