"""The paints that Chancewood's models share."""

from numerola.tools.art.palette import (
    FLAME,
    LEAF,
    NIGHT,
    PAPER,
    RED,
    ROSE,
    SKIN,
    STONE,
    TEAL,
    VIOLET,
    WATER,
    WOOD,
)
from numerola.tools.art.voxel import Finish, Paint

CREAM = Paint((STONE[0], STONE[1], *PAPER), 3)
CHERRY = Paint((WOOD[0], *RED, SKIN[1]), 2)
PLUM = Paint((NIGHT[1], *VIOLET), 2)
PEACOCK = Paint((NIGHT[1], LEAF[0], *TEAL), 3)
CANDY = Paint((VIOLET[0], *ROSE), 2)
SKY = Paint(WATER, 2)
GOLD = Paint((WOOD[1], WOOD[2], WOOD[3], FLAME[1], FLAME[2]), 3)
SOOT = Paint(NIGHT, 1, Finish.GLOWING)
BULB = Paint((FLAME[1], FLAME[2], PAPER[2]), 1, Finish.GLOWING, WOOD[1])
FESTIVE = (CHERRY.shifted(1), GOLD, PEACOCK, CANDY)
