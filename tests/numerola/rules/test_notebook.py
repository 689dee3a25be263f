import pytest

from numerola.rules.journey.profile import LONGEST_NOTES, Profile
from numerola.rules.notebook import Draft, fitted, learned_topics, next_practice, practice_stream


def test_a_paste_that_is_too_long_loses_its_own_end_and_not_the_older_notes():
    old = "a" * (LONGEST_NOTES - 2)
    assert fitted(Draft("1234" + old, 4)) == Draft("12" + old, 2)


def test_topics_are_listed_in_the_order_of_the_curriculum():
    profile = Profile("Ada", 1).taught("equations", "area", "times_tables")
    assert learned_topics(profile) == ["times_tables", "area", "equations"]


@pytest.mark.parametrize(("level", "span"), [(1, 9), (2, 25)])
def test_long_practice_repeats_no_recent_puzzle_even_in_a_small_topic(level, span):
    profile, stream, asked = Profile("Ada", 1), practice_stream(1), []
    for _ in range(80):
        puzzle, profile, stream = next_practice(profile, stream, "times_tables", level)
        asked.append(puzzle)
        assert len(set(asked[-span:])) == len(asked[-span:])
