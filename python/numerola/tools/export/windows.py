"""The Windows build: a folder with Numerola.exe at its top."""

import shutil
from pathlib import Path

from numerola.tools.export import icons, staging, templates
from numerola.tools.export.conda import PYTHON_VERSION
from numerola.tools.export.exporter import export_release
from numerola.tools.export.job import Job
from numerola.tools.export.runtime import Runtime
from numerola.tools.extension import loader

PRODUCTS = ("numerola-windows",)
TEMPLATE = "windows_release_x86_64.exe"
_LINKED = ("Library/bin/ffi-8.dll", "Library/bin/libmpdec-4.dll")
RUNTIME = Runtime(
    platform="win-64",
    wheel_platforms=("win_amd64",),
    library=f"python{PYTHON_VERSION.replace('.', '')}.dll",
    standard_library="Lib",
    extras=("DLLs", "python3.dll", "zlib.dll", "vcruntime140*.dll", *_LINKED),
)


def build(job: Job) -> None:
    template = templates.obtain_template(job, TEMPLATE)
    top = job.folder / PRODUCTS[0]
    top.mkdir()
    _stage_engine(job, template, top / "Numerola.exe")
    staging.write_pack(job, "Windows Desktop", top / "Numerola.pck")
    staging.stage_runtime(job, RUNTIME, top / "cpython", top / "licences")
    _gather_libraries(top / "cpython")
    staging.stage_game(job, top)
    settings = staging.loader_settings(RUNTIME, home="cpython", root=".")
    staging.stage_loader(job, loader.Target("windows", "x86_64"), top, settings)
    staging.stage_licences(job, top / "licences")


def _stage_engine(job: Job, template: Path, program: Path) -> None:
    """Exporting an empty project has Godot give its program the game's icon, name and version."""
    job.progress("Giving the engine the game's icon")
    project = job.folder / "empty"
    project.mkdir()
    (project / "project.godot").write_text('[application]\nconfig/name="Numerola"\n')
    (project / "empty.tres").write_text('[gd_resource type="Resource" format=3]\n[resource]\n')
    icons.write_ico(job.project, project / "icon.ico")
    options = {
        "custom_template/debug": template,
        "custom_template/release": template,
        "application/icon": "res://icon.ico",
        "application/product_name": "Numerola",
        "application/file_description": "Numerola",
        "application/file_version": job.version,
        "application/product_version": job.version,
    }
    export_release(job, project, "Windows Desktop", options, project / program.name)
    shutil.move(project / program.name, program)


def _gather_libraries(home: Path) -> None:
    """conda finds these through PATH. Windows finds them beside whatever links to them."""
    for name in _LINKED:
        shutil.move(home / name, home / "DLLs")
    shutil.rmtree(home / "Library")
