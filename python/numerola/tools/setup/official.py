"""Downloads Godot's official release, and checks it against the published SHA-512 list."""

import hashlib
import platform
import shutil
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from numerola.tools.errors import SetupError
from numerola.tools.setup.steps import Meter, Progress

VERSION = "4.6.3-stable"
RELEASE = f"https://github.com/godotengine/godot/releases/download/{VERSION}"

_PROCESSORS = {"x86_64": "x86_64", "amd64": "x86_64", "aarch64": "arm64", "arm64": "arm64"}


@dataclass(frozen=True)
class Build:
    """One platform's archive, and the program's path inside it."""

    archive: str
    program: str


def build_for(system: str, machine: str) -> Build:
    """Choose by the values of `sys.platform` and `platform.machine()`."""
    stem = f"Godot_v{VERSION}"
    match system, _PROCESSORS.get(machine.lower()):
        case "darwin", str():
            return Build(f"{stem}_macos.universal.zip", "Godot.app/Contents/MacOS/Godot")
        case "linux", str(processor):
            return Build(f"{stem}_linux.{processor}.zip", f"{stem}_linux.{processor}")
        case "win32", str(processor):
            name = f"{stem}_win64" if processor == "x86_64" else f"{stem}_windows_arm64"
            # Only the console program passes its output on.
            return Build(f"{name}.exe.zip", f"{name}_console.exe")
    raise SetupError(f"there is no Godot to download for {system} on {machine}.")


def install(folder: Path, progress: Progress, release: str = RELEASE) -> Path:
    """Download and unpack this platform's build, and return the program."""
    build = build_for(sys.platform, platform.machine())
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    archive = folder / build.archive
    progress(f"Downloading {build.archive}")
    try:
        download(release, archive, progress)
        with zipfile.ZipFile(archive) as contents:
            if build.program not in contents.namelist():
                raise SetupError(f"{build.archive} does not hold {build.program}.")
            contents.extractall(folder)
    finally:
        archive.unlink(missing_ok=True)
    program = folder / build.program
    program.chmod(0o755)  # zipfile drops permissions.
    return program


def download(release: str, target: Path, progress: Progress) -> None:
    """Fetch the release's file that is named like `target`, and verify it."""
    sums = b"".join(_fetch(f"{release}/SHA512-SUMS.txt")).decode(errors="replace")
    entries = [line.split() for line in sums.splitlines()]
    expected = next((entry[0] for entry in entries if entry[1:] == [target.name]), None)
    if expected is None:
        raise SetupError(f"the release's checksum list has no entry for {target.name}.")
    checksum = hashlib.sha512()
    with target.open("wb") as file:
        for chunk in _fetch(f"{release}/{target.name}", Meter(progress)):
            checksum.update(chunk)
            file.write(chunk)
    if checksum.hexdigest() != expected:
        target.unlink()
        raise SetupError(f"{target.name} does not match its SHA-512 checksum. Run this again.")


def _fetch(address: str, meter: Meter | None = None) -> Iterator[bytes]:
    try:
        with urlopen(address, timeout=60) as response:
            size, received = response.length, 0
            while chunk := response.read(1 << 18):
                received += len(chunk)
                if meter and size:
                    meter.reach(received / size)
                yield chunk
    except (OSError, HTTPException) as error:
        raise SetupError(
            f"{address} could not be downloaded: {error}\n"
            "The first start needs the network. Check the connection, and run this again."
        ) from error
