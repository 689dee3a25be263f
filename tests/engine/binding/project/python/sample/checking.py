"""What the cases share."""

from contextlib import contextmanager

from godot import PackedScene, load


@contextmanager
def raises(kind, words=""):
    try:
        yield
    except kind as error:
        assert words in str(error), error
    else:
        raise AssertionError(f"no {kind.__name__} was raised")


def added(stage, node):
    stage.add_child(node)
    return node


def new_room():
    return load("res://scenes/room.tscn", PackedScene).instantiate()


async def frames(stage, count=2):
    for _ in range(count):
        await stage.get_tree().process_frame
