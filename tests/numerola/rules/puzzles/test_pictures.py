from numerola.rules.puzzles import TileShape
from numerola.rules.puzzles.pictures import Edge
from numerola.rules.terrain import Cell


def block(width, height, top=0):
    return tuple(Cell(x, top + y) for y in range(height) for x in range(width))


def test_a_rectangle_has_four_sides():
    assert TileShape.of(block(3, 2)).sides == (
        Edge((1.5, 0), (0, -1), 3),
        Edge((3, 1), (1, 0), 2),
        Edge((1.5, 2), (0, 1), 3),
        Edge((0, 1), (-1, 0), 2),
    )


def test_an_l_has_six_sides_and_none_between_its_parts():
    shape = TileShape.of(block(2, 3), block(7, 1, top=3))
    assert [side.length for side in shape.sides] == [2, 5, 3, 1, 7, 4]
