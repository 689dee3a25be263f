from dataclasses import replace

from godot import Rect2, spawn
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.lands.land_screen import LandScreen
from numerola.nodes.world.board import Layer
from numerola.rules.combat.events import BlowStruck
from numerola.rules.combat.kinds import Focus, FocusStyle, Shape
from numerola.rules.combat.rites import RITES
from numerola.rules.combat.rites.rite import Rite
from numerola.rules.combat.sketch import Gauge, Ink, Sketch, Stroke, Tag
from numerola.rules.combat.state import Charge, Riddle
from numerola.rules.journey.shortcuts import dev_profile
from numerola.rules.puzzles import missing_health
from numerola.rules.text import msg
from numerola.services.content import load_content


class Stride(Rite):
    """The answer, 2, is how far the target is moved along x."""

    def pose(self, battle, charge, target, rng):
        return Riddle(charge.skill, (missing_health(8, 10),), target.id)

    def sketch(self, battle, riddle, attempt):
        hero, foe = battle.active.cell, battle.unit(riddle.target).cell
        corner = (foe.x, hero.y)
        ends = [(2, Ink.RIGHT)] * attempt.finished
        if attempt.finished and not attempt.grade.right:
            ends.append((-int(attempt.grade.value), Ink.GHOST))
        return Sketch(
            {foe: "rune"},
            (
                Stroke((hero, corner)),
                Stroke((corner, foe), Ink.SECOND),
                Stroke((hero, foe), Ink.ASKED, arrow=True),
                *(Stroke((foe, foe.shifted(far, 0)), ink, arrow=True) for far, ink in ends),
            ),
            (Tag(corner, msg("{number}", number=4)),),
            (Gauge(hero, 8, 10, tuple((abs(far), ink) for far, ink in ends)),),
            tuple((riddle.target, foe.shifted(far, 0), ink) for far, ink in ends),
        )


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    RITES["stride"] = Stride()
    bot.session.create_profile("Ada")
    bot.session.profile = dev_profile(load_content().lands["numerola"], "forest", 1)
    bot.session.launch = replace(bot.session.launch, dev="forest")
    await bot.curtain.go_on()
    hands, screen = bot.hands, await bot.screen(LandScreen)
    fight, panel, view = screen.battle, screen.puzzles, screen.view
    await bot.play_until(screen, lambda: fight.desk.battle)
    battle, stage = fight.desk.battle, fight.ritual.stage
    fight.desk._preview.clear()
    hero = battle.active
    foe = max(battle.opponents(hero), key=lambda foe: foe.cell.distance(hero.cell))
    focus = Focus(FocusStyle.BOARD, ("subtraction",), rite="stride")
    spark = replace(load_content().skills["spark"], range=20, focus=focus)
    charge = Charge(spark, focus, foe.id)
    battle = battle.with_unit(replace(hero, charge=charge))
    riddle = RITES["stride"].pose(battle, charge, foe, None)
    zoom = view.magnification

    for answer in ("3", "999999", "2"):
        fight.ritual.host.forget_answers()
        held = spawn(fight.ritual.hold(battle, riddle), owner=fight)
        await bot.album.shoot(f"asked-{answer}", 60)
        assert len(stage.drawing.sketch.strokes) == 3
        await hands.type(answer)
        await hands.push(panel.check)
        assert stage.drawing.growth < 1
        await bot.album.shoot(f"answered-{answer}", 75)
        assert stage.drawing.growth == 1
        assert stage.key.visible == panel.proceed.visible == panel.help.visible == (answer != "2")
        seen = Rect2(view.to_screen(stage.extent.position), stage.extent.size * view.magnification)
        assert stage.room().encloses(seen)
        if panel.proceed.visible:
            await hands.wait(60)
            await hands.push(panel.proceed)
        release = await held
        assert release.grades[0].right == (answer == "2")
        assert stage.drawing is None and view.magnification == zoom

    fight._look_at_arena()
    for shape, frames in ((Shape.WAVE, 62), (Shape.WALL, 42), (Shape.PARALLELOGRAM, 70)):
        blow = BlowStruck(hero.id, replace(spark, blast=1, shape=shape), foe.cell)
        shown = spawn(fight.stagehand.perform(battle, [blow]), owner=fight)
        await bot.album.shoot(shape.value, frames)
        assert "blast" in screen.board.shown[Layer.MARK].values()
        await shown
        assert not screen.board.shown[Layer.MARK]
    return "scenario: passed"
