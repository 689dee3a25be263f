"""Open the Godot editor, with Python working."""

from argparse import ArgumentParser, Namespace

from numerola.services.paths import is_installed
from numerola.tools.setup import ready
from numerola.tools.setup.desktop import open_window
from numerola.tools.setup.display import require_display
from numerola.tools.setup.steps import report


def configure(parser: ArgumentParser) -> None:
    """There are no options."""


def run(args: Namespace) -> int:
    require_display()
    # The editor is where a broken scene or asset gets mended, so it must open all the same.
    installation = ready(despite_import_errors=True)
    if is_installed():
        report(
            f"This edits a copy, {installation.project}, which the next upgrade replaces.\n"
            "To keep your changes, work in a checkout: python3 run.py edit"
        )
    return open_window(installation, "--editor")
