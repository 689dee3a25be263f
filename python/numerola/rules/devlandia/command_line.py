"""The command line: a typed line becomes a reply, and perhaps a command for the game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from numerola.rules.devlandia.clock import DayClock, DayPhase
from numerola.rules.devlandia.commands import Command, SetLight, SetWeather
from numerola.rules.devlandia.state import CHESTS, Game
from numerola.rules.text import Message, msg

LONGEST_LINE = 60


@dataclass(frozen=True)
class Reply:
    lines: tuple[Message, ...]
    command: Command | None = None


def time_of_day(clock: DayClock) -> Message:
    return msg("{hour}:{minute}", hour=str(clock.hour), minute=f"{clock.minute:02}")


def badge_count(game: Game) -> Message:
    return msg("Badges: {found} / {total}", found=len(game.explorer.badges), total=len(CHESTS))


def _help(_game: Game) -> Reply:
    return Reply(
        (
            msg("{command} tells the time.", command="/time"),
            msg("{command} counts your badges.", command="/badges"),
            msg("{command} starts or stops the snow.", command="/weather snow | clear"),
            msg("{command} chooses the light.", command="/light day | night | auto"),
        )
    )


def _time(game: Game) -> Reply:
    clock = game.clock
    return Reply((msg("It is {time} on day {day}.", time=time_of_day(clock), day=clock.day),))


def _order(command: Command, line: Message) -> Callable[[Game], Reply]:
    return lambda _game: Reply((line,), command)


_REPLIES: Mapping[str, Callable[[Game], Reply]] = {
    "/help": _help,
    "/time": _time,
    "/badges": lambda game: Reply((badge_count(game),)),
    "/weather snow": _order(SetWeather(snow=True), msg("Snow falls on the peaks.")),
    "/weather clear": _order(SetWeather(snow=False), msg("The clouds roll away.")),
    "/light day": _order(SetLight(DayPhase.DAY), msg("The sun stays up for you.")),
    "/light night": _order(SetLight(DayPhase.NIGHT), msg("The moon stays up for you.")),
    "/light auto": _order(SetLight(None), msg("The light follows the clock.")),
}
LINES = tuple(_REPLIES)
"""Everything that the command line understands."""
_NAMES = tuple(dict.fromkeys(line.split()[0] for line in LINES))


def reply_to(game: Game, typed: str) -> Reply:
    """Case, extra spaces and a missing slash are forgiven. An empty line gets no reply."""
    if not typed.strip():
        return Reply(())
    line = "/" + " ".join(typed[:LONGEST_LINE].strip().lstrip("/").lower().split())
    if line in _REPLIES:
        return _REPLIES[line](game)
    unknown = msg("Unknown command: {typed}", typed=typed.strip()[:LONGEST_LINE])
    return Reply((unknown, _advice(line)))


def _advice(line: str) -> Message:
    name, _, argument = line.partition(" ")
    names = get_close_matches(name, _NAMES, n=1)
    if not names:
        return msg("{command} lists the commands.", command="/help")
    arguments = [it.partition(" ")[2] for it in LINES if it.split()[0] == names[0]]
    likely = get_close_matches(argument, arguments, n=1) or arguments
    return msg("Try this: {command}", command=f"{names[0]} {' | '.join(likely)}".strip())
