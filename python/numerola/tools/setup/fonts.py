"""Copies the text font from its pinned package into the project, where git ignores it."""

from importlib.util import find_spec
from pathlib import Path

from numerola.tools.errors import SetupError

_PACKAGE = "fontpkg_atkinson_hyperlegible"
_COPIES = {
    "files/AtkinsonHyperlegible-Regular.ttf": "AtkinsonHyperlegible-Regular.ttf",
    "files/AtkinsonHyperlegible-Bold.ttf": "AtkinsonHyperlegible-Bold.ttf",
    "LICENSE": "AtkinsonHyperlegible-LICENSE.txt",
}


def supply_fonts(project: Path) -> None:
    """Write only the files that are missing or differ, since a new date means a new import."""
    spec = find_spec(_PACKAGE)
    if spec is None or spec.origin is None:
        raise SetupError(f"the font is missing: pip install {_PACKAGE.replace('_', '-')}")
    folder = project / "assets/fonts"
    folder.mkdir(parents=True, exist_ok=True)
    for source, name in _COPIES.items():
        content, target = (Path(spec.origin).parent / source).read_bytes(), folder / name
        if not target.is_file() or target.read_bytes() != content:
            target.write_bytes(content)
