"""The Frost Wraith: a white mask and two cold hands, with only a torn cloak between them."""

from numerola.tools.art.actors import creature_moves, materials
from numerola.tools.art.actors.cast.eigenvale.crystal import COLLAPSE, GLIDE, HOVER, ICE, gem
from numerola.tools.art.actors.clay import Clay
from numerola.tools.art.actors.creature import EYES, SIDES, Creature
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import NAVY
from numerola.tools.art.actors.slime_moves import Wobble

(_WAIL,) = parts("##\n##")
(_FLAKE,) = parts("""
    ~.~.~
    .***.
    ~*.*~
    .***.
    ~.~.~
""")


def _model(clay: Clay, pose: Wobble, beat: int) -> None:
    for rag in range(-2, 3):
        sway = (0, 1, 1, 0, -1, -1)[(beat + rag) % 6]
        tip = (-abs(rag), 4 * rag + sway * abs(rag) / 2, 0.5 + 2 * abs(rag))
        clay.limb((0, 1.5 * rag, 16), tip, (3.4, 1), NAVY)
    clay.ball((0, 0, 22), (5.5, 6.5, 6.5), NAVY)
    clay.ball((3.5, 0, 22), (3.5, 5, 5.5), materials.SNOW)
    clay.mark(_WAIL, (6.5, -0.3, 19), {})
    for spike in range(-1, 2):
        gem(clay, (1, 4.5 * spike, 29 - abs(spike)), (2.2, 2.2, 5.5 - abs(spike)), ICE)
    for side in SIDES:
        clay.mark(EYES[pose.mood], (6.5, 2.4 * side - 0.5, 23), {})
        x, y, z = 3 + 6 * max(pose.effort, 0), 12 * side, 20 - 6 * min(pose.effort, 0)
        clay.limb((0, 5 * side, 17), (x, y, z), (2.4, 1.8), NAVY)
        for claw in SIDES:
            gem(clay, (x + 1, y + 1.6 * claw, z - 4), (1.8, 1.8, 5), ICE)
        if pose.flash:
            clay.mark(_FLAKE, (x, y, z + 2 + pose.flash), {}, loose=True)


FROST_WRAITH = Creature(
    _model,
    {
        "idle": HOVER,
        "walk": GLIDE,
        "attack": creature_moves.strike(lunge=2, squash=0.03),
        "cast": creature_moves.CAST,
        "hurt": creature_moves.FLINCH,
        "down": COLLAPSE,
    },
)
