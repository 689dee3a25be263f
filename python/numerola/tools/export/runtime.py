"""Assembles the Python that a build carries: a trimmed CPython, the packages and their bytecode."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from numerola.tools.export import conda, packages
from numerola.tools.export.job import Job, cached
from numerola.tools.export.programs import run
from numerola.tools.setup.steps import Progress, digest

# Development tools, and modules whose native libraries are left out. Names or patterns.
UNUSED_MODULES = (
    *("__pycache__", "site-packages", "config-*", "test", "_test*", "_ctypes_test*", "xx*", "_xx*"),
    *("ensurepip", "venv", "idlelib", "pydoc_data", "_pyrepl", "unittest", "turtle*", "tkinter"),
    *("_tkinter.*", "curses", "_curses*", "readline.*", "sqlite3", "_sqlite3.*", "dbm", "_ssl.*"),
    *("_hashlib.*", "_bz2.*", "_lzma.*", "_uuid.*", "pyexpat.*", "_elementtree.*", "_interp*"),
    *("xmlrpc", "wsgiref", "_codecs_*", "__phello__"),
)


@dataclass(frozen=True)
class Runtime:
    """One platform's CPython. Paths start at its home, and are the same in the build."""

    platform: str
    """As in cpython.lock."""
    wheel_platforms: tuple[str, ...]
    library: str
    """libpython."""
    standard_library: str
    extras: tuple[str, ...] = ()
    """Patterns for further files and folders, such as the libraries that modules link to."""

    @property
    def site_packages(self) -> str:
        return f"{self.standard_library}/site-packages"


def assemble(job: Job, runtime: Runtime) -> Path:
    """Return a cached Python home. Its `licences/` has a folder for each part."""
    requirements = packages.pinned(job.project)

    def make(home: Path) -> None:
        prefix = conda.prefix(runtime.platform, job.progress)
        job.progress(f"Assembling Python for {runtime.platform}")
        for pattern in (runtime.library, runtime.standard_library, "licences", *runtime.extras):
            for path in prefix.glob(pattern):
                _copy(path, home / path.relative_to(prefix))
        packages.install(requirements, runtime.wheel_platforms, home / runtime.site_packages)
        for info in (home / runtime.site_packages).glob("*.dist-info"):
            copy_licences(info, home / "licences" / info.name.partition("-")[0].lower())
        compile_bytecode(home / runtime.standard_library, job.progress)

    recipe = [Path(file).read_bytes() for file in (__file__, packages.__file__)]
    key = digest(runtime, conda.pins(runtime.platform), requirements, recipe)
    return cached(f"python-{runtime.platform}", key, make, job.progress)


def compile_bytecode(folder: Path, progress: Progress) -> None:
    """A build is read-only, so without this Python would compile everything at every start."""
    # Checked by content, because installers and archives do not keep dates.
    options = ["-q", "-f", "--invalidation-mode", "checked-hash", "-d", folder.name]
    python = conda.host_python(progress)
    run("a Python file does not compile", python, "-I", "-m", "compileall", *options, folder)


def _copy(source: Path, target: Path) -> None:
    """Links become files, which every archive and file system can hold."""
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, ignore=shutil.ignore_patterns(*UNUSED_MODULES))
    else:
        shutil.copy(source, target)


def copy_licences(info: Path, folder: Path) -> None:
    for path in [*info.glob("LICEN[CS]E*.*"), *info.glob("LICENSE"), *info.glob("licenses/*")]:
        _copy(path, folder / path.name)
