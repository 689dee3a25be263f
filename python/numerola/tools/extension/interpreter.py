"""Describes the running interpreter in python.cfg, so that the loader can start its twin."""

import os
import sys
import sysconfig
from pathlib import Path

from numerola.tools.errors import SetupError

_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"


def loader_config() -> str:
    """One `key=path` a line. A relative path starts at the config's own folder."""
    settings = [
        ("library", find_libpython()),
        ("home", sys.base_prefix),
        ("program", sys.executable),
        ("landmark", os.__file__),
        ("scripts", "../../../python"),
        *(("path", folder) for folder in _package_folders()),
    ]
    return "".join(f"{key}={value}\n" for key, value in settings)


def find_libpython() -> Path:
    if sysconfig.get_config_var("Py_GIL_DISABLED") or sys.implementation.name != "cpython":
        raise SetupError(
            "Godot can embed only the standard build of CPython, not a free-threaded one or "
            "another implementation. Run this again with a standard Python 3.11 or newer."
        )
    for path in _candidates():
        if path.is_file():
            return path
    raise SetupError(
        f"Godot runs Python through its shared library, and {sys.executable} has none. "
        f"On Debian or Ubuntu, run `sudo apt install libpython{_VERSION}`. Elsewhere, use a "
        "Python from python.org, or build one with --enable-shared."
    )


def _candidates() -> list[Path]:
    home, setting = Path(sys.base_prefix), sysconfig.get_config_var
    library_folder = Path(setting("LIBDIR") or home / "lib")
    folders = [library_folder, library_folder / (setting("MULTIARCH") or ""), home / "lib", home]
    stem = f"libpython{setting('LDVERSION') or _VERSION}"
    names = [f"{stem}.so.1.0", f"{stem}.so", f"{stem}.dylib"]
    names += [f"python{_VERSION.replace('.', '')}.dll", setting("PYTHONFRAMEWORK")]
    return [folder / name for folder in folders for name in names if name]


def _package_folders() -> list[str]:
    """Where this environment's packages are. The rest of sys.path depends on how it was started."""
    installed = [path for path in sys.path if Path(path).name in ("site-packages", "dist-packages")]
    return list(dict.fromkeys([*installed, *map(sysconfig.get_path, ("purelib", "platlib"))]))
