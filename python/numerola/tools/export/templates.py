"""Godot's official export templates: the editor's own copies, or a verified download."""

import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

from numerola.tools.errors import SetupError
from numerola.tools.export.downloads import fetch, fetch_text
from numerola.tools.export.job import Job, cached, export_cache
from numerola.tools.export.programs import run
from numerola.tools.setup import official

RELEASES = official.RELEASE.rpartition("/")[0]


def engine_version(job: Job) -> str:
    """Such as `4.6.3.stable`, which is also the name of the editor's folder of templates."""
    answer = run("Godot did not tell its version", job.installation.engine, "--version")
    if found := re.search(r"^\d+(\.\d+)+\.[a-z]+\d*", answer, re.MULTILINE):
        return found[0]
    raise SetupError(f"Godot's version is not understood: {answer.strip()}")


def find_template(version: str, name: str) -> Path | None:
    """Look for a file such as `linux_release.x86_64`. Nothing is downloaded."""
    places = [_editor_folder() / version, export_cache() / f"template-{name}" / version]
    return next((folder / name for folder in places if (folder / name).is_file()), None)


def obtain_template(job: Job, name: str) -> Path:
    """Return a template, downloading Godot's archive of them if need be."""
    version = engine_version(job)

    def make(folder: Path) -> None:
        with zipfile.ZipFile(_download(job, version)) as archive:
            if f"templates/{name}" not in archive.namelist():
                raise SetupError(f"Godot's archive of templates does not hold {name}.")
            with archive.open(f"templates/{name}") as source, (folder / name).open("wb") as target:
                shutil.copyfileobj(source, target)

    try:
        found = find_template(version, name)
        return found or cached(f"template-{name}", version, make, job.progress) / name
    except SetupError as error:
        raise SetupError(
            f"this build needs Godot's official export template {name}, and {error}\n"
            f"Or install the templates for Godot {version} in the editor (Editor > Manage Export "
            f"Templates), or put that file in {_editor_folder() / version}."
        ) from error


def _download(job: Job, version: str) -> Path:
    tag = "-".join(version.rsplit(".", 1))
    release = f"{os.environ.get('NUMEROLA_GODOT_URL', RELEASES).rstrip('/')}/{tag}"
    name = f"Godot_v{tag}_export_templates.tpz"
    entries = map(str.split, fetch_text(f"{release}/SHA512-SUMS.txt").splitlines())
    checksum = next((entry[0] for entry in entries if entry[1:] == [name]), None)
    if checksum is None:
        raise SetupError(f"the release's checksum list has no entry for {name}.")
    target = export_cache() / "downloads" / name
    return fetch(f"{release}/{name}", target, checksum, job.progress, "sha512")


def _editor_folder() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA", "")) / "Godot/export_templates"
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/Godot/export_templates"
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    return data / "godot/export_templates"
