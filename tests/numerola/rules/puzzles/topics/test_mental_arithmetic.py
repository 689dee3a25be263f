import pytest
from solvers import answers_of, calculate, draws, english, numbers_in, remark_on

from numerola.rules.puzzles.mental_ways import way_to_add


@pytest.mark.parametrize(("level", "most"), [(1, 10), (2, 30), (3, 99)])
def test_the_printed_sum_and_its_picture_give_the_answer(level, most):
    for puzzle in draws("mental_arithmetic", level):
        answer, picture = calculate(english(puzzle.text).removesuffix("= ?")), puzzle.picture
        assert answers_of(puzzle) == [answer]
        assert picture.start + (sum(picture.jumps) if level == 3 else picture.change) == answer
        assert answer > 0 and max(answer, picture.start) <= most


def test_the_wrong_operation_and_a_forgotten_ten_are_named():
    for puzzle in draws("mental_arithmetic", 3):
        start, amount = numbers_in(puzzle.text)
        if "+" not in english(puzzle.text):
            assert "you added" in remark_on(puzzle, start + amount)
        elif start % 10 + amount % 10 >= 10:
            assert "new ten" in remark_on(puzzle, start + amount - 10)


@pytest.mark.parametrize(
    ("start", "change", "solution"),
    [
        (5, 3, "Count on from 5: 6, 7, 8. So 5 + 3 = 8."),
        (7, -2, "Count back from 7: 6, 5. So 7 − 2 = 5."),
        (13, 3, "Split the first number: 13 = 10 + 3. First 3 + 3 = 6. Then 10 + 6 = 16."),
        (20, -7, "Split the first number: 20 = 10 + 10. First 10 − 7 = 3. Then 10 + 3 = 13."),
        (13, -5, "Split the second number: 5 = 3 + 2. First 13 − 3 = 10. Then 10 − 2 = 8."),
        (63, -18, "Split the second number: 18 = 10 + 8. First 63 − 10 = 53. Then 53 − 8 = 45."),
    ],
)
def test_the_way_shown_suits_the_numbers(start, change, solution):
    assert " ".join(map(english, way_to_add(start, change).solution)) == solution
