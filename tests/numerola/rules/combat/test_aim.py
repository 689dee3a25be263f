from boards import FIREBALL, SWORD, after, battle, terrain

from numerola.rules.combat.aim import Aim, choose_skill, next_target, nudged, toggle_focus
from numerola.rules.combat.briefing import brief
from numerola.rules.combat.coach import Lesson, advice
from numerola.rules.combat.commands import Move, Refusal
from numerola.rules.combat.orders import order_at
from numerola.rules.isometry import centre
from numerola.rules.terrain import Cell

MAGE = {"skills": (SWORD, FIREBALL)}
ARROWS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def test_choosing_a_skill_twice_puts_it_down():
    hero = battle("A.b", A=MAGE).active
    assert choose_skill(Aim(), hero, 1) == Aim(skill=FIREBALL)
    assert choose_skill(Aim(skill=FIREBALL), hero, 1) == Aim()
    assert choose_skill(Aim(), hero, 3) is Refusal.UNKNOWN_SKILL


def test_the_focus_switch_takes_up_a_skill_that_has_one():
    hero = battle("A.b", A=MAGE).active
    assert toggle_focus(Aim(skill=SWORD), hero) == Aim(skill=FIREBALL, focus=True)


def test_the_focus_switch_says_why_it_will_not_turn():
    tired = after(battle("A.b", A=MAGE), Move(Cell(1, 0))).active
    assert toggle_focus(Aim(), tired) is Refusal.TOO_FEW_POINTS
    assert toggle_focus(Aim(), battle("A.b").active) is Refusal.CANNOT_FOCUS


def test_the_arrows_go_their_way_on_the_screen_and_reach_every_tile():
    ground = terrain("..... " * 4)
    reached, frontier = {Cell(0, 0)}, [Cell(0, 0)]
    for cell in frontier:
        for right, down in ARROWS:
            end = nudged(ground, cell, right, down)
            here, there = centre(cell), centre(end)
            assert end == cell or (there.x - here.x) * right + (there.y - here.y) * down > 0
            if end not in reached:
                reached.add(end)
                frontier.append(end)
    assert reached == set(ground.tiles)


def test_the_cursor_steps_through_the_foes_from_the_nearest():
    state = battle("A.c..b")
    cursors = [next_target(state, Aim(cursor)) for cursor in (None, Cell(2, 0), Cell(5, 0))]
    assert cursors == [Cell(2, 0), Cell(5, 0), Cell(2, 0)]


def test_the_card_warns_of_a_blast_that_would_hit_a_friend():
    state, aim = battle("A..Bc", A=MAGE), Aim(Cell(4, 0), FIREBALL)
    card = brief(state, aim, order_at(state, aim.cursor, aim.skill), {})
    assert card.warning.id == "This hits a friend!"


def test_the_coach_teaches_one_thing_at_a_time_and_then_keeps_quiet():
    state = battle("A.b", A=MAGE)
    assert "highlighted tile" in advice(state, Aim(), frozenset()).id
    assert "Focus" in advice(state, Aim(), frozenset({Lesson.MOVE})).id
    assert advice(state, Aim(), frozenset(Lesson)) is None
