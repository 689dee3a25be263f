"""A script with one export of each sort."""

from godot import Color, Node2D, NodePath, Texture2D, Vector2i, export, exposed, signal

from .moods import Mood, Size

print("lamp.py was imported")


@exposed
class Lamp(Node2D):
    radius = export(float, default=8.0, range=(0, 10, 0.5))
    tint = export(Color, default=Color("#ffcc00"))
    cell = export(Vector2i, default=Vector2i(1, -2))
    mood = export(Mood)
    size = export(Size, default=Size.VERY_BIG)
    picture = export(Texture2D)
    target = export(NodePath)
    notes = export(str, multiline=True)
    tags = export(list[str])
    lit = signal()
    told = signal(object)
    paired = signal(int, str)

    def __init__(self, glow=0.0):
        self.glow = glow
        self.heard = []

    def hear(self, *values):
        self.heard.append(values)

    async def hear_later(self, value):
        await self.lit
        self.hear(value)
