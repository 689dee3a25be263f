"""The mansion's one rule: `run + command → run + events`, or a refusal."""

from __future__ import annotations

from dataclasses import replace

from numerola.rules.mansion import commands, events, scares
from numerola.rules.mansion.commands import Command, Refusal
from numerola.rules.mansion.events import Outcome
from numerola.rules.mansion.run import CLUES, DIGITS, AtClue, AtPadlock, Clue, Run, Stage
from numerola.rules.puzzles import reveal_hint, submit

_SEARCHES_TO_A_WHISPER = 3


def apply(run: Run, command: Command, gentle: bool = False) -> Outcome | Refusal:
    """With `gentle`, no ghost ever appears."""
    if run.stage is Stage.ESCAPED:
        return Refusal.RUN_OVER
    if run.window is None:
        return _roam(run, command, gentle)
    match command:
        case commands.StepAway():
            return Outcome(replace(run, window=None))
        case commands.Walk() | commands.Linger() | commands.Search() | commands.ExamineLock():
            return Refusal.WINDOW_OPEN
    if isinstance(run.window, AtClue):
        return _work_clue(run, run.window, command, gentle)
    return _work_padlock(run, command, gentle)


def _roam(run: Run, command: Command, gentle: bool) -> Outcome | Refusal:
    locked = run.stage is Stage.LOCKED
    match command:
        case commands.Walk(to, outside=False):
            return Outcome(replace(run, position=to))
        case commands.Walk() if locked:
            return Refusal.STILL_LOCKED
        case commands.Walk(to):
            return Outcome(replace(run, position=to, stage=Stage.ESCAPED), (events.Escaped(),))
        case commands.Linger(in_the_dark):
            return scares.linger(run, in_the_dark, gentle)
        case commands.Search(piece):
            return _search(run, piece)
        case commands.ExamineLock() if locked:
            return Outcome(replace(run, window=AtPadlock()), (events.LockExamined(),))
        case commands.ExamineLock():
            return Refusal.ALREADY_OPEN
    return Refusal.OUT_OF_REACH


def _search(run: Run, piece: str) -> Outcome:
    for index, clue in enumerate(run.clues):
        if clue.holder == piece and clue.solved:
            return Outcome(run, (events.ClueRecalled(index),))
        if clue.holder == piece:
            return Outcome(replace(run, window=AtClue(index)), (events.ClueOpened(index),))
    searches = run.vain_searches + 1
    whispers = run.stage is Stage.LOCKED and searches % _SEARCHES_TO_A_WHISPER == 0
    whispered = next(iter(run.sparkling), None) if whispers else None
    return Outcome(replace(run, vain_searches=searches), (events.NothingFound(piece, whispered),))


def _work_clue(run: Run, window: AtClue, command: Command, gentle: bool) -> Outcome | Refusal:
    clue = run.clues[window.index]
    if clue.solved:
        return Refusal.ALREADY_SOLVED
    match command:
        case commands.Enter(digit) if digit is None or digit in DIGITS:
            return Outcome(replace(run, window=replace(window, entry=digit)))
        case commands.Submit() if window.entry is not None:
            return _answer(run, window.index, window.entry, gentle)
        case commands.Enter() | commands.Submit():
            return Refusal.NO_DIGIT
        case commands.AskHint():
            hinted = replace(clue, attempt=reveal_hint(clue.attempt))
            return Outcome(_with_clue(run, window.index, hinted), (events.HintGiven(window.index),))
        case commands.TickTiles(cells):
            ticked = replace(clue, attempt=replace(clue.attempt, counted=cells))
            return Outcome(_with_clue(run, window.index, ticked))
    return Refusal.OUT_OF_REACH


def _answer(run: Run, index: int, digit: int, gentle: bool) -> Outcome:
    clue = run.clues[index]
    clue = replace(clue, tries=(*(tried for tried in clue.tries if tried != digit), digit))
    if clue.solved:
        settled, _ = submit(clue.attempt, str(digit), "en")  # A digit reads alike in any language.
        run = _with_clue(run, index, replace(clue, attempt=settled))
        return Outcome(run, (events.ClueSolved(index),))
    named = (slip.message for slip in clue.puzzle.steps[0].slips if slip.value == str(digit))
    run = replace(_with_clue(run, index, clue), window=AtClue(index))
    missed = Outcome(run, (events.ClueMissed(next(named, None)),))
    return scares.haunt(missed, scares.AFTER_A_WRONG_ANSWER, gentle)


def _with_clue(run: Run, index: int, clue: Clue) -> Run:
    return replace(run, clues=(*run.clues[:index], clue, *run.clues[index + 1 :]))


def _work_padlock(run: Run, command: Command, gentle: bool) -> Outcome | Refusal:
    if run.stage is not Stage.LOCKED:
        return Refusal.ALREADY_OPEN
    match command:
        case commands.TurnDial(index, notches) if index in range(CLUES):
            return _set_dial(run, index, _turned(run.dials[index], notches))
        case commands.SetDial(index, digit) if index in range(CLUES):
            valid = digit is None or digit in DIGITS
            return _set_dial(run, index, digit) if valid else Refusal.NO_DIGIT
        case commands.TryCode() if run.dials == run.code:
            return Outcome(replace(run, stage=Stage.UNLOCKED), (events.LockOpened(),))
        case commands.TryCode():
            refused = Outcome(run, (events.LockRefused(),))
            return scares.haunt(refused, scares.AFTER_A_WRONG_CODE, gentle)
    return Refusal.OUT_OF_REACH


def _turned(digit: int | None, notches: int) -> int:
    """A blank dial stands between 9 and 0, and never comes back to it."""
    if digit is None:
        digit = -1 if notches > 0 else 0
    return (digit + notches) % len(DIGITS)


def _set_dial(run: Run, index: int, digit: int | None) -> Outcome:
    dials = (*run.dials[:index], digit, *run.dials[index + 1 :])
    return Outcome(replace(run, dials=dials), (events.DialTurned(index),))
