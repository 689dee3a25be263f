"""Makes the builds that players install. Each target is a module of this package."""

from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from numerola.services.paths import project_root
from numerola.tools.errors import SetupError
from numerola.tools.export.destination import Destination
from numerola.tools.export.job import Job
from numerola.tools.setup import ready
from numerola.tools.setup.steps import Progress, report

TARGETS = ("linux", "windows", "macos", "android")


class Target(Protocol):
    """What a target's module provides."""

    PRODUCTS: tuple[str, ...]
    """The names of the files and folders that a build consists of."""

    def build(self, job: Job) -> None:
        """Make the products in `job.folder`. Anything else that is left there is thrown away."""


def export(
    name: str, out: Path, *, official: bool = False, progress: Progress = report
) -> list[Path]:
    """Build one of `TARGETS`, and return its products. Only a finished build reaches `out`."""
    target = cast(Target, import_module(f"{__name__}.{name}"))
    destination = Destination(out, name, target.PRODUCTS)
    try:
        with destination.draft(project_root(), progress) as folder:
            target.build(Job(ready(progress), folder, progress, official))
    except OSError as error:
        raise SetupError(f"the export stopped: {error}") from error
    return destination.products
