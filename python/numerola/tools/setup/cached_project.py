"""Copies an installed wheel's project to the cache, because Godot must write beside a project."""

import shutil
from pathlib import Path

from numerola.services.paths import PACKAGE, PACKAGED_PROJECT, cache_dir
from numerola.tools.setup.steps import Progress, digest, locked, revisions


def cached_project(progress: Progress, package: Path = PACKAGE) -> Path:
    """Return a writable project, laid out like a checkout, for the package as it now is."""
    # Each environment has its own copies, since a prepared project points at one Python.
    copies = cache_dir() / "projects" / digest(package)
    project = copies / digest(revisions(package))
    if project.is_dir():
        return project
    with locked(copies / "lock", progress):
        if not project.is_dir():
            progress(f"Copying the project to {project}")
            for outdated in filter(Path.is_dir, copies.iterdir()):
                shutil.rmtree(outdated)
            partial = copies / "partial"
            _copy(package / PACKAGED_PROJECT.name, partial)
            _copy(package, partial / "python" / package.name)
            partial.rename(project)
    return project


def _copy(source: Path, target: Path) -> None:
    # Not copytree, which would make the copy of a read-only installation read-only too.
    target.mkdir(parents=True)
    for entry in source.iterdir():
        if not entry.is_dir():
            shutil.copyfile(entry, target / entry.name)
        elif entry.name not in ("__pycache__", PACKAGED_PROJECT.name):
            _copy(entry, target / entry.name)
