"""The Eigenwarden between its brackets, and the Determinant Door between its bars."""

from numerola.tools.art.actors.cast.eigenvale.crystal import AMETHYST, DEEP_ICE, ICE
from numerola.tools.art.actors.materials import GOLD, NAVY, Material, flat
from numerola.tools.art.palette import FLAME, NIGHT, WHITE
from numerola.tools.art.portraits.easel import DEEP, LIGHT, SHADE, Easel

_LAMBDA = """
    g**g.....
    ..**.....
    ..g*g....
    ..g**....
    ..****...
    .g*.g*...
    .**..**..
    g*g..g**g
"""


def _gem(easel: Easel, x: int, y: int, radii: tuple[int, int], material: Material) -> None:
    left, right, top, bottom = x - radii[0], x + radii[0], y - radii[1], y + radii[1]
    stone = easel.form(f"{x},{top}! {right},{y}! {x},{bottom}! {left},{y}!", material, shade=0)
    easel.tone(f"{x},{top}! {right},{y}! {x},{y}!", SHADE, stone)
    easel.tone(f"{x},{bottom}! {right},{y}! {x},{y}!", DEEP, stone)


def eigenwarden(easel: Easel) -> None:
    for x, way in ((2, 1), (62, -1)):
        near, far = x + 4 * way, x + 11 * way
        corners = f"{x},3! {far},3! {far},7! {near},7! {near},58! {far},58! {far},62! {x},62!"
        easel.form(corners, GOLD, shade=1)
    for x, y in ((18, 22), (46, 22), (24, 17), (40, 17), (32, 14)):
        _gem(easel, x, y, (5, 13), AMETHYST)
    easel.form("14,65! 14,52! 26,44! 38,44! 50,52! 50,65!", DEEP_ICE, shade=4)
    for x in (14, 50):
        _gem(easel, x, 49, (7, 9), AMETHYST)
    easel.form("32,48! 43,57! 38,65! 26,65! 21,57!", GOLD, shade=1)
    easel.form("32,51! 40,57! 36,65! 28,65! 24,57!", flat(NIGHT[1]), cast=0, edge=None)
    easel.pixels(28, 55, _LAMBDA, {"g": FLAME[2]})
    face = easel.form("19,24! 26,17! 38,17! 45,24! 44,38! 32,49! 20,38!", ICE, shade=0, cast=2)
    easel.tone("32,17! 46,17! 46,50! 32,50!", SHADE, face)
    easel.tone("44,34! 44,39! 32,50! 38,38!", DEEP, face)
    easel.tone("20,34! 26,38! 30,47! 20,39!", LIGHT, face)
    easel.form("18,21! 32,24! 46,21! 46,24! 32,27! 18,24!", GOLD, shade=1, cast=0)
    easel.form("21,28! 32,31! 43,28! 42,35! 32,36! 22,35!", flat(NIGHT[1]), cast=0)
    eyes = "gg..............gg\ng***g........g***g\n.g****g....g****g.\n..gggg......gggg.."
    easel.pixels(23, 30, eyes, {"g": FLAME[1]})
    easel.strands(face, "29,41 34,41", level=DEEP)


def determinant_door(easel: Easel) -> None:
    arch = easel.form("3,65! 3,20! 32,2! 61,20! 61,65!", DEEP_ICE, shade=3, light=2)
    easel.strands(arch, "3,34 9,34", "3,50 9,50", "55,34 61,34", "55,50 61,50", "17,11 20,17")
    easel.form("9,65! 9,23! 32,9! 55,23! 55,65!", NAVY, cast=0)
    for x in (12, 49):
        easel.form(f"{x},25! {x + 3},25! {x + 3},60! {x},60!", GOLD, shade=1)
    _gem(easel, 32, 9, (4, 7), AMETHYST)
    for x in (24, 40):
        _gem(easel, x, 31, (7, 7), ICE)
        easel.pixels(x - 2, 28, ".##.\n#w##\n####\n####\n.##.", {"w": WHITE})
        _gem(easel, x, 46, (7, 7), ICE)
    easel.pixels(26, 56, "g..........g\n.gg......gg.\n...gggggg...", {"g": FLAME[2]})
