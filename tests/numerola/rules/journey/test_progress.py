from boards import RIGHT, WRONG

from numerola.rules.chance import Stream
from numerola.rules.journey import progress
from numerola.rules.journey.progress import Journey
from numerola.rules.journey.trial import begin_trial, record
from numerola.services.content import load_content

LAND = load_content().lands["numerola"]


def journey(*marks):
    return Journey(1, frozenset(marks))


def test_the_goal_is_the_first_that_is_not_done():
    assert progress.current_goal(LAND, journey()).at == "vesa"
    assert progress.current_goal(LAND, journey("met_vesa", "fireball")).at == "ren"


def test_a_teacher_has_news_until_the_skill_is_learned():
    assert progress.has_news(LAND, journey(), "ren")
    assert not progress.has_news(LAND, journey("flurry"), "ren")


def test_a_learned_skill_goes_to_its_own_hero():
    known = [[s.id for s in progress.skills_of(LAND, journey("fireball"), h)] for h in LAND.party]
    assert known == [["slash"], ["spark", "fireball"]]


def test_a_goal_that_was_passed_over_is_dropped_after_a_victory():
    assert progress.current_goal(LAND, journey("flurry", "forest", "marsh")).at == "caves"


def test_the_way_to_a_goal_elsewhere_is_the_next_area():
    goal = next(goal for goal in LAND.goals if goal.at == "caves")
    ways = [progress.heading(LAND, Journey(1, area=area.id), goal) for area in LAND.areas]
    assert ways == ["marsh", "caves", "caves", "caves"]


def test_the_forest_opens_with_either_skill():
    forest = LAND.stage("forest")
    assert not progress.is_open(forest, journey())
    assert progress.is_open(forest, journey("fireball"))


def test_a_trial_cannot_be_failed_and_asks_anew_after_a_miss():
    trial = LAND.trials[0]
    sitting = record(begin_trial(trial, Stream(1, "test")), RIGHT)
    for _ in range(20):
        missed, sitting = sitting.puzzle, record(sitting, WRONG)
        assert (sitting.right, sitting.puzzle != missed) == (1, True)
    for _ in trial.questions[1:]:
        sitting = record(sitting, RIGHT)
    assert sitting.passed


def test_a_trials_stars_keep_while_another_is_tried():
    first, second = LAND.trials[:2]
    state = progress.with_sitting(journey(), record(progress.sitting_at(journey(), first), RIGHT))
    state = progress.with_sitting(state, progress.sitting_at(state, second))
    assert progress.sitting_at(state, first).right == 1
