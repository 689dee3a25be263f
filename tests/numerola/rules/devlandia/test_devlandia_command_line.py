import pytest

from numerola.rules.devlandia.clock import DayClock, DayPhase
from numerola.rules.devlandia.command_line import LINES, reply_to
from numerola.rules.devlandia.commands import SetLight, SetWeather
from numerola.rules.devlandia.state import Game, SharedWorld
from numerola.services.text import load_translator

GAME = Game(seed=1, shared=SharedWorld(clock=DayClock(seconds=627.5)))


def said(typed, language="en"):
    return [load_translator(language)(line) for line in reply_to(GAME, typed).lines]


@pytest.mark.parametrize(
    ("typed", "command"),
    [
        ("/weather snow", SetWeather(snow=True)),
        ("weather clear", SetWeather(snow=False)),
        ("/light day", SetLight(DayPhase.DAY)),
        ("  /LIGHT   Night ", SetLight(DayPhase.NIGHT)),
        ("/light auto", SetLight(None)),
        ("/time", None),
    ],
)
def test_a_line_becomes_its_command(typed, command):
    assert reply_to(GAME, typed).command == command


def test_the_time_is_told_as_each_language_writes_it():
    assert said("/time") == ["It is 9:06 on day 2."]
    assert said("/time", "fi") == ["On 2. päivä, ja kello on 9.06."]


def test_badges_are_counted():
    assert said("/badges") == ["Badges: 0 / 11"]


def test_help_names_every_other_command():
    words = " ".join(said("/help")).replace("|", " ").split()
    assert set(" ".join(LINES).split()) - set(words) == {"/help"}


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("/tiem", "Try this: /time"),
        ("/time please", "Try this: /time"),
        ("/wether snw", "Try this: /weather snow"),
        ("/light", "Try this: /light day | night | auto"),
        ("/", "/help lists the commands."),
        ("{typed} [b]2*3", "/help lists the commands."),
    ],
)
def test_an_unknown_line_is_echoed_as_typed_with_advice(typed, advice):
    assert said(typed) == [f"Unknown command: {typed}", advice]
    assert reply_to(GAME, typed).command is None


def test_an_empty_line_gets_no_reply():
    assert said("  ") == []
