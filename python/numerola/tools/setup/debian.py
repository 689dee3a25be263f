"""Unpacks Godot from Debian testing into a folder, with no root and no change to the system.

Debian 12 and 13 ship Godot 3. Testing's build needs testing's C library, so the program is
pointed at unpacked copies of every library that it uses.
"""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path

from numerola.tools.errors import SetupError
from numerola.tools.setup.steps import Meter, Progress

_SUITE = "forky"
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
# The machine's apt settings still apply, for their proxies. Its hooks would act on the system.
_SETTINGS = """\
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear APT::Update::Post-Invoke-Stats;
#clear APT::Install::Pre-Invoke;
#clear APT::Install::Post-Invoke-Success;
#clear AptCli::Hooks;
#clear APT::Default-Release;
APT::Update::Error-Mode "any";
Acquire::Languages "none";
Acquire::Retries "3";
"""


def is_debian() -> bool:
    """Tell whether this is Debian itself. Its derivatives have other mirrors and other keys."""
    try:
        return sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False


def install(folder: Path, progress: Progress) -> Path:
    """Download and unpack Godot, and return the program. A second try keeps finished downloads."""
    return _relink(unpack("godot", folder, progress))


def unpack(name: str, folder: Path, progress: Progress) -> Path:
    """Unpack one of Godot's packages with all that it depends on, and return their root."""
    downloads, root = folder / "apt", folder / "root"
    packages = _download(name, downloads, progress)
    progress(f"Unpacking {len(packages)} packages into {folder}")
    shutil.rmtree(root, ignore_errors=True)
    for package in packages:
        _run(["dpkg-deb", "--extract", package, root])
    shutil.rmtree(downloads)
    return root


def find_patchelf() -> str:
    search = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    if patchelf := shutil.which("patchelf", path=search):
        return patchelf
    raise SetupError("patchelf is missing. Install it with pip or apt, and run this again.")


def mirror() -> str:
    """Return the Debian mirror that this machine already uses."""
    query = ["apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE)"]
    if known := _run([*query, "Origin: Debian", "Label: Debian"]).split():
        return known[0]
    # Until its first update, apt knows only what the source files say.
    listed = _run([*query, "--no-release-info", "Component: main"])
    sources = [line.split() for line in listed.splitlines()]
    release = platform.freedesktop_os_release().get("VERSION_CODENAME", "sid")
    # Vendors' repositories borrow the release's name, but not that of its updates.
    for suite in (f"{release}-updates", "stable-updates", release, "stable", "testing", "unstable"):
        for address, *suites in sources:
            if suite in suites and not address.startswith("cdrom:"):
                return address
    raise SetupError("apt's sources name no Debian mirror. Add one, and run this again.")


def private_apt(folder: Path, source: str) -> list[str]:
    """Return an apt-get command that knows one source and keeps all of its state in a folder."""
    for name in ("lists/partial", "archives/partial", "empty"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    (folder / "sources.list").write_text(f"{source}\n", encoding="utf-8")
    (folder / "apt.conf").write_text(_SETTINGS, encoding="utf-8")
    (folder / "status").touch()
    places = {
        "Dir::Etc::sourcelist": "sources.list",
        "Dir::Etc::sourceparts": "empty",
        "Dir::Etc::preferences": "none",
        "Dir::Etc::preferencesparts": "empty",
        "Dir::State": "",
        "Dir::State::lists": "lists",
        "Dir::State::status": "status",
        "Dir::Cache": "",
        "Dir::Cache::archives": "archives",
        "Dir::Log": "",
    }
    command = ["apt-get", "--quiet", "--yes", "--config-file", str(folder / "apt.conf")]
    for setting, name in places.items():
        command += ["--option", f"{setting}={folder / name}"]
    return command


def _download(name: str, folder: Path, progress: Progress) -> list[Path]:
    apt = private_apt(folder, f"deb [signed-by={_KEYRING}] {mirror()} {_SUITE} main")
    try:
        progress("Looking up Godot in Debian testing")
        _run([*apt, "update"])
        # An earlier try may have left versions that testing has since replaced.
        _run([*apt, "autoclean"])
        progress("Downloading Godot and its libraries (about 200 MB)")
        wanted = ["install", "--download-only", "--no-install-recommends", name]
        _run([*apt, "--option", "APT::Status-Fd=1", *wanted], Meter(progress))
    except SetupError as error:
        advice = "The first start needs the network. Check the connection, and run this again."
        raise SetupError(f"Godot could not be downloaded: {error}\n{advice}") from error
    return sorted((folder / "archives").glob("*.deb"))


def _relink(root: Path) -> Path:
    """Patch the program itself: started through ld.so, Godot would mistake its own path."""
    patchelf = find_patchelf()
    engine = root / "usr/bin/godot"
    libraries = _one(root, "usr/lib/*/libc.so.6").parent
    loader = _one(libraries, Path(_run([patchelf, "--print-interpreter", engine]).strip()).name)
    # libpulse's own search path would find the system's copy of this, which is of another version.
    pulse = _one(libraries, "pulseaudio/libpulsecommon-*.so")
    _run([patchelf, "--add-needed", pulse.name, engine])
    _run([patchelf, "--set-interpreter", loader, engine])
    _run([patchelf, "--force-rpath", "--set-rpath", f"{libraries}:{pulse.parent}", engine])
    return engine


def _one(folder: Path, pattern: str) -> Path:
    for path in folder.glob(pattern):
        return path
    raise SetupError(f"Debian's packages have changed: there is no {folder / pattern}.")


def _run(command: Sequence[str | Path], meter: Meter | None = None) -> str:
    lines = []
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        try:
            for line in process.stdout or ():
                if meter and line.startswith("dlstatus:"):
                    meter.reach(float(line.split(":")[2]) / 100)
                else:
                    lines.append(line)
        except BaseException:
            process.terminate()
            raise
    if process.returncode != 0:
        raise SetupError(f"{Path(command[0]).name} failed:\n{''.join(lines[-5:]).rstrip()}")
    return "".join(line for line in lines if not line.startswith(("W: ", "N: ")))
