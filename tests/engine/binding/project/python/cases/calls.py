"""Calling the engine."""

import socket
import threading

from sample.checking import added, frames, raises

import godot
from godot import (
    OS,
    CanvasItem,
    Control,
    Error,
    FileAccess,
    Image,
    Input,
    InputEventKey,
    Key,
    Label,
    Node,
    Node2D,
    PackedScene,
    ResourceLoader,
    Texture2D,
    Tween,
    Vector2,
    _api,
    load,
    profiling,
)


def properties_are_read_and_written(stage):
    stage.position += Vector2(1, 2)
    assert stage.get_position() == Vector2(1, 2)


def indexed_and_privately_set_properties_work(stage):
    control = added(stage, Control())
    control.position, control.offset_right, control.anchor_bottom = Vector2(3, 4), 50, 0.5
    assert (control.position, control.size.x, control.anchor_bottom) == ((3, 4), 47, 0.5)


def a_misspelt_attribute_raises(stage):
    with raises(AttributeError, "positon"):
        stage.positon = Vector2.ONE


def defaults_keywords_and_extra_arguments_work(stage):
    hidden = Node()
    stage.add_child(hidden, internal=Node.INTERNAL_MODE_BACK)
    assert stage.get_children() == []
    assert stage.call("get_child", 0, True) is hidden


def wrong_arguments_are_named(stage):
    with raises(TypeError, "Node2D.set_position(), argument 'position': expected Vector2, got str"):
        stage.position = "here"
    with raises(TypeError, "missing its argument 'node'"):
        stage.add_child()
    with raises(TypeError, "at most 0"):
        stage.hide(1)
    with raises(TypeError, "'colour'"):
        stage.get_children(colour=1)
    with raises(TypeError, "argument 'texture': expected Texture2D, got Node2D"):
        added(stage, godot.Sprite2D()).texture = stage
    with raises(TypeError, "is not a"):
        Label.set_text(stage, "x")


def singletons_and_static_methods_are_ready(stage):
    assert Input.is_action_pressed("ui_accept") is False
    assert OS.get_keycode_string(Key.KEY_A) == "A"
    assert Image.create_empty(3, 2, False, Image.FORMAT_RGBA8).get_size() == (3, 2)
    assert FileAccess.open("res://absent", FileAccess.READ) is None


def enums_are_flat_nested_and_returned(stage):
    assert Tween.TRANS_SINE is Tween.TransitionType.TRANS_SINE
    assert Node.NOTIFICATION_READY == 13
    assert stage.process_mode is Node.PROCESS_MODE_INHERIT
    event = InputEventKey()
    event.keycode = Key.KEY_A
    assert event.keycode is Key.KEY_A
    event.keycode = ord("Ä")
    assert event.keycode == 196


def a_node_has_one_wrapper_of_its_own_class(stage):
    label = added(stage, Label())
    assert stage.get_child(0) is label
    assert type(label.get_parent()) is Node2D


def an_abstract_class_cannot_be_made(stage):
    with raises(TypeError, "CanvasItem"):
        CanvasItem()


def every_class_and_value_type_can_be_built(stage):
    for name in (_api.CLASSES.keys() - _api.SINGLETONS) | _api.VALUES.keys():
        assert getattr(godot, name).__name__ == name


def loading_checks_the_path_and_the_class(stage):
    with raises(FileNotFoundError, "res://absent.tscn"):
        load("res://absent.tscn", PackedScene)
    with raises(TypeError, "is a PackedScene, not a Texture2D"):
        load("res://scenes/room.tscn", Texture2D)


def waiting_for_a_threaded_load_of_a_script_does_not_deadlock(stage):
    path, fresh = "res://scenes/room.tscn", ResourceLoader.CACHE_MODE_IGNORE_DEEP
    assert ResourceLoader.load_threaded_request(path, "", True, fresh) is Error.OK
    assert isinstance(ResourceLoader.load_threaded_get(path), PackedScene)


def engine_threads_can_call_python(stage):
    done = []
    group = godot.WorkerThreadPool.add_group_task(lambda n: done.append(Vector2(n, 0).x), 50)
    godot.WorkerThreadPool.wait_for_group_task_completion(group)
    assert sorted(done) == list(range(50))


async def python_threads_can_defer_calls(stage):
    thread = threading.Thread(target=stage.call_deferred, args=("set_name", "Renamed"))
    thread.start()
    thread.join()
    await frames(stage)
    assert stage.name == "Renamed"


async def profiling_counts_only_while_it_is_on(stage):
    profiling.start()
    await frames(stage)
    profiling.stop()
    counted = profiling.seconds()
    await frames(stage)
    assert profiling.seconds() == counted > 0


def a_method_named_as_a_keyword_takes_an_underscore(stage):
    node = added(stage, Node2D())
    tween = node.create_tween()
    tween.tween_property(node, "rotation", 2.0, 1.0).from_(1.0)
    tween.custom_step(0.5)
    assert node.rotation == 1.5


def a_write_to_a_peer_that_has_hung_up_raises_and_does_not_kill(stage):
    ours, theirs = socket.socketpair()
    theirs.close()
    with ours, raises(BrokenPipeError, "Broken pipe"):
        ours.send(b"anybody there?")
