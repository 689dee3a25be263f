"""Fetches and unpacks the relocatable CPython that cpython.lock pins, with no conda installed."""

import os
import platform
import sys
import tarfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

import zstandard
from rattler import Channel

from numerola.tools.errors import SetupError
from numerola.tools.export.downloads import fetch
from numerola.tools.export.job import cached, export_cache
from numerola.tools.setup.steps import Progress, digest

PYTHON_VERSION = "3.13"
CHANNEL = Channel("conda-forge").base_url
LOCK = Path(__file__).with_name("cpython.lock")

_HOSTS = {
    ("linux", "x86_64"): "linux-64",
    ("win32", "amd64"): "win-64",
    ("darwin", "arm64"): "osx-arm64",
    ("darwin", "x86_64"): "osx-64",
}


@dataclass(frozen=True)
class Pin:
    platform: str
    file: str
    sha256: str

    @property
    def package(self) -> str:
        return self.file.rsplit("-", 2)[0]


def pins(platform: str) -> list[Pin]:
    rows = map(str.split, LOCK.read_text(encoding="utf-8").splitlines())
    return [Pin(*row) for row in rows if row[:1] == [platform]]


def prefix(platform: str, progress: Progress) -> Path:
    """Return a cached folder with a platform's packages, and their licences in `licences/`."""
    if not (wanted := pins(platform)):
        raise SetupError(f"{LOCK.name} pins no CPython for {platform}.")
    channel = os.environ.get("NUMEROLA_CONDA_URL", CHANNEL).rstrip("/")

    def make(folder: Path) -> None:
        for pin in wanted:
            archive = export_cache() / "downloads" / platform / pin.file
            fetch(f"{channel}/{platform}/{pin.file}", archive, pin.sha256, progress)
            _unpack(archive, folder, folder / "licences" / pin.package)

    return cached(f"conda-{platform}", digest(wanted), make, progress)


def host_python(progress: Progress) -> Path:
    """Return the builds' own version of Python, as a program that runs on this machine."""
    host = sys.platform, platform.machine().lower()
    folder = prefix(_HOSTS.get(host, "-".join(host)), progress)
    return folder / ("python.exe" if sys.platform == "win32" else f"bin/python{PYTHON_VERSION}")


def _unpack(archive: Path, folder: Path, licences: Path) -> None:
    """A .conda file is a zip of two tar.zst files: `pkg-` has the files, `info-` the papers."""
    with zipfile.ZipFile(archive) as outer:
        for name in (name for name in outer.namelist() if name.endswith(".tar.zst")):
            with (
                zstandard.ZstdDecompressor().stream_reader(outer.open(name)) as stream,
                tarfile.open(fileobj=stream, mode="r|") as members,
            ):
                # Python before 3.11.4 has no filters. The checksum vouches for the paths.
                members.extraction_filter = getattr(tarfile, "data_filter", None)
                for member in members:
                    if member.name.startswith("info/licenses/"):
                        member.name = member.name.removeprefix("info/licenses/")
                        members.extract(member, licences)
                    elif name.startswith("pkg-"):
                        members.extract(member, folder)
