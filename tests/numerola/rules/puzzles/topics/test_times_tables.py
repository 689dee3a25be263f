import pytest
from solvers import answers_of, draws, english, every_level, numbers_in, remark_on

from numerola.rules.puzzles.mental_ways import way_to_multiply


@every_level
def test_the_printed_product_and_a_count_of_the_dots_give_the_answer(level):
    for puzzle in draws("times_tables", level):
        rows, columns = numbers_in(puzzle.text)
        assert (puzzle.picture.rows, puzzle.picture.columns) == (rows, columns)
        assert answers_of(puzzle) == [sum(columns for _ in range(rows))]


def test_adding_and_a_missed_row_are_named():
    for puzzle in draws("times_tables", 3):
        rows, columns = numbers_in(puzzle.text)
        assert "you added" in remark_on(puzzle, rows + columns)
        assert "one row too few" in remark_on(puzzle, (rows - 1) * columns)


@pytest.mark.parametrize(
    ("rows", "columns", "solution"),
    [
        (2, 7, "Together: 7 + 7 = 14. So 2 × 7 = 14."),
        (4, 5, "Count in jumps: 5, 10, 15, 20. So 4 × 5 = 20."),
        (7, 6, "First 5 × 6 = 30. Then 2 × 6 = 12. Together: 30 + 12 = 42."),
        (5, 14, "First 5 × 10 = 50. Then 5 × 4 = 20. Together: 50 + 20 = 70."),
    ],
)
def test_the_way_shown_suits_the_numbers(rows, columns, solution):
    assert " ".join(map(english, way_to_multiply(rows, columns).solution)) == solution
