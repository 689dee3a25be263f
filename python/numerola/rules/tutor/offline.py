"""What Owl says without an AI. Each reply is a step to take, and then a question."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeAlias

from numerola.rules.text import Message, msg
from numerola.rules.tutor.asking import NUDGE, STRATEGY, Asking
from numerola.rules.tutor.examples import examples_like
from numerola.rules.tutor.guard.leaks import Guard
from numerola.rules.tutor.strategies import RETELL

Safe: TypeAlias = Callable[[Message], bool]
"""Says whether words keep the answer back. It takes a language to know."""

_SMALLER_CASES = (
    msg(
        "When I am stuck, I try an easier case. For 398 + 57, I do 400 + 57 = 457, "
        "and step back to 455."
    ),
    msg(
        "When I am stuck, I draw it. To share berries, I draw the bowls, and deal the berries out."
    ),
)


def guard_of(asking: Asking, text: Callable[[Message], str], lang: str) -> Guard:
    return Guard(asking.answers, "\n".join(map(text, asking.question)), lang)


def guarded_reply(asking: Asking, text: Callable[[Message], str], lang: str) -> tuple[Message, ...]:
    """Reply offline, under the same guard as an AI."""
    guard = guard_of(asking, text, lang)
    doubted: set[Message] = set()
    harmless = cache(lambda words: not guard.leaks(text(words)))
    while True:
        *steps, question = offline_reply(asking, lambda it: it not in doubted and harmless(it))
        # Lines that are harmless alone may spell out a vector between them.
        if not steps or not guard.leaks("\n".join(map(text, (*steps, question)))):
            return (*steps, question)
        if doubted.issuperset(steps):
            return (question,)
        doubted.update(steps)


def offline_reply(asking: Asking, safe: Safe = lambda _: True) -> tuple[Message, ...]:
    """Reply in words that are `safe`: any others give way to the next best."""
    if asking.level == NUDGE:
        return _nudge(asking, safe)
    if asking.level == STRATEGY:
        return _strategy(asking, safe)
    return _example(asking, safe)


def _nudge(asking: Asking, safe: Safe) -> tuple[Message, ...]:
    """Each lap through the levels brings a plainer hint, and so does a hint that is not safe."""
    hints, reached = asking.lesson.hints, asking.lap + 1
    reread = msg("Read the question again, slowly, word by word.")
    nearest = (*reversed(hints[:reached]), *hints[reached : reached + 1])
    step = _first((*nearest, *asking.lesson.spare_hints, reread), safe)
    if asking.slip and safe(asking.slip):
        recalled = msg("About your last try: {slip}", slip=asking.slip)
        return (recalled, *step, msg("What will you do differently now?"))
    if asking.lesson.begun:
        return (*step, msg("Hoo! What could you try next?"))
    return (*step, msg("Hoo! Where could you begin?"))


def _strategy(asking: Asking, safe: Safe) -> tuple[Message, ...]:
    ways = [way for way in (asking.lesson.strategy, RETELL) if way]
    for way in ways:
        named = msg("“{name}”: {step}", name=way.name, step=way.step)
        if safe(named) and safe(way.question):
            return (named, way.question)
    return (RETELL.question,)


def _example(asking: Asking, safe: Safe) -> tuple[Message, ...]:
    closing = msg("How could you do the same with yours?")
    if puzzle := asking.lesson.puzzle:
        for other in examples_like(puzzle, asking.lap):
            lines = (msg("Here is mine: {question}", question=other.text), *other.solution)
            if all(map(safe, reversed(lines))):
                return (*lines, closing)
    return (*_first((*asking.lesson.examples, *_SMALLER_CASES), safe), closing)


def _first(choices: Iterable[Message], safe: Safe) -> tuple[Message, ...]:
    return next(((choice,) for choice in choices if safe(choice)), ())
