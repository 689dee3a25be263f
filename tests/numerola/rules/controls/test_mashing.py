from numerola.rules.controls.mashing import Mashing


def after(keys):
    mashing = Mashing()
    for key in keys:
        mashing.press(key)
    mashing.change_screen()
    return mashing


def typed(mashing, keys):
    kept = ""
    for key in keys:
        kept += "" if mashing.is_left_over(key) else key
        mashing.press(key)
    return kept


def test_a_mashed_key_is_dropped_until_another_is_pressed():
    assert typed(after("e"), "eeeeeetree") == "tree"


def test_two_keys_mashed_by_turns_are_both_dropped():
    assert typed(after("we e "), "e e w") == "w"


def test_after_a_pause_an_answer_may_begin_with_the_same_letter():
    mashing = after("eee")
    mashing.pause()
    assert typed(mashing, "else") == "else"


def test_nothing_is_left_over_from_before_a_pause():
    mashing = after("e")
    mashing.pause()
    mashing.change_screen()
    assert typed(mashing, "e") == "e"


def test_a_held_key_repeats_only_once_it_has_been_pressed_afresh():
    mashing = after("d")
    mashing.pause()
    assert mashing.is_left_over("d", echo=True)
    mashing.press("d")
    assert not mashing.is_left_over("d", echo=True)
