"""The Linux build: a folder that runs from anywhere, with a launcher at its top."""

import shutil
from pathlib import Path

from numerola.services.places import load_atlas
from numerola.tools.export import debian_template, staging, templates
from numerola.tools.export.conda import PYTHON_VERSION
from numerola.tools.export.job import Job
from numerola.tools.export.runtime import Runtime
from numerola.tools.extension import loader

PRODUCTS = ("numerola",)
# Linux release templates fail to disconnect the engine's own signals, with an error for each.
TEMPLATE = "linux_debug.x86_64"
RUNTIME = Runtime(
    platform="linux-64",
    wheel_platforms=("manylinux_2_28_x86_64", "manylinux_2_27_x86_64", "manylinux2014_x86_64"),
    library=f"lib/libpython{PYTHON_VERSION}.so.1.0",
    standard_library=f"lib/python{PYTHON_VERSION}",
    extras=("lib/libffi.so.8", "lib/libmpdec.so.4", "lib/libz.so.1"),
)


def build(job: Job) -> None:
    top = job.folder / "numerola"
    game, licences = top / "game", top / "licences"
    game.mkdir(parents=True)
    stage_engine(job, game / "numerola.x86_64", licences)
    staging.write_pack(job, "Linux", game / "numerola.pck")
    staging.stage_runtime(job, RUNTIME, game / "cpython", licences)
    staging.stage_game(job, game)
    settings = staging.loader_settings(RUNTIME, home="cpython", root=".")
    staging.stage_loader(job, loader.Target("linux", "x86_64"), game, settings)
    staging.stage_licences(job, licences)
    shutil.copy(job.project / staging.ICON, top / "numerola.png")
    write_launcher(top / "numerola")


def stage_engine(job: Job, program: Path, licences: Path) -> None:
    """Prefer the official template, which needs no libraries beside it."""
    installed = templates.find_template(templates.engine_version(job), TEMPLATE)
    if installed or job.official or not debian_template.is_available():
        shutil.copy(templates.obtain_template(job, TEMPLATE), program)
    else:
        debian_template.stage(job, program, licences)
    program.chmod(0o755)


def write_launcher(path: Path) -> None:
    atlas = load_atlas()
    places = " ".join(place for place in atlas.places if place in atlas.built)
    script = Path(__file__).with_name("launcher.sh").read_text(encoding="utf-8")
    path.write_bytes(script.replace("@PLACES@", places).encode())
    path.chmod(0o755)
