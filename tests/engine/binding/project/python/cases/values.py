"""Value types, and values crossing between Python and the engine."""

import copy
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sample.checking import added, raises

from godot import (
    AStar2D,
    Color,
    GDScript,
    Gradient,
    Image,
    Line2D,
    NodePath,
    Rect2,
    RefCounted,
    TileMapLayer,
    Transform2D,
    Vector2,
    Vector2i,
)


class Cell(NamedTuple):
    x: int
    y: int


def _round_trip(stage, value):
    stage.set_meta("value", value)
    return stage.get_meta("value")


def vectors_do_arithmetic(stage):
    assert 2 * Vector2(1, 2) - Vector2.ONE / 2 == Vector2(1.5, 3.5)
    assert -Vector2i(7, 2) / 2 == Vector2i(-3, -1)
    assert Transform2D(0, Vector2(5, 0)) * Vector2(1, 1) == Vector2(6, 1)
    with raises(ZeroDivisionError):
        Vector2i(1, 1) / 0
    with raises(TypeError, "Vector2, Vector2i"):
        Vector2.ONE + Vector2i.ONE


def values_have_fields_and_methods(stage):
    assert Vector2(3, 4).length() == 5
    assert Vector2(3, 4).limit_length() == Vector2(0.6, 0.8)
    assert Vector2.ZERO.lerp(Vector2(4, 0), weight=0.5).x == 2
    assert Vector2.from_angle(0) == Vector2.RIGHT
    assert Rect2(Vector2(1, 2), Vector2(3, 4)).end == Vector2(4, 6)
    assert repr(Vector2(0.1, 2)) == "Vector2(0.1, 2)"


def values_are_immutable_hashable_and_copyable(stage):
    with raises(AttributeError, "immutable"):
        stage.position.x = 1
    assert {Vector2i(1, 2): "found"}[Vector2i(1, 2)] == "found"
    assert type(copy.deepcopy(Color.WHITE)) is Color


def a_value_equals_itself_after_a_visit_to_the_engine(stage):
    stage.position = Vector2(0.1, 0.2)
    assert stage.position == Vector2(0.1, 0.2)


def colours_come_from_numbers_or_text(stage):
    assert Color("#ff0000") == Color(1, 0, 0) == Color.RED
    assert Color(1, 0, 0, a=0.5) == Color(Color.RED, 0.5)
    with raises(ValueError, "#ff00x"):
        Color("#ff00x")
    with raises(TypeError, "Color cannot be made from (Vector2)"):
        Color(Vector2.ONE)


def plain_data_comes_back_equal(stage):
    data = {"ä🦊": [1, 2.5, None, True, b"\0\xff", "", b""], 7: {Vector2i(1, 2): -(2**63)}}
    assert _round_trip(stage, data) == data


def names_are_text_and_paths_stay_paths(stage):
    stage.name = "Näyttämö"
    assert type(stage.name) is str
    assert stage.get_node("../Näyttämö") is stage
    assert type(_round_trip(stage, NodePath("a/b"))) is NodePath


def typed_and_packed_arrays_are_lists(stage):
    line = added(stage, Line2D())
    line.points = [Vector2(1, 2), (3, 4)]
    assert line.points == [Vector2(1, 2), Vector2(3, 4)]
    assert stage.get_children() == [line]
    with raises(TypeError, "expected Vector2, got str"):
        line.points = ["a"]


def tuples_fractions_and_paths_are_understood(stage):
    assert added(stage, TileMapLayer()).get_cell_source_id(Cell(1, 2)) == -1
    stage.rotation, stage.editor_description = Fraction(1, 2), Path("a")
    assert (stage.rotation, stage.editor_description) == (0.5, "a")


def other_objects_come_back_as_themselves(stage):
    cell = Cell(1, 2)
    assert _round_trip(stage, cell) is cell


def numpy_arrays_fill_packed_arrays(stage):
    line, gradient = added(stage, Line2D()), Gradient()
    line.points = np.arange(6).reshape(2, 3).T
    gradient.offsets = np.linspace(0, 1, 3)
    assert line.points == [(0, 3), (1, 4), (2, 5)]
    assert gradient.offsets == [0, 0.5, 1]
    pixels = np.full((1, 2, 4), 255, np.uint8)
    assert Image.create_from_data(2, 1, False, Image.FORMAT_RGBA8, pixels).get_data() == b"\xff" * 8
    assert _round_trip(stage, np.arange(3)) == [0, 1, 2]
    with raises(TypeError, "shape (n, 2)"):
        line.points = np.zeros((2, 3))


def numpy_numbers_are_numbers(stage):
    stage.z_index, stage.visible, stage.position = np.int64(3), np.False_, np.array([1.0, 2.0])
    assert (stage.z_index, stage.visible, stage.position) == (3, False, (1, 2))
    assert Vector2(np.float32(1), np.float64(2)) == (1, 2)


def values_that_cannot_cross_raise(stage):
    endless = []
    endless.append(endless)
    with raises(RecursionError):
        _round_trip(stage, endless)
    with raises(OverflowError):
        AStar2D().has_point(2**64)


def callables_and_signals_cross_both_ways(stage):
    script, helper = GDScript(), RefCounted()
    script.source_code = "func twice(f): return func(x): return f.call(f.call(x))"
    script.reload()
    helper.set_script(script)
    assert helper.call("twice", lambda x: x + 1)(5) == 7
    assert _round_trip(stage, stage.renamed) == stage.renamed
