"""Devlandia's one rule: `game + command → game + events`, or a refusal."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from random import Random

from numerola.rules.answers.verdicts import Verdict
from numerola.rules.chance import Stream
from numerola.rules.devlandia import commands, events, talk, things
from numerola.rules.devlandia.clock import DayClock, DayPhase
from numerola.rules.devlandia.commands import Command, Refusal
from numerola.rules.devlandia.events import Noted, Outcome
from numerola.rules.devlandia.locks import draw_locks
from numerola.rules.devlandia.questions import ChestChallenge
from numerola.rules.devlandia.state import (
    CHESTS,
    HEARTS,
    LOCK_FEATS,
    LOW_HEARTS,
    ExplorerClass,
    ExplorerState,
    Feat,
    Game,
    Region,
)
from numerola.rules.text import Message, msg

RIVER_SECONDS = 4.5
_TURNS_OF_THE_DAY = {
    DayPhase.DAY: msg("The sun comes up. Hello, world!"),
    DayPhase.DUSK: msg("The sun is setting."),
    DayPhase.NIGHT: msg("Night falls. Devlandia switches to dark mode."),
}


def begin(
    seed: int, look: ExplorerClass, draw_question: Callable[[str, Random], ChestChallenge]
) -> Game:
    questions = {it: draw_question(it, Stream(seed, f"chest {it}").draw()[0]) for it in CHESTS}
    locks = draw_locks(Stream(seed, "locks").draw()[0])
    return Game(seed, explorer=ExplorerState(look, questions=questions), locks=locks)


def begin_again(game: Game, draw_question: Callable[[str, Random], ChestChallenge]) -> Game:
    """Start the quest with new puzzles. The class and the badges stay."""
    me = game.explorer
    fresh = begin(Stream(game.seed, "sequel").draw()[0].randrange(2**31), me.look, draw_question)
    questions = {**fresh.explorer.questions, **me.badges}
    return fresh.with_explorer(questions=questions, badges=me.badges, zoom=me.zoom)


def apply(game: Game, command: Command, gentle: bool = False) -> Outcome | Refusal:
    """With `gentle`, nothing takes a heart."""
    match command:
        case commands.SetWeather(snow):
            return Outcome(game.with_explorer(snow=snow))
        case commands.SetLight(phase):
            return Outcome(game.with_explorer(light=phase))
        case commands.SetZoom(steps):
            return Outcome(game.with_explorer(zoom=steps))
        case commands.KeepTime(seconds):
            return _turn_clock(game, max(0, seconds - game.clock.seconds))
        case commands.Revive(at) if game.explorer.down:
            revived = game.with_explorer(hearts=HEARTS, region=Region.PEAKS, position=at, chill=0.0)
            news = Noted(msg("You wake up at the lodge.")), events.Said("drone", talk.RESCUE)
            return Outcome(revived, (events.Revived(), *news))
    if game.explorer.down:
        return Refusal.DOWN
    if game.explorer.window:
        return _work(game, game.explorer.window, command, gentle)
    return _roam(game, command, gentle)


def _roam(game: Game, command: Command, gentle: bool) -> Outcome | Refusal:
    match command:
        case commands.Walk(region, to) if (
            region is not Region.ISLAND or Feat.TOWER in game.shared.feats
        ):
            news = () if region is game.explorer.region else (Noted(region.title),)
            return Outcome(game.with_explorer(region=region, position=to), news)
        case commands.PassTime(seconds, on_the_river, turns_clock):
            passed = _turn_clock(game, seconds if turns_clock else 0)
            chilled = _chill(passed.game, seconds if on_the_river and not gentle else 0)
            return chilled.then(*passed.events)
        case commands.Use(thing):
            return things.use(game, thing)
        case commands.Eat():
            return _eat(game)
    return Refusal.OUT_OF_REACH


def _turn_clock(game: Game, seconds: float) -> Outcome:
    later = replace(game, shared=replace(game.shared, clock=DayClock(game.clock.seconds + seconds)))
    news = () if later.phase is game.phase else (Noted(_TURNS_OF_THE_DAY[later.phase]),)
    return Outcome(later, news)


def _chill(game: Game, seconds: float) -> Outcome:
    before = game.explorer.chill
    if not seconds:
        return Outcome(game.with_explorer(chill=0.0))
    game = game.with_explorer(chill=before + seconds)
    if game.explorer.chill // RIVER_SECONDS > before // RIVER_SECONDS:
        return _hurt(game, msg("The cold of the river takes a heart."))
    return Outcome(game, () if before else (Noted(msg("The ice is bitterly cold. Get off it!")),))


def _hurt(game: Game, why: Message) -> Outcome:
    game = game.with_explorer(hearts=game.explorer.hearts - 1)
    hurt = (Noted(why), events.Hurt())
    if game.explorer.down:
        fallen = game.with_explorer(window=None, downs=game.explorer.downs + 1)
        return Outcome(fallen, (*hurt, Noted(Refusal.DOWN.reason), events.Downed()))
    if game.explorer.hearts == LOW_HEARTS:
        warning = (
            msg("Your hearts are running low. Eat something!")
            if game.explorer.bag
            else msg("Your hearts are running low. The keeper of the lodge has soup.")
        )
        return Outcome(game, (*hurt, Noted(warning)))
    return Outcome(game, hurt)


def _eat(game: Game) -> Outcome | Refusal:
    me = game.explorer
    if not me.bag:
        return Refusal.NO_FOOD
    if me.hearts == HEARTS:
        return Refusal.NOT_HUNGRY
    fed = game.with_explorer(bag=me.bag[1:], hearts=me.hearts + 1, meals=me.meals + 1)
    return Outcome(fed, (events.Ate(me.bag[0], talk.CHEERS[me.meals % len(talk.CHEERS)]),))


def _work(game: Game, name: str, command: Command, gentle: bool) -> Outcome | Refusal:
    match command:
        case commands.Work() if game.solved(name):
            return Outcome(game)
        case commands.Work(challenge):
            return Outcome(game.with_challenge(name, challenge))
        case commands.AskOwl():
            return Outcome(game.with_explorer(helped=game.explorer.helped | {name}))
        case commands.Submit() if not game.solved(name):
            return _judge(game, name, gentle)
        case commands.Submit() | commands.StepAway():
            return Outcome(game.with_explorer(window=None))
    return Refusal.WINDOW_OPEN


def _judge(game: Game, name: str, gentle: bool) -> Outcome:
    challenge = game.challenge(name)
    judged = challenge.judge()
    outcome = Outcome(game)
    if judged.verdict is Verdict.RIGHT:
        outcome = _reward(game, name)
    elif judged.verdict is Verdict.WRONG:
        game = game.with_challenge(name, challenge.missed())
        outcome = Outcome(game) if gentle else _hurt(game, msg("A wrong answer takes a heart."))
    return outcome.then(events.Answered(name, judged))


def _reward(game: Game, name: str) -> Outcome:
    me = game.explorer
    if name in CHESTS:
        game = game.with_explorer(badges={**me.badges, name: me.questions[name]})
        tally = msg("A new badge! You have {won}/{all}.", won=len(me.badges) + 1, all=len(CHESTS))
        return Outcome(game, (Noted(tally), events.BadgeEarned(name)))
    if name == "cipher":
        directions = Noted(talk.DIRECTIONS[game.locks.cipher.place])
        return things.achieve(game, Feat.CIPHER).then(directions)
    if name in LOCK_FEATS:
        return things.achieve(game, LOCK_FEATS[name])
    news = {
        "matcher": things.access_code(game),
        "lamp": msg("The lighthouse shines again, bit by bit."),
        "sandcastle": msg("The sandcastle stands. The build has passed!"),
    }
    return Outcome(game.taking(name), (Noted(news[name]),))
