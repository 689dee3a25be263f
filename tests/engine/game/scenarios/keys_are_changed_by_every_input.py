from godot import InputEventKey, InputMap, JoyButton, Key
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.access.keyring import key_of
from numerola.nodes.pad.buttons import binding_for
from numerola.nodes.teahouse.devices import Listener, Press, name_of
from numerola.rules.controls.buttons import DEFAULT_BUTTONS
from numerola.rules.controls.shortcuts import DEFAULT_KEYS
from numerola.services.keys import read_buttons, read_keys


def start(session):
    run_bot(session, play(Playthrough(session)))


def keys_of(action):
    return [
        key_of(it) for it in InputMap.action_get_events(action) if isinstance(it, InputEventKey)
    ]


async def buttons_and_tea_keys_are_changed(bot, window):
    hands, session, listener = bot.hands, bot.session, Listener()
    hands.mode = "mouse"
    await hands.push(window.rows["tea_ijkl_turn"].button)
    await hands.push(window.offered["P"])
    assert session.text(name_of("ijkl", session.key_names)) == "IJKL, P"
    await hands.push(window.rows["B"].button)
    await bot.album.shoot("asking-for-a-button")
    await hands.push(window.offered_buttons["X"])

    hands.mode = "pad"
    await hands.push(window.rows["A"].button)
    await hands.act("end_turn")
    assert not window.asked and window.advice.text.endswith("give food: A")
    assert session.key_name("interact") == "RT"
    await bot.album.shoot("buttons")
    for pressed in (True, False):
        hands.pad.hold(JoyButton.JOY_BUTTON_A, pressed)
        await hands.wait(2)
    assert not window.asked
    await hands.act("ui_accept")
    assert window.asked == "A"
    await hands.act("ui_accept")
    assert not window.asked
    swapped = {"A": "RT", "RT": "A", "B": "X", "X": "B"}
    assert read_buttons(session.data_dir) == DEFAULT_BUTTONS | swapped

    def heard(event, **state):
        event.device = 0
        for name, value in state.items():
            event.set(name, value)
        return listener.hear(event)

    assert heard(binding_for("RT")) == ("pad0", Press.TURN)
    assert heard(binding_for("X"), pressed=True) == ("pad0", Press.READ)
    for key, press in ((Key.KEY_P, ("ijkl", Press.TURN)), (Key.KEY_O, None)):
        assert heard(InputEventKey(), keycode=key, physical_keycode=key, pressed=True) == press


async def play(bot):
    hands, session, root = bot.hands, bot.session, bot.hands.tree.root

    def find(name):
        return root.find_child(name, True, False)

    assert all(key in keys_of(action) for action, key in DEFAULT_KEYS.items())
    screen = await bot.enter_land()
    await bot.play_until(screen, lambda: screen.battle.desk.battle)
    hud, desk = screen.battle.hud, screen.battle.desk
    assert hud.tr(hud.end_turn.text) == "End turn (Space)"
    await hands.press(Key.KEY_ESCAPE)
    await hands.push(screen.pause_menu.get_node("%Settings"))
    await hands.push(screen.pause_menu.settings.get_node("%Access"))
    await hands.push(find("KeysRows").button)
    window = find("KeysWindow")
    await bot.album.shoot("keys")

    for hands.mode, key in (("mouse", "J"), ("touch", "K"), ("pad", "L")):
        await hands.push(window.rows["skill_1"].button)
        await bot.album.shoot(f"asking-{hands.mode}")
        await hands.push(window.offered[key])
        assert keys_of("skill_1") == [key] == [window.rows["skill_1"].button.text]
    await hands.push(window.rows["skill_1"].button)
    await hands.act("ui_cancel")
    assert window.visible and not window.asked and keys_of("skill_1") == ["L"]

    await buttons_and_tea_keys_are_changed(bot, window)

    hands.mode = "keys"
    await hands.push(window.reset)
    assert read_buttons(session.data_dir) == DEFAULT_BUTTONS
    assert keys_of("skill_1") == ["1"]
    await hands.push(window.rows["undo"].button)
    await hands.press(Key.KEY_ENTER)
    assert window.asked == "undo" and "menus" in window.advice.text
    await hands.press(Key.KEY_ESCAPE)
    assert window.visible and not window.asked and keys_of("undo") == ["Z", "Backspace"]
    await hands.push(window.rows["skill_1"].button)
    await hands.press(Key.KEY_SPACE)
    assert window.advice.text == "The keys were swapped. End turn: 1"
    assert read_keys(session.data_dir) == (
        DEFAULT_KEYS | {"skill_1": "Space", "end_turn": "1"},
        None,
    )
    await bot.album.shoot("swapped")

    for _ in range(4):
        await hands.press(Key.KEY_ESCAPE)
    assert not hands.tree.paused
    assert hud.tr(hud.end_turn.text) == "End turn (1)"
    assert hud.skills.get_child(0).key.text == "Space"
    before = desk.battle
    await hands.press(Key.KEY_SPACE)
    assert desk.battle is before and desk.aim.skill == before.active.skills[0]
    await hands.press(Key.KEY_1)
    assert desk.battle is not before
    session.change_language("fi")
    assert hud.tr(hud.end_turn.text) == "Lopeta vuoro (1)"
    return "scenario: passed"
