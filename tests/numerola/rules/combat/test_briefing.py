from dataclasses import replace
from fractions import Fraction

from boards import FIREBALL, SWORD, battle

from numerola.rules.combat.aim import Aim
from numerola.rules.combat.briefing import brief
from numerola.rules.combat.coach import Lesson, advice, lesson_read
from numerola.rules.combat.conditions import conditions
from numerola.rules.combat.intents import intents
from numerola.rules.combat.kinds import Focus, FocusStyle, Span
from numerola.rules.combat.orders import order_at

DICE = replace(SWORD, damage=Span(2, 12), dice=2)


def card_on_foe(state):
    cell = state.unit("b").cell
    return brief(state, Aim(cell), order_at(state, cell, None), intents(state))


def test_pointing_at_an_enemy_charts_its_next_blow_even_when_it_can_be_attacked():
    chances = card_on_foe(battle("Ab", b={"skills": (DICE,)})).chances
    assert chances.title.id == "Damage of its next blow"
    assert dict(chances.odds)[7] == Fraction(1, 6)


def test_an_attack_that_can_be_dodged_charts_its_own_chances():
    chances = card_on_foe(battle("Ab", b={"dodges": True})).chances
    assert chances.title.id == "Damage of your blow"
    assert chances.odds[0] == (0, Fraction(1, 2))


def test_each_condition_has_a_badge_with_its_number():
    unit = replace(battle("Ab").active, shield=6, chilled=1)
    badges = [(badge.icon, badge.amount) for badge in conditions(unit)]
    assert badges == [("battle/shield", 6), ("battle/chill", 1)]


def test_the_coach_explains_new_mechanics_one_at_a_time_once_moving_is_known():
    state = battle("A.b", b={"dodges": True, "tidal": True})
    assert lesson_read(state, frozenset()) is None
    assert lesson_read(state, frozenset({Lesson.MOVE})) is Lesson.DODGE
    assert lesson_read(state, frozenset({Lesson.MOVE, Lesson.DODGE})) is Lesson.TIDE
    assert advice(state, Aim(), frozenset(Lesson)) is None


def card_of(skill, board, focus=False, **kinds):
    state = battle(board, A={"skills": (skill,)}, **kinds)
    cell = state.unit("b").cell
    return brief(state, Aim(cell, skill, focus), order_at(state, cell, skill, focus), {})


def test_hitting_a_friend_does_not_hide_the_recoil():
    card = card_of(FIREBALL, "A..bB", b={"reflects": 2})
    assert card.warning.id == "This hits a friend!"
    assert card.lines[-1].id == "This hurts you too: damage {damage}."


def test_the_damage_of_a_rite_is_given_as_an_estimate():
    storm = replace(FIREBALL, focus=Focus(FocusStyle.BOARD, ("mean",), rite="mean_health"))
    cards = (card_of(storm, "A..b", focus) for focus in (False, True))
    assert [any("estimate" in line.id for line in card.lines) for card in cards] == [False, True]


def test_an_enemy_with_two_blows_names_the_one_that_is_charted():
    heavy = replace(SWORD, id="heavy", damage=Span(10, 12), cooldown=1)
    intent = intents(battle("Ab", b={"skills": (SWORD, heavy)}))["b"]
    assert [hit.damage for hit in intent.hits] == [Span(10, 12), Span(8, 8)]
    assert intent.skill == heavy
