"""A message label whose lines never break inside a calculation."""

from __future__ import annotations

from godot import exposed
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.notation import unbroken


@exposed
class MathsLabel(MessageLabel):
    def _write(self) -> None:
        super()._write()
        self.text = unbroken(self.text)
