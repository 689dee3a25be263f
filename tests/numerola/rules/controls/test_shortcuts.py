from random import Random

import pytest

from numerola.rules.controls.buttons import DEFAULT_BUTTONS, swap
from numerola.rules.controls.prompts import gamepad_names, keyboard_names
from numerola.rules.controls.shortcuts import (
    DEFAULT_KEYS,
    MENU_KEYS,
    NAMED_KEYS,
    TEA_ACTIONS,
    Rebound,
    objection,
    rebind,
    rivals,
)


def test_a_free_key_changes_one_action():
    assert rebind(DEFAULT_KEYS, "undo", "Ä") == Rebound({**DEFAULT_KEYS, "undo": "Ä"})


def test_a_key_in_use_in_the_same_setting_is_swapped():
    swapped = {**DEFAULT_KEYS, "focus": "Q", "auto": "F"}
    assert rebind(DEFAULT_KEYS, "focus", "Q") == Rebound(swapped, ("auto",))


def test_a_key_may_serve_in_two_settings_that_never_meet():
    assert rebind(DEFAULT_KEYS, "eat", "Z") == Rebound({**DEFAULT_KEYS, "eat": "Z"})


@pytest.mark.parametrize(
    ("action", "key", "reason"),
    [
        ("undo", "Enter", "always work the menus"),
        ("undo", "CapsLock", "cannot be used"),
        ("hint", "7", "typing answers"),
        ("chat", "Space", "a job of its own"),
        ("tea_wasd_up", "Escape", "always work the menus"),
        ("tea_arrows_turn", "H", "already in use"),  # A hint could not take Enter in return.
        ("eat", "Space", "already in use"),
        ("skill_1", "N", "already in use"),  # The Notebook could not take the 1 in return.
    ],
)
def test_a_key_that_would_break_something_is_refused_with_the_reason(action, key, reason):
    assert reason in rebind(DEFAULT_KEYS, action, key).id


def test_no_run_of_changes_leaves_a_clash_or_takes_a_menu_key():
    dice, keys, swaps = Random(1), DEFAULT_KEYS, 0
    choices = sorted({*"ABCEFGHNQWZ1256+-=/", *MENU_KEYS, *NAMED_KEYS})
    for _ in range(600):
        assert not any(rivals(keys, it) or objection(it, keys[it]) for it in keys)
        assert MENU_KEYS.isdisjoint(keys[it] for it in keys.keys() - TEA_ACTIONS)
        outcome = rebind(keys, dice.choice(list(keys)), dice.choice(choices))
        if isinstance(outcome, Rebound):
            keys, swaps = outcome.keys, swaps + len(outcome.swapped)
    assert swaps > 20


def test_prompts_name_sets_of_keys_together():
    assert keyboard_names(DEFAULT_KEYS)["walk"].id == "WASD"
    own = keyboard_names({**DEFAULT_KEYS, "walk_up": "Kp 8", "skill_1": "J"})
    assert (own["walk"], own["slots"]) == ("Kp 8 A S D", "J 2 3 4 5 6")


def test_a_gamepad_has_a_name_for_everything_but_the_single_ways_to_look():
    unnamed = keyboard_names(DEFAULT_KEYS).keys() - gamepad_names().keys()
    unnamed = {it for it in unnamed if not it.startswith("tea_")}
    assert unnamed == {"pan_up", "pan_down", "pan_left", "pan_right"}


def test_the_tea_houses_sets_swap_keys_with_one_another():
    swapped = {**DEFAULT_KEYS, "tea_wasd_turn": "Enter", "tea_arrows_turn": "E"}
    assert rebind(DEFAULT_KEYS, "tea_wasd_turn", "Enter") == Rebound(swapped, ("tea_arrows_turn",))


def test_swapped_buttons_keep_every_job_and_are_named_in_prompts():
    buttons = swap(swap(DEFAULT_BUTTONS, "A", "B"), "A", "RT")
    assert buttons == {**DEFAULT_BUTTONS, "A": "RT", "B": "A", "RT": "B"}
    assert [gamepad_names(buttons)[it] for it in ("interact", "end_turn")] == ["RT", "B"]
