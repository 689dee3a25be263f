"""Where the project's files and the player's files are."""

import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel may claim only one import name, so it carries the Godot project inside the package.
PACKAGED_PROJECT = PACKAGE / "_project"


def is_installed() -> bool:
    """Tell whether this code runs from an installed wheel, not from inside a Godot project."""
    return PACKAGED_PROJECT.is_dir()


def project_root() -> Path:
    """Return the folder that holds project.godot, assets/ and locale/."""
    return PACKAGED_PROJECT if is_installed() else PACKAGE.parents[1]


def default_data_dir() -> Path:
    """Return the folder for profiles, saves and settings. It may not exist yet."""
    if sys.platform == "win32":
        return _folder_from("APPDATA", "AppData/Roaming") / "Numerola"
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/Numerola"
    return _folder_from("XDG_DATA_HOME", ".local/share") / "numerola"


def cache_dir() -> Path:
    """Return the folder for what set-up can make again, such as the engine."""
    if chosen := os.environ.get("NUMEROLA_CACHE"):
        return Path(chosen).expanduser().absolute()
    if sys.platform == "win32":
        return _folder_from("LOCALAPPDATA", "AppData/Local") / "Numerola/Cache"
    if sys.platform == "darwin":
        return Path.home() / "Library/Caches/Numerola"
    return _folder_from("XDG_CACHE_HOME", ".cache") / "numerola"


def _folder_from(variable: str, under_home: str) -> Path:
    # The XDG specification says to ignore a relative path.
    folder = Path(os.environ.get(variable, ""))
    return folder if folder.is_absolute() else Path.home() / under_home
