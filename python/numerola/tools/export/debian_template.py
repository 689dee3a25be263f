"""Debian testing's export template, made to run anywhere by carrying its libraries."""

import platform
import re
import shutil
from pathlib import Path

from numerola.tools.errors import SetupError
from numerola.tools.export.job import Job, cached, export_cache
from numerola.tools.export.programs import run
from numerola.tools.setup import debian
from numerola.tools.setup.steps import Progress, digest, revision

_PACKAGE = "godot-template-debug"  # linux.py says why.
_INTERPRETER = "ld-linux-x86-64.so.2"
# Python and the machine's graphics driver ask for these, and a C library's parts do not mix.
_REST_OF_LIBC = (
    *("libanl.so.1", "libdl.so.2", "libmvec.so.1", "libpthread.so.0", "libresolv.so.2"),
    *("librt.so.1", "libutil.so.1", _INTERPRETER),
)


def is_available() -> bool:
    return debian.is_debian() and platform.machine() == "x86_64"


def stage(job: Job, program: Path, licences: Path) -> None:
    """Copy the engine to `program`, with `lib/` beside it. It must be started from that folder."""
    key = digest(revision(job.installation.engine), Path(__file__).read_bytes())
    bundle = cached("debian-template", key, lambda into: _make(into, job.progress), job.progress)
    shutil.copy(bundle / "program", program)
    shutil.copytree(bundle / "lib", program.with_name("lib"))
    shutil.copytree(bundle / "licences", licences / "debian")


def _make(bundle: Path, progress: Progress) -> None:
    root = debian.unpack(_PACKAGE, export_cache() / "debian-template/packages", progress)
    program, libraries = bundle / "program", root / "usr/lib/x86_64-linux-gnu"
    shutil.copy(root / "usr/bin" / _PACKAGE, program)
    (bundle / "lib").mkdir()
    for library in [*_linked(program, libraries), *(libraries / name for name in _REST_OF_LIBC)]:
        shutil.copy(library, bundle / "lib")
    patchelf, failure = debian.find_patchelf(), "patchelf could not relink the template"
    # libpulse's own search path would find the system's copy of this.
    for pulse in bundle.glob("lib/libpulsecommon-*.so"):
        run(failure, patchelf, "--add-needed", pulse.name, program)
    run(failure, patchelf, "--set-interpreter", f"lib/{_INTERPRETER}", program)
    # $ORIGIN is unknown where /proc is not mounted.
    run(failure, patchelf, "--force-rpath", "--set-rpath", "$ORIGIN/lib:lib", program)
    (bundle / "licences").mkdir()
    for notice in root.glob("usr/share/doc/*/copyright"):
        shutil.copy(notice, bundle / "licences" / f"{notice.parent.name}.txt")
    # The notices refer to these for the full texts.
    shutil.copytree("/usr/share/common-licenses", bundle / "licences/common-licenses")
    shutil.rmtree(root)


def _linked(program: Path, libraries: Path) -> list[Path]:
    """Ask the dynamic linker for everything that the program loads as it starts."""
    search = ["--inhibit-cache", "--library-path", f"{libraries}:{libraries / 'pulseaudio'}"]
    failure = "Debian's template lacks a library"
    listing = run(failure, libraries / _INTERPRETER, *search, "--list", program)
    found = [Path(path) for path in re.findall(r"=> (.+) \(0x", listing)]
    if strays := [str(path) for path in found if not path.is_relative_to(libraries)]:
        raise SetupError(f"{failure}, and would use this machine's: {', '.join(strays)}")
    return found
