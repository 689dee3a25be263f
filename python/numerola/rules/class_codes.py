"""Class codes: a place or some topics, a level and a seed, in a few characters for a whiteboard.

Each character is a digit in base 23. Three hold the seed and the level, two hold each subject, and
the last is a check. The base is prime and every position has a weight of its own, so one wrong
character, or two that have changed places, always upsets the check.

Numbers start with their lowest digit. The head is 3 × seed + level − 1, and the subjects are
positions in `SUBJECTS`, in rising order. The check is 1 plus the sum of each earlier digit times
its position counted from 1, modulo 23. A code must mean the same in every release.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from unicodedata import category, normalize

from numerola.rules.class_subjects import PLACES, SUBJECTS
from numerola.rules.text import Message, msg

ALPHABET = "2346789CDFHJKLMNPRTVWXY"
"""It lacks vowels, which spell words, and the look-alikes 0, O, Q, 1, I, 5, S, B, G and Z."""
SEEDS = range(4000)
MOST_TOPICS = 6

_BASE = len(ALPHABET)
_LEVELS = range(1, 4)
_HEAD, _SUBJECT = 3, 2
_LENGTHS = [_HEAD + _SUBJECT * count + 1 for count in range(1, MOST_TOPICS + 1)]
_PAST_PLAYERS_SEEDS = 2**31


@dataclass(frozen=True)
class ClassCode:
    subjects: tuple[str, ...]
    """One place, or topics in the order of `SUBJECTS`."""
    level: int
    seed: int

    @property
    def place(self) -> str | None:
        return self.subjects[0] if self.subjects[0] in PLACES else None

    @property
    def stream_seed(self) -> int:
        """What the set is drawn from. No player's own seed is as large."""
        return _PAST_PLAYERS_SEEDS + self._head

    @property
    def _head(self) -> int:
        return self.seed * len(_LEVELS) + _LEVELS.index(self.level)

    def __str__(self) -> str:
        digits = _digits(self._head, _HEAD)
        for subject in self.subjects:
            digits += _digits(SUBJECTS.index(subject), _SUBJECT)
        text = "".join(ALPHABET[digit] for digit in (*digits, _check(digits)))
        group = 4 if len(text) % 3 else 3
        return "-".join(text[start : start + group] for start in range(0, len(text), group))


def make_code(subjects: Iterable[str], level: int, seed: int) -> ClassCode | Message:
    """Return the code, or why there can be none. The order of the subjects does not matter."""
    chosen = set(subjects)
    if unknown := sorted(chosen.difference(SUBJECTS)):
        return msg("A class code cannot name {subject}.", subject=unknown[0])
    if not 0 < len(chosen) <= MOST_TOPICS or (len(chosen) > 1 and chosen.intersection(PLACES)):
        return msg("Choose one place, or 1–{most} topics.", most=MOST_TOPICS)
    if level not in _LEVELS or seed not in SEEDS:
        return msg("The level must be 1–3, and the seed 0–{most}.", most=str(SEEDS[-1]))
    return ClassCode(tuple(sorted(chosen, key=SUBJECTS.index)), level, seed)


def read_code(typed: str) -> ClassCode | Message:
    """Return the code, or what is wrong with it. Case, spaces and dashes do not matter."""
    text = [c for c in normalize("NFKC", typed).upper() if not _is_a_gap(c)]
    if stray := next((c for c in text if c not in ALPHABET), None):
        shown = stray if stray.isprintable() else "?"
        return msg("Class codes never have this character: {character}", character=shown)
    if len(text) not in _LENGTHS:
        return msg("The code has too few or too many characters.")
    *digits, check = map(ALPHABET.index, text)
    mistyped = msg("That code is not quite right. Check each character.")
    if check != _check(digits):
        return mistyped
    seed, level = divmod(_number(digits[:_HEAD]), len(_LEVELS))
    positions = [_number(digits[at : at + _SUBJECT]) for at in range(_HEAD, len(digits), _SUBJECT)]
    if positions != sorted(set(positions)):
        return mistyped
    if positions[-1] >= len(SUBJECTS):
        return msg("Check each character. If they are right, the code needs a newer Numerola.")
    code = make_code((SUBJECTS[position] for position in positions), _LEVELS[level], seed)
    return code if isinstance(code, ClassCode) else mistyped


def _is_a_gap(character: str) -> bool:
    return character.isspace() or character == "−" or category(character) in ("Pd", "Cf")


def _check(digits: Sequence[int]) -> int:
    """The check's own weight is in effect -1, which no other position has."""
    return (1 + sum(weight * digit for weight, digit in enumerate(digits, 1))) % _BASE


def _digits(number: int, width: int) -> list[int]:
    return [number // _BASE**power % _BASE for power in range(width)]


def _number(digits: Sequence[int]) -> int:
    return sum(digit * _BASE**power for power, digit in enumerate(digits))
