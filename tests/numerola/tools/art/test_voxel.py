from numerola.tools.art.palette import INK, STONE
from numerola.tools.art.voxel import SHADOW, Finish, Model, Paint

GREY = Paint(STONE, 2)


def seen(model, right, down):
    render = model.render()
    return tuple(render.picture[render.origin[1] + down, render.origin[0] + right])


def cube(paint=GREY):
    model = Model(1, 1, 12)
    model.add(model.box((0, 16), (0, 16), (0, 10)), paint)
    return model


def test_a_cube_is_brightest_on_top_and_darkest_on_the_right():
    top, left, right = (seen(cube(), *at) for at in ((0, -2), (-8, 7), (8, 7)))
    assert (top, left, right) == (STONE[3], STONE[2], STONE[1])


def test_a_glowing_cube_ignores_the_sun():
    lamp = cube(GREY.finished(Finish.GLOWING))
    assert {seen(lamp, *at) for at in ((0, -2), (-8, 7), (8, 7))} == {STONE[2]}


def test_a_model_is_outlined_and_shades_the_ground_to_its_right():
    assert [seen(cube(), x, 5) for x in (-17, 16, 20)] == [INK, INK, SHADOW]


def test_each_pixel_belongs_to_the_cell_under_its_voxel():
    wall = Model(2, 1, 20)
    wall.add(wall.box((0, 32), (0, 16), (0, 20)), GREY)
    render = wall.render()
    x, y = render.origin
    assert [render.cells[y + 5, x + right].tolist() for right in (-8, 8)] == [[0, 0], [1, 0]]


def test_turning_a_model_swaps_its_footprint_and_keeps_the_light():
    wall = Model(2, 1, 12)
    wall.add(wall.box((0, 32), (0, 16), (0, 10)), GREY)
    turned = wall.turned()
    assert (turned.columns, turned.rows) == (1, 2)
    assert (seen(turned, -24, 15), seen(turned, -8, 15)) == (STONE[2], STONE[1])
