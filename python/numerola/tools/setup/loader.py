"""Prepares the Python extension, again only when what it was made from has changed."""

import sys

from numerola.tools.setup.installation import Installation
from numerola.tools.setup.steps import Progress, digest, is_stamped, revision, revisions

_FOLDERS = ("addons/python", "python/godot", "python/numerola/tools/extension")


def prepare_loader(installation: Installation, progress: Progress) -> None:
    """Build the loader and point it at this Python, unless that is already so."""
    stamp = installation.state / "loader"
    if is_stamped(stamp, _key(installation)):
        return
    from numerola.tools.extension import prepare  # Most starts never need it.

    stamp.unlink(missing_ok=True)
    prepare(installation.project, installation.engine, progress)
    stamp.write_text(_key(installation))


def _key(installation: Installation) -> str:
    # What is built lies among its sources, so deleting it changes the key too.
    files = [
        (folder, name, state)
        for folder in _FOLDERS
        for name, state in revisions(installation.project / folder).items()
        if not name.endswith(".uid")
    ]
    listed = (installation.project / ".godot/extension_list.cfg").exists()
    python = sys.prefix, sys.base_prefix, sys.version
    return digest(installation, revision(installation.engine), python, files, listed)
