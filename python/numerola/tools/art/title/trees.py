"""Spruces and birches of any size, with the sunset on their left."""

from __future__ import annotations

from random import Random

from numerola.tools.art.canvas import Picture, stamp
from numerola.tools.art.interface.shapes import Area, shifted
from numerola.tools.art.palette import INK, LEAF, NIGHT, OLIVE, PAPER, ROSE, STONE, Colour


def spruce(
    picture: Picture, x: float, foot: float, height: int, tones: tuple[Colour, Colour, Colour]
) -> None:
    """Drooping tiers of boughs, in a shaded, a middle and a lit tone."""
    shaded, middle, lit = tones
    random, area = Random(round(x) * 1000 + height), Area(height + 1, height + 4)
    tree, centre = area.blank(), height // 2 + 0.5
    tree[area.box(centre - 0.5 - height // 60, height / 2, 1 + height // 30, height)] = shaded
    tiers = 3 + height // 16
    for tier in range(tiers, 0, -1):
        hem, step = height * 0.9 * tier / tiers, height * 0.9 / tiers
        reach = (0.6 + hem * 0.25) * random.uniform(0.9, 1.12)
        teeth = 2 + 2 * int(reach / 3.5)
        fringe = []
        for tooth in range(teeth + 1):
            notch = tooth % 2 * random.uniform(0.2, 0.5) - random.uniform(-1, 1) / 7
            fringe.append((centre + reach * (1 - 2 * tooth / teeth), hem - notch * step))
        waist = hem - step * 0.85
        apex = (centre, max(hem - step * 2, -1))
        bough = area.polygon(
            [apex, (centre + reach * 0.5, waist), *fringe, (centre - reach * 0.5, waist)]
        )
        tree[shifted(bough, 1, 1 + height // 40) & (tree[..., 3] > 0)] = shaded
        tree[bough] = shaded
        tree[bough & (area.x < centre + reach * 0.3 + area.x // 2 % 2 * 3 - area.y % 3)] = middle
        tree[bough & ~shifted(bough, 1 + height // 90, 1) & (area.x < centre)] = lit
    stamp(picture, tree, round(x - centre), round(foot - height))


def birch(picture: Picture, x: int, foot: int, height: int, lean: float) -> None:
    random, area = Random(x), Area(120, height + 20)
    tree, up = area.blank(), (area.height - area.y) / height
    off, girth = area.x - 60 - lean * up**2, 3.4 - 2.2 * up
    boughs = []
    for index in range(11):
        share = 0.5 + index * 0.047
        start = (60 + lean * share**2, area.height - height * share)
        spread = (-1) ** index * random.uniform(0.65, 1) * (36 - index * 2.8)
        boughs.append((start, (start[0] + spread, start[1] - random.uniform(8, 16))))
    for _, (tip_x, tip_y) in boughs:
        _leaves(tree, tip_x * 0.7 + 20, tip_y + 6, (NIGHT[1], LEAF[0], LEAF[0]), random)
    trunk = (abs(off) < girth) & (up < 0.95)
    tree[trunk] = STONE[1]
    tree[trunk & (off < girth * 0.4)] = STONE[2]
    tree[trunk & (off < -girth * 0.3)] = PAPER[1]
    tree[trunk & (off < 0.9 - girth) & (up > 0.2)] = ROSE[2]
    for y in range(20, area.height, 5):
        scar = area.box(0, y + random.randint(0, 2), 120, random.choice((1, 1, 2)))
        tree[trunk & scar & (abs(off - random.uniform(-3, 3)) < 1.8)] = NIGHT[1]
    for start, tip in boughs:
        tree[area.line(start, ((start[0] + tip[0]) / 2, tip[1] + 2), tip)] = INK
        _leaves(tree, *tip, (LEAF[1], LEAF[2], OLIVE[2] if tip[0] < 66 else LEAF[3]), random)
    stamp(picture, tree, x - 60, foot - area.height)


def _leaves(
    tree: Picture, x: float, y: float, tones: tuple[Colour, Colour, Colour], random: Random
) -> None:
    """A clump with strands that hang from it, as on a weeping birch."""
    area = Area(tree.shape[1], len(tree))
    for _ in range(46):
        across, down = random.uniform(-11, 11), random.uniform(-5, 6)
        leaf_x, leaf_y = x + across, y + down + across**2 / 22
        for drop in range(0, random.choice((1, 1, 1, 7, 13)), 3):
            light = -down - across * 0.4 - drop + random.uniform(-1.5, 1.5)
            leaf = area.disc(leaf_x + drop % 2, leaf_y + drop, 1.2 if drop else 2.1, squash=1.3)
            tree[leaf] = tones[(light > 0) + (light > 4.5)]
