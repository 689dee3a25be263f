"""A fixed first round, in which each kind of action is needed once."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from numerola.rules.chance import Stream
from numerola.rules.mindwork.board import RESERVE, lay_out
from numerola.rules.mindwork.cards import EdgeSymbol, Emotion, EmotionCard, Sensation
from numerola.rules.mindwork.commands import Command, EndRound, KeepCard, MoveCard
from numerola.rules.mindwork.shift import Shift
from numerola.rules.text import Message, msg

TUTORIAL_BELT = ("puppy", "spider", "spilled_cup")
_STREAM = Stream(9, "mindwork tutorial")
"""Its first offer holds what the spider calls for."""


@dataclass(frozen=True)
class TutorialLesson:
    text: Message
    command: Command
    """What the player is to do."""

    def accepts(self, command: Command) -> bool:
        """Any card of the offer will do, and a swap may begin from either card."""
        match self.command, command:
            case KeepCard(), KeepCard():
                return True
            case MoveCard(source, target), MoveCard():
                return {command.source, command.target} == {source, target}
        return command == self.command


LESSONS = (
    TutorialLesson(
        msg("A puppy! The brain needs 8 happiness. Bring the card up from the reserve below."),
        MoveCard(RESERVE[0], 12),
    ),
    TutorialLesson(
        msg("When the same symbols face each other, both cards grow by 1. Join the triangles."),
        MoveCard(10, 11),
    ),
    TutorialLesson(
        msg("One more point! Any emotion can make a link. Swap these two cards."),
        MoveCard(14, 13),
    ),
    TutorialLesson(
        msg("That is enough! Missing points would shrink the brain. Press the big round button."),
        EndRound(),
    ),
    TutorialLesson(
        msg("Keep one card. A spider is coming next: how might that feel?"),
        KeepCard(0),
    ),
)


def tutorial_shift(sensations: Mapping[str, Sensation]) -> Shift:
    cross, half, triangle = EdgeSymbol
    cards = {
        RESERVE[0]: EmotionCard(0, Emotion.HAPPINESS, 3, (cross, half, cross, triangle)),
        10: EmotionCard(1, Emotion.HAPPINESS, 2, (half, triangle, cross, cross)),
        13: EmotionCard(2, Emotion.SADNESS, 1, (half, triangle, half, cross)),
        14: EmotionCard(3, Emotion.FEAR, 2, (triangle, triangle, cross, half)),
    }
    belt = tuple(sensations[name] for name in TUTORIAL_BELT)
    return Shift(_STREAM, belt, lay_out(cards), {Emotion.HAPPINESS: 8})
