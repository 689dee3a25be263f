"""Python classes as scripts on nodes."""

from sample.checking import added, frames, new_room, raises
from sample.keeper import Keeper
from sample.lamp import Lamp
from sample.moods import Mood, Size
from sample.panel import Panel
from sample.room import Room
from sample.torch import Torch

from godot import (
    Color,
    GradientTexture2D,
    InputEventKey,
    InputEventMouseButton,
    MouseButton,
    Node,
    Node2D,
    Resource,
    Vector2,
    Vector2i,
    export,
    exposed,
)


def a_scene_gives_the_python_instances(stage):
    room = added(stage, new_room())
    assert type(room) is Room
    assert room.get_node("Torch") is room.torch is room.favourite
    assert room.torch.glow == 1.0


def exports_take_the_scenes_values_in_their_declared_types(stage):
    torch = added(stage, new_room()).torch
    assert repr(torch.radius) == "3.0"
    assert torch.mood is Mood.ANGRY
    assert torch.size is Size.SMALL
    assert isinstance(torch.picture, GradientTexture2D)
    assert torch.get_node(torch.target).text == "Room"
    assert torch.tags == ["a", "b"]


def exports_have_defaults_that_nodes_do_not_share(stage):
    lamp = added(stage, Lamp())
    assert (lamp.radius, lamp.tint, lamp.cell) == (8.0, Color("#ffcc00"), Vector2i(1, -2))
    assert (lamp.mood, lamp.picture, lamp.notes) == (Mood.CALM, None, "")
    lamp.tags.append("mine")
    assert added(stage, Lamp()).tags == []


def a_duplicate_keeps_the_exports(stage):
    twin = added(stage, added(stage, new_room()).torch.duplicate())
    assert (type(twin), twin.radius, twin.mood) == (Torch, 3.0, Mood.ANGRY)


def calling_an_exposed_class_makes_a_scripted_node(stage):
    lamp = added(stage, Lamp(glow=2.0))
    lamp.call("hear", 1)
    assert stage.get_child(0) is lamp
    assert (lamp.glow, lamp.heard) == (2.0, [(1,)])
    assert lamp.get_script().resource_path == "res://python/sample/lamp.py"


def onready_explains_a_wrong_or_missing_node(stage):
    room = added(stage, new_room())
    with raises(TypeError, "Room.mistaken needs a Button at %Title, but that node is a Label"):
        _ = room.mistaken
    with raises(LookupError, "Room.absent needs a Label at Nowhere"):
        _ = room.absent


def mistaken_declarations_are_refused(stage):
    with raises(TypeError, "set is not a type that can be exported"):
        export(set)
    with raises(TypeError, "must inherit from a node class"):
        exposed(type("Stats", (Resource,), {}))
    with raises(TypeError, "hides Node2D.scale"):
        exposed(type("Giant", (Node2D,), {"scale": export(float)}))
    with raises(TypeError, "must be @exposed"):
        type("Hidden", (Node,), {})()


async def the_engine_calls_virtual_methods(stage):
    panel = added(stage, Panel())
    await frames(stage)
    assert panel.calls["_process"] > 0
    assert {"_draw", Node.NOTIFICATION_READY} <= panel.calls.keys()
    assert panel.get_combined_minimum_size() == Vector2(30, 20)


def input_reaches_scripts(stage):
    panel, key, click = added(stage, Panel()), InputEventKey(), InputEventMouseButton()
    panel.size = Vector2(30, 20)
    click.button_index, click.position = MouseButton.MOUSE_BUTTON_LEFT, Vector2(5, 6)
    stage.get_viewport().push_input(key)
    assert panel.calls["_unhandled_input"] is key
    for click.pressed in (True, False):
        stage.get_viewport().push_input(click, True)
    assert panel.calls["_gui_input"].position == Vector2(5, 6)


def processing_is_on_only_where_it_is_defined(stage):
    lamp, panel = added(stage, Lamp()), added(stage, Panel())
    assert (lamp.is_processing(), lamp.is_processing_unhandled_input()) == (False, False)
    assert (panel.is_processing(), panel.is_processing_input()) == (True, False)


async def a_tween_drives_a_plain_attribute(stage):
    lamp = added(stage, Lamp())
    tween = lamp.create_tween()
    tween.tween_property(lamp, "glow", 3.0, 0.01)
    await tween.finished
    assert lamp.glow == 3.0


async def scripts_and_scenes_can_be_autoloads(stage):
    await frames(stage)
    keepers = [stage.get_node("/root/Keeper"), stage.get_node("/root/Hall")]
    assert [(type(keeper), keeper.woke) for keeper in keepers] == [(Keeper, True)] * 2
