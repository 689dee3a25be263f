"""Reference counts, freed objects and leaks."""

import gc
import sys
import weakref

from sample.checking import added, frames, raises
from sample.lamp import Lamp

from godot import (
    OS,
    FreedObjectError,
    GradientTexture2D,
    Label,
    PackedScene,
    Performance,
    Sprite2D,
    Vector2,
    is_instance_valid,
    load,
    spawn,
)


def using_a_freed_node_raises(stage):
    for node in (Label(), Lamp()):
        renamed = node.renamed
        node.free()
        assert not is_instance_valid(node)
        with raises(FreedObjectError, type(node).__name__):
            node.position = Vector2.ONE
        with raises(FreedObjectError):
            stage.add_child(node)
        with raises(FreedObjectError):
            renamed.emit()
        with raises(FreedObjectError):
            node.free()


def a_resource_lives_while_either_side_holds_it(stage):
    gc.collect()  # Garbage from other cases would disturb the count.
    sprite, before = added(stage, Sprite2D()), Performance.get_monitor(Performance.OBJECT_COUNT)
    sprite.texture = GradientTexture2D()
    texture, sprite.texture = sprite.texture, None
    assert texture.get_reference_count() == 1
    del texture
    assert Performance.get_monitor(Performance.OBJECT_COUNT) == before


def a_resource_cannot_be_freed_by_hand(stage):
    with raises(TypeError, "frees itself"):
        GradientTexture2D().free()


def a_script_instance_lives_exactly_as_long_as_its_node(stage):
    watched = weakref.ref(added(stage, Lamp()))
    gc.collect()
    assert watched() is stage.get_child(0)
    stage.get_child(0).free()
    assert watched() is None


async def _usage_after(stage, cycles):
    scene = load("res://scenes/room.tscn", PackedScene)
    for cycle in range(cycles):
        room = scene.instantiate()
        # The engine itself keeps some 30 bytes for each Control that has been in the tree.
        room.title.free()
        torch = added(stage, room).torch
        torch.told.connect(torch.hear_later)
        stage.renamed.connect(torch.hear)
        torch.told.emit([cycle, GradientTexture2D() if cycle % 100 == 0 else None])
        spawn(torch.hear_later(torch.get_property_list()[-1] if cycle % 100 == 0 else None))
        torch.set("notes", f"{cycle} at {torch.position + Vector2.ONE} in {room.get_path()}")
        room.free() if cycle % 2 else room.queue_free()
        if cycle % 100 == 0:
            await frames(stage, 1)
    await frames(stage)
    gc.collect()
    objects = Performance.get_monitor(Performance.OBJECT_COUNT)
    return objects, OS.get_static_memory_usage(), sys.getallocatedblocks()


async def ten_thousand_nodes_leave_counts_and_memory_flat(stage):
    before = await _usage_after(stage, 1000)
    after = await _usage_after(stage, 10_000)
    objects, engine_bytes, python_blocks = (b - a for a, b in zip(before, after, strict=True))
    # One allocation leaked in each cycle would be ten times these allowances.
    assert objects == 0, objects
    assert engine_bytes < 16_000, engine_bytes
    assert python_blocks < 1000, python_blocks
