"""The 64×64 portraits that are shown beside dialogue, and the fighters' 24×24 faces."""

from pathlib import Path

from numerola.tools.art.canvas import save
from numerola.tools.art.portraits.easel import Easel
from numerola.tools.art.portraits.faces import faces
from numerola.tools.art.portraits.sitters import SITTERS


def generate(root: Path) -> None:
    for name, paint in SITTERS.items():
        easel = Easel()
        paint(easel)
        save(easel.finished(), root / f"assets/art/portraits/{name}.png")
    for name, face in faces().items():
        save(face, root / f"assets/art/faces/{name}.png")
