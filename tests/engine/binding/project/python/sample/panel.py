"""A control that records which of its virtual methods the engine calls."""

from godot import Color, Control, Rect2, Vector2, exposed


@exposed
class Panel(Control):
    def __init__(self):
        self.calls = {}

    def _process(self, delta):
        self.calls["_process"] = delta

    def _draw(self):
        self.draw_rect(Rect2(0, 0, 4, 4), Color.RED, width=1.0, filled=False)
        self.calls["_draw"] = True

    def _notification(self, what):
        self.calls[what] = True

    def _gui_input(self, event):
        self.calls["_gui_input"] = event

    def _unhandled_input(self, event):
        self.calls["_unhandled_input"] = event

    def _get_minimum_size(self):
        return Vector2(30, 20)
