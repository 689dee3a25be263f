"""The game's icon in the sizes and formats that each system wants, with its pixels kept sharp."""

from pathlib import Path

from PIL import Image

from numerola.tools.export.staging import ICON

_BACKGROUND = (26, 20, 40, 255)
# A launcher shows a circle or square from the middle of an adaptive icon's layers.
_LAYER, _SHOWN = 432, 256


def write_ico(project: Path, path: Path) -> None:
    _scaled(project, 256).save(path, "ICO")


def write_icns(project: Path, path: Path) -> None:
    sizes = [_scaled(project, size) for size in (64, 128, 256, 512, 1024)]
    sizes[-1].save(path, "ICNS", append_images=sizes)


def write_android_icons(project: Path, folder: Path) -> dict[str, Path]:
    """Return the pictures by the names of their preset options."""
    foreground = Image.new("RGBA", (_LAYER, _LAYER))
    foreground.paste(_scaled(project, _SHOWN), ((_LAYER - _SHOWN) // 2,) * 2)
    # A themed icon is a shape alone: the bright letter and stars.
    monochrome = Image.new("RGBA", foreground.size, "white")
    monochrome.putalpha(foreground.convert("L").point(lambda light: 255 * (light > 128)))
    pictures = {
        "main_192x192": _scaled(project, 192),
        "adaptive_foreground_432x432": foreground,
        "adaptive_background_432x432": Image.new("RGBA", foreground.size, _BACKGROUND),
        "adaptive_monochrome_432x432": monochrome,
    }
    folder.mkdir(parents=True)
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.png")
    return {f"launcher_icons/{name}": folder / f"{name}.png" for name in pictures}


def _scaled(project: Path, size: int) -> Image.Image:
    with Image.open(project / ICON) as icon:
        return icon.convert("RGBA").resize((size, size), Image.Resampling.NEAREST)
