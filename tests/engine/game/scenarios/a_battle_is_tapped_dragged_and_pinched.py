from godot import Vector2
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.rules.combat.commands import UseItem
from numerola.rules.combat.reach import refuse_item, walks


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    bot.hands.mode = "touch"
    hands, screen = bot.hands, await bot.enter_land()
    view, desk, hud = screen.view, screen.battle.desk, screen.battle.hud
    await bot.play_until(screen, lambda: desk.battle and view.settled)
    battle = desk.battle
    cell = max((cell for cell, walk in walks(battle).items() if walk.ap == 1), key=sum)

    def tile():
        return view.to_screen(screen.board.top_of(cell))

    assert hud.end_turn.text == "End turn"
    await hands.tap(tile())
    assert desk.battle is battle and desk.aim.cursor == cell
    assert hud.tap_again.is_visible_in_tree()

    # Each of these begins on the tile, where a tap would now give the order.
    before = tile()
    await hands.drag(before, before + Vector2(48, 0))
    assert tile().distance_to(before + Vector2(48, 0)) < 3
    zooms = [view.magnification]
    for gap, final_gap in ((60, 90), (90, 60), (60, 60)):
        await hands.pinch(tile() + Vector2(gap / 2, 0), gap, final_gap)
        zooms.append(view.magnification)
    for button in ("%ZoomIn", "%ZoomOut"):
        await hands.push(hud.get_node("%ZoomButtons").get_node(button))
        zooms.append(view.magnification)
    assert zooms == [1.5, 2, 1.5, 1.5, 2, 1.5]
    assert desk.battle is battle

    await hands.drag(tile(), tile() + Vector2(4, 3))  # A child's tap wobbles.
    await bot.play_until(screen, lambda: desk.battle)
    assert desk.battle.active.cell == cell and desk.aim.cursor is None

    await hands.push(hud.skills.get_child(0))
    await hands.push(hud.next_target)
    assert desk.aim.skill and desk.battle.unit_at(desk.aim.cursor)
    await hands.push(hud.put_down)
    assert desk.aim.skill is None
    await hands.push(hud.notebook)
    assert screen.notebook.visible
    screen.notebook.close()

    while not (desk.battle and not refuse_item(desk.battle, UseItem("tonic"))):
        await (hands.push(hud.end_turn) if desk.battle else hands.wait())
    battle, tonic = desk.battle, hud.items.get_child(0)
    await hands.push(tonic)
    assert desk.battle is battle and hud.tap_again.is_visible_in_tree()
    await hands.push(tonic)
    assert screen.battle.battle.bag[0][1] == battle.bag[0][1] - 1
    return "scenario: passed"
