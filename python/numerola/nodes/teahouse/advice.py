"""What the players should do next, in a line or two. The lesson says more."""

from __future__ import annotations

from collections.abc import Sequence

from numerola.nodes.teahouse.devices import (
    POINTER,
    USUAL_NAMES,
    Names,
    help_for,
    help_for_team,
    labels,
)
from numerola.nodes.teahouse.table import Part
from numerola.rules.teahouse.layout import Wall
from numerola.rules.teahouse.state import TeaGame, TeaPhase
from numerola.rules.text import Message, msg, msg_plural


def advice(
    game: TeaGame, device: str, seats: Sequence[str] = (), names: Names = USUAL_NAMES
) -> tuple[Message, ...]:
    match game.phase:
        case TeaPhase.READY if game.tutorial:
            return (_lesson(game.level),)
        case TeaPhase.READY:
            count = len(game.lit)
            return (
                msg_plural(
                    "{count} jar will light up. Ready?", "{count} jars will light up. Ready?", count
                ),
            )
        case TeaPhase.SHOWING:
            return (msg("Remember where the light is!"),)
        case TeaPhase.PLAYING if game.light:
            return msg("Remember where the light is!"), msg("A reminder counts as two mistakes.")
        case TeaPhase.PLAYING if game.tutorial and len(game.lit) == 1:
            return _next_step(game), help_for(device, names)
        case TeaPhase.PLAYING:
            left = msg_plural(
                "Match {count} more jar to the scrolls.",
                "Match {count} more jars to the scrolls.",
                len(game.remaining),
            )
            alone = game.setup.players == 1
            return left, help_for(device, names) if alone else help_for_team(seats, names)
        case TeaPhase.WON if not game.tutorial:
            if device == POINTER:
                return (msg("Pick a player to change their pose."),)
            return (msg("Press a direction to change your pose."),)
    return ()


def advice_in_a_room(
    game: TeaGame, part: Part, device: str, names: Names = USUAL_NAMES
) -> tuple[Message, ...]:
    """Say what the part asks of its player, under the usual first line."""
    usual = advice(game, device, names=names)
    if part.player is None:
        return (msg("You are watching. You get to play in the next game."),)
    if part.stranded and not game.over:
        return (msg("Your team is away. The kettle waits until somebody joins."),)
    if game.over or game.light:
        return usual
    if part.sees_jars and part.sees_scrolls:
        task = msg("The spotter is away, so you can see the scrolls.")
    elif part.sees_jars:
        task = msg("Turn the lit jars to the pictures that the spotter shows you.")
    elif device == POINTER:
        task = msg("You are the spotter. Pick the picture of a jar that was lit.")
    else:
        key = labels(device, names)[0]
        task = msg("You are the spotter. Choose a lit jar, and press {key}.", key=key)
    return usual[0], task


def aside(game: TeaGame) -> Message:
    """What the keeper says while nobody has anything to do in the room."""
    if game.phase is TeaPhase.WON:
        return msg("The walls match the scrolls. Well done!")
    if game.phase is TeaPhase.LOST:
        return msg("Never mind! The kettle is easy to fill again.")
    return msg("Remember the lit jars, and turn them to match the scrolls before the kettle boils.")


def _lesson(level: int) -> Message:
    return (
        msg("Welcome! One of my jars faces the wrong way. Light it up to see which."),
        msg("High jars need a climb, and you cannot see the scroll from up there. Read first!"),
        msg("Now two at once. A jar that was not lit springs back and heats the kettle."),
    )[level - 1]


def _next_step(game: TeaGame) -> Message:
    (shelf,) = game.lit
    if shelf.wall in game.open_scrolls or game.settling:
        return msg("Turn the jar until it shows the marked picture.")
    if shelf.wall is Wall.LEFT:
        return msg("Read the upper scroll. It shows the left wall.")
    return msg("Read the lower scroll. It shows the right wall.")
