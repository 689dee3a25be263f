"""The treasure chests, and the questions about code that open them."""

from numerola.rules.devlandia.questions.asking import ChestChallenge, draw_question
from numerola.rules.devlandia.questions.chests import CHESTS, Chest
from numerola.rules.devlandia.questions.question import BLANK, Bank, ChestQuestion, QuestionKind

__all__ = [
    "BLANK",
    "CHESTS",
    "Bank",
    "Chest",
    "ChestChallenge",
    "ChestQuestion",
    "QuestionKind",
    "draw_question",
]
