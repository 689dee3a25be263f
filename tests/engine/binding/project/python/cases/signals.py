"""Signals, and coroutines that wait for them."""

from fractions import Fraction
from functools import partial

from sample.checking import added, frames, new_room, raises
from sample.lamp import Lamp
from sample.moods import Mood, Size
from sample.torch import Torch

from godot import Button, Node, spawn


async def record(awaitable, log):
    try:
        log.append(await awaitable)
    finally:
        log.append("closed")


def a_handler_is_connected_and_disconnected(stage):
    lamp, button = added(stage, Lamp()), added(stage, Button())
    button.toggled.connect(lamp.hear)
    button.toggled.emit(True)
    button.toggled.disconnect(lamp.hear)
    button.toggled.emit(False)
    assert lamp.heard == [(True,)]
    with raises(ValueError, "not connected"):
        button.toggled.disconnect(lamp.hear)


def a_connection_in_a_scene_reaches_python(stage):
    room = added(stage, new_room())
    room.torch.lit.emit()
    assert room.title.text == "Lit"


def a_signal_can_be_connected_in_init(stage):
    torch = added(stage, Torch())
    torch.paired.emit(1, "a")
    assert torch.heard == [(1, "a")]


def misuse_of_a_signal_raises(stage):
    lamp = added(stage, Lamp())
    with raises(TypeError, "paired carries 2 values, not 1"):
        lamp.paired.emit(1)
    with raises(TypeError, "must be callable"):
        lamp.lit.connect(None)


async def python_objects_arrive_as_themselves(stage):
    lamp, later = added(stage, Lamp()), added(stage, Lamp())
    lamp.told.connect(lamp.hear)
    lamp.told.connect(later.hear, Node.CONNECT_DEFERRED)
    values = [Fraction(1, 3), (1, 2), [3], {4: 5}, Mood.CALM, Size.SMALL, 2**80, len, stage]
    for value in values:
        lamp.told.emit(value)
    await frames(stage)
    for heard in (lamp.heard, later.heard):
        assert all(got is sent for (got,), sent in zip(heard, values, strict=True))


def connections_to_a_freed_node_vanish(stage):
    def lambda_of(self):
        return lambda: self.hide()

    lamp, listener = added(stage, Lamp()), Lamp()
    for handler in (listener.hear, listener.hide, partial(listener.hear, 1), lambda_of(listener)):
        lamp.lit.connect(handler)
    listener.free()
    assert lamp.get_signal_connection_list("lit") == []


def awaiting_gives_nothing_one_value_or_a_tuple(stage):
    lamp, log = added(stage, Lamp()), []
    for awaited in (lamp.lit, lamp.told, lamp.paired):
        spawn(record(awaited, log))
    lamp.lit.emit()
    lamp.told.emit(Mood.CALM)
    lamp.paired.emit(1, "a")
    assert log[::2] == [None, Mood.CALM, (1, "a")]


async def timers_and_tasks_can_be_awaited(stage):
    async def slowly():
        await stage.get_tree().create_timer(0.01).timeout
        return 5

    task = spawn(slowly(), owner=stage)
    assert not task.done
    assert (await task, await task, task.done) == (5, 5, True)


async def an_awaiter_can_catch_a_tasks_exception(stage):
    async def failing():
        await frames(stage)
        raise KeyError("lost")

    with raises(KeyError, "lost"):
        await spawn(failing())


def an_async_handler_is_started(stage):
    lamp = added(stage, Lamp())
    lamp.told.connect(lamp.hear_later)
    lamp.told.emit(1)
    assert lamp.heard == []
    lamp.lit.emit()
    assert lamp.heard == [(1,)]


def cancelling_closes_a_task_its_awaiter_and_its_connection(stage):
    lamp, log = added(stage, Lamp()), []
    task = spawn(record(lamp.lit, log))
    awaiter = spawn(record(task, log))
    task.cancel()
    assert (log, task.done, awaiter.done) == (["closed", "closed"], True, True)
    assert not lamp.has_connections("lit")


def a_task_can_cancel_itself(stage):
    async def quitter():
        await lamp.lit
        task.cancel()
        await record(lamp.lit, log)

    lamp, log = added(stage, Lamp()), []
    task = spawn(quitter())
    lamp.lit.emit()
    assert (log, task.done) == (["closed"], True)


def a_task_does_not_resume_after_its_owner_is_freed(stage):
    lamp, owner, log = added(stage, Lamp()), Node(), []
    task = spawn(record(lamp.lit, log), owner=owner)
    owner.free()
    assert task.done
    lamp.lit.emit()
    assert log == ["closed"]


async def a_task_that_waits_on_a_freed_node_is_closed(stage):
    lamp, log = Lamp(), []
    spawn(record(lamp.lit, log))
    lamp.free()
    await frames(stage)
    assert log == ["closed"]
