from dataclasses import replace
from itertools import combinations
from random import Random

from godot import Color, Rect2, Vector2, spawn
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.battle.toss import Toss
from numerola.nodes.lands.land_screen import LandScreen
from numerola.nodes.resources import children_of, picture
from numerola.nodes.world.effect import show_effect
from numerola.rules.combat import events
from numerola.rules.combat.aim import Aim
from numerola.rules.combat.briefing import Briefing, brief
from numerola.rules.combat.coach import Lesson
from numerola.rules.combat.intents import intents
from numerola.rules.combat.kinds import Span
from numerola.rules.combat.state import Side, Unit
from numerola.rules.journey.shortcuts import dev_profile
from numerola.rules.puzzles import angle_seal
from numerola.rules.puzzles.seals import make_seal
from numerola.rules.terrain import Cell
from numerola.rules.text import msg
from numerola.services.content import load_content


def start(session):
    run_bot(session, play(Playthrough(session)))


def melee(battle):
    """Crowd four heroes and five foes together, with every condition among them."""
    kinds = load_content().fighters
    roll = replace(kinds["slime_four"].skills[0], damage=Span(2, 12), dice=2, chills=1, drains=True)
    odd = replace(kinds["slime_four"], skills=(roll,), tidal=True, dodges=True)
    (golem,) = battle.standing(Side.FOES)
    middle = sorted(battle.terrain.tiles)[len(battle.terrain.tiles) // 2]

    def unit(name, kind, x, y, **conditions):
        side = Side.HEROES if kind.id in ("kai", "aino") else Side.FOES
        return replace(Unit.fresh(name, kind, side, middle.shifted(x, y)), ap=4, **conditions)

    units = (
        unit("kai", kinds["kai"], 0, 0, shield=6, taunting=2),
        unit("aino", kinds["aino"], -2, 1, chilled=1),
        unit("third", kinds["kai"], 1, -2),
        unit("fourth", kinds["aino"], 3, -1),
        unit("odd", odd, 1, 1, marked=2),
        unit("grown", kinds["slime_five"], -1, 2, grown=3),
        unit("hard", kinds["shell_beetle"], 2, -1, hardened=1),
        unit("wisp", replace(kinds["cave_shade"], blinks=3), 3, 2),
        replace(golem, cell=middle.shifted(-2, -2), dazed=True),
    )
    return replace(battle, units=units, turn=0)


async def play(bot):
    session, shoot = bot.session, bot.album.shoot
    session.launch = replace(session.launch, dev="boss")
    session.create_profile("Ada")
    session.profile = dev_profile(load_content().lands["numerola"], "boss", 1)
    changed = spawn(bot.curtain.go_on())
    await bot.hands.tree.scene_changed
    await bot.hands.tree.process_frame
    assert bot.curtain.cloth.modulate.a == 1, "the view shows before it has found the party"
    await changed
    screen = await bot.screen(LandScreen)
    fight = screen.battle
    hud, troupe, desk = fight.hud, fight.troupe, fight.desk
    await bot.play_until(screen, lambda: desk.battle)
    assert not hud.tide_panel.visible
    battle, actors = melee(desk.battle), troupe.actors
    troupe.clear()
    troupe.set_up(battle, actors)
    troupe.mark_sides(battle)
    hud.show_battle(battle)
    spawn(desk.ask(battle, frozenset({Lesson.MOVE})), owner=desk)
    odd = battle.unit("odd")
    desk._take_aim(Aim(odd.cell))
    await shoot("melee")
    assert hud.tide_panel.visible and hud.chances.visible and hud.odds.odds[0][0] == 0
    assert not hud.order.get_global_rect().intersects(hud.card.get_global_rect())
    bars = [plate.health.get_global_rect() for plate in troupe.plates.values()]
    assert not any(Rect2.intersects(*pair) for pair in combinations(bars, 2))
    assert troupe.actors["hard"].sprite.modulate.a < 1 == troupe.actors["wisp"].sprite.modulate.a
    assert [badge.amount for badge in troupe.plates["kai"].badges.badges] == [6, 2]
    seal = make_seal(angle_seal.TOPIC, 3, Random(1))
    hud.show_battle(battle.with_unit(replace(battle.units[-1], seal=seal)))
    assert hud.seal_formula.formula == seal.formula and not hud.seal.visible
    threat = intents(battle)["odd"]
    hud.show_briefing(brief(battle, Aim(odd.cell), None, {"odd": threat}))
    troupe.plates["odd"].show_forecast(None)
    troupe.plates["odd"].show_intent(threat)
    await shoot("threat")
    assert hud.odds.odds == threat.hits[0].odds
    assert len(troupe.plates["odd"].effects.badges) == 2
    desk._take_aim(Aim(odd.cell))
    tagged = {name for name, plate in troupe.plates.items() if plate.intent.visible}
    assert troupe.plates["odd"].foreseen.visible and not tagged
    assert [troupe.plates[name].badges.modulate.a for name in ("odd", "grown")] == [1, 0]
    under_card = hud.card.get_global_rect().get_center()
    hud.show_briefing(brief(battle, Aim(odd.cell), None, {"odd": threat}), about=under_card)
    await shoot("card-aside")
    assert hud.card.is_visible_in_tree() and not hud.card.get_global_rect().has_point(under_card)
    desk._take_aim(Aim())
    assert troupe.plates["grown"].intent.visible
    desk._preview.clear()
    words = fight.stagehand.pop_up(Vector2(-9999, -9999), "The seal breaks!", "Title", Color.WHITE)
    assert words.position.x > 40 and words.position.y > 22
    for at in (troupe.actors["odd"].head.global_position, Vector2(9999, -9999)):
        rooms = [fight.stagehand.pop_up(at, "24", "Title", Color.WHITE, 1.5).room for _ in range(6)]
        assert not any(Rect2.intersects(*pair) for pair in combinations(rooms, 2))
        assert all(map(Rect2(Vector2.ZERO, screen.view.size).encloses, rooms))

    async def show(name, frames, *happenings, after=battle):
        shown = spawn(fight.stagehand.perform(after, happenings), owner=fight)
        await shoot(name, frames)
        tosses = children_of(screen.view.overlay, Toss)
        seen = [piece.texture for toss in tosses for piece in toss.pieces.get_children()]
        await shown
        await bot.hands.wait(40)
        return seen

    def faces(*names):
        return [picture("battle", name) for name in names]

    assert await show("dice", 55, events.DiceRolled("odd", (3, 6))) == faces("die_3", "die_6")
    assert await show("six", 55, events.DiceRolled("kai", (6,), True)) == faces("die_6")
    assert await show("heads", 42, events.CoinFlipped("odd", True)) == faces("heads")
    assert await show("tails", 42, events.CoinFlipped("odd", False)) == faces("tails")
    await show("chilled", 18, events.UnitChanged(battle.unit("aino"), events.Condition.CHILLED))
    kai = battle.active
    await show(
        "drained",
        60,
        events.BlowStruck("odd", odd.skills[0], kai.cell),
        events.UnitHurt("kai", 2, kai.hp - 2, source=odd.cell, absorbed=6),
        events.UnitHealed("odd", 2, odd.hp),
        events.UnitHurt("odd", 1, odd.hp - 1, source=kai.cell),
        after=battle.with_unit(replace(kai, shield=0, taunting=0)),
    )
    assert troupe.plates["kai"].badges.badges == ()
    far = Cell(odd.cell.x, odd.cell.y + 3)
    await show("flight", 16, events.UnitShoved("odd", far))
    await show("blink", 18, events.UnitJumped("wisp", odd.cell))
    assert (troupe.actors["odd"].cell, troupe.actors["wisp"].cell) == (far, odd.cell)
    arrow = show_effect(troupe.board, "arrow", kai.cell)
    flight = spawn(arrow.fly(Vector2(40, 0), Vector2(0, 40), 1, 0), owner=fight)
    await bot.hands.wait(2)
    assert round(arrow.sprite.rotation_degrees) == 135
    await flight
    session.settings = replace(session.settings, reduced_motion=True)
    await show("calm-seal", 8, events.SealBroken(battle.units[-1].id))
    assert not hud.seal_panel.visible
    hud.show_battle(battle)
    session.change_settings(replace(session.settings, text_scale=2.0))
    await a_long_card_ends_above_the_buttons(bot.hands, hud)
    return "scenario: passed"


async def a_long_card_ends_above_the_buttons(hands, hud):
    line = msg("Armour stops {armour} of each hit.", armour=4)
    for about in (None, Vector2(hud.size.x - 60, 20)):
        for count, large in ((12, False), (2, True)):
            hud.show_briefing(Briefing(msg("Continue"), (line,) * count), about)
            hud.ask_for_second_tap()
            await hands.wait(4)
            card = hud.card.get_global_rect()
            for panel in (hud.turn_panel, hud.hero_panel):
                assert not card.intersects(panel.get_global_rect()), (about, count)
            assert (hud.card_text.get_theme_font_size("font_size") == 20) == large
