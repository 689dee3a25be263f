from solvers import answered, answers_of, draws, english, every_level, numbers_in, remark_on

from numerola.rules.puzzles.topics.field import Field, Way, measure

FIELD = Field(width=7, height=5, corner_width=3, corner_height=2)


@every_level
def test_counting_the_described_tiles_gives_the_picture_and_the_answers(level):
    for puzzle in draws("field", level):
        width, height, across, down = numbers_in(puzzle.text)
        whole = {(x, y) for x in range(width) for y in range(height)}
        tiles = {(x, y) for x, y in whole if x < width - across or y >= down}
        short = sum(y < down for _, y in tiles)
        working = {
            "counting": [short],
            "splitting": [short, len(tiles) - short],
            "subtracting": [len(whole), len(whole - tiles)],
        }[english(puzzle.text).split(" by ")[1].split()[0].rstrip(".")]
        assert set(puzzle.picture.cells) == tiles
        assert answers_of(puzzle) == [*working, len(tiles)]


def test_every_way_gives_the_same_area():
    assert [measure(FIELD, way).steps[-1].expected for way in Way] == ["29", "29", "29"]


def test_adding_the_corner_is_named():
    assert "added the corner" in remark_on(measure(FIELD, Way.SUBTRACT), 35, 6, 41)


def test_a_miscount_is_followed_through():
    assert answered(measure(FIELD, Way.COUNT), 9, 30).marks[-1].followed
