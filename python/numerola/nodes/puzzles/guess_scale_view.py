"""A scale with a guess in each bag. It is let go once both sides have been worked out."""

from __future__ import annotations

from godot import exposed, onready
from numerola.nodes.puzzles.balance import Balance
from numerola.nodes.puzzles.picture_view import PictureView, Place
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.puzzles import Attempt, GuessScale, Puzzle
from numerola.rules.puzzles.equation import Side
from numerola.rules.text import Maths, Message, msg

_LONGEST_ON_A_BAG = 3


@exposed
class GuessScaleView(PictureView):
    balance = onready(Balance, "%Balance")
    left = onready(MessageLabel, "%Left")
    right = onready(MessageLabel, "%Right")
    remark = onready(MessageLabel, "%Remark")

    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        return Place.EASEL

    def show_attempt(self, attempt: Attempt) -> None:
        super().show_attempt(attempt)
        scale = self.picture_as(GuessScale)
        left, right, guess = scale.equation.left, scale.equation.right, scale.guess
        weighed = guess if attempt.finished else None
        lean = 0 if weighed is None else right.worth(weighed) - left.worth(weighed)
        fits = guess is not None and len(str(guess)) <= _LONGEST_ON_A_BAG
        label = self.printed(str(guess)) if fits else "x"
        self.balance.show_pans(scale.equation, (left, right), lean, label)
        self.left.say(_load(left, weighed))
        self.right.say(_load(right, weighed))
        held = None if attempt.finished else msg("The scale is held still until you finish.")
        self.remark.say(_narrowed(scale) or held)


def _load(pan: Side, guess: int | None) -> Message:
    worked = f"{pan.source_with(guess)} = {pan.worth(guess)}" if guess is not None else ""
    return msg("{value}", value=Maths(worked if worked and pan.bags else pan.source))


def _narrowed(scale: GuessScale) -> Message | None:
    """Say what the earlier guesses have shown."""
    x = scale.equation.solution
    low = max((guess for guess in scale.earlier if guess < x), default=None)
    high = min((guess for guess in scale.earlier if guess > x), default=None)
    if low is not None and high is not None:
        return msg("{low} was too small, and {high} was too big.", low=low, high=high)
    if low is not None:
        return msg("{low} was too small.", low=low)
    return None if high is None else msg("{high} was too big.", high=high)
