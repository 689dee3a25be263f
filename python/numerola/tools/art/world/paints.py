"""The materials that the world's voxel models are made of."""

from numerola.tools.art.palette import (
    FLAME,
    LEAF,
    NIGHT,
    OLIVE,
    PAPER,
    RED,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
)
from numerola.tools.art.voxel import Finish, Paint

TIMBER = Paint((*WOOD, PAPER[0]), 3, outline=WOOD[0])
DARK_TIMBER = Paint(WOOD, 1)
MASONRY = Paint((NIGHT[2], *STONE, PAPER[1]), 3, outline=NIGHT[1])
ROCK = MASONRY.finished(Finish.ROUND)
SANDSTONE = Paint((STONE[0], STONE[1], STONE[2], *PAPER), 4, Finish.ROUND)
IRON = Paint((*NIGHT, STONE[0]), 2)
PLASTER = Paint((STONE[1], STONE[2], *PAPER), 3)
LINEN = Paint((STONE[1], STONE[2], STONE[3], WHITE), 3, outline=NIGHT[2])
RED_OCHRE = Paint(RED, 2)
YELLOW_OCHRE = Paint((WOOD[1], WOOD[2], WOOD[3], FLAME[1], FLAME[2]), 3)
SCARLET = Paint((WOOD[0], *RED, FLAME[0]), 3)
STRAW = Paint((WOOD[2], WOOD[3], OLIVE[2], FLAME[2], PAPER[1]), 2, Finish.ROUND, WOOD[1])
GREENERY = Paint(LEAF, 3, Finish.ROUND, LEAF[0])
SOD = Paint((WOOD[1], *OLIVE[:2], LEAF[4], OLIVE[2], LEAF[5]), 3, Finish.FLAT, WOOD[0])
PUMPKIN = Paint((RED[1], RED[2], *FLAME), 2, Finish.ROUND, WOOD[0])
BLUE = Paint(WATER, 2)
JADE = Paint((NIGHT[1], LEAF[0], *TEAL), 2)
PURPLE = Paint((NIGHT[1], *VIOLET), 3, Finish.ROUND)
PINK = Paint(ROSE, 1)
SLATE = Paint((*NIGHT[1:], *STONE), 2)
LAMPLIGHT = Paint((RED[2], *FLAME, WHITE), 3, Finish.GLOWING)
FAIRY_LIGHT = Paint((*TEAL, WATER[4], WHITE), 2, Finish.GLOWING, LEAF[0])
