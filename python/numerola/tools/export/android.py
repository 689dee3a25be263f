"""The Android build: a signed APK for arm64, which unpacks its Python on the first start."""

import os
import shutil
from pathlib import Path

from numerola.tools.errors import SetupError
from numerola.tools.export import android_python, icons, packages, staging, templates
from numerola.tools.export.exporter import export_release
from numerola.tools.export.job import Job
from numerola.tools.export.unpacking import add_unpacker
from numerola.tools.extension import loader

PRODUCTS = ("numerola.apk",)
TEMPLATE = "android_release.apk"
TARGET = loader.Target("android", "arm64")

_BIN = "addons/python/bin"
# Godot reads these itself, so the key's password reaches no file.
_VARIABLES = {
    "JAVA_HOME": "the folder of a JDK 17",
    "ANDROID_HOME": "an Android SDK with build-tools and platform-tools",
    "GODOT_ANDROID_KEYSTORE_RELEASE_PATH": "the signing key's keystore, as an absolute path",
    "GODOT_ANDROID_KEYSTORE_RELEASE_USER": "the key's alias",
    "GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD": "the key's password",
}


def build(job: Job) -> None:
    check_environment()
    python = android_python.obtain(job)
    template = templates.obtain_template(job, TEMPLATE)
    project, files = job.folder / "project", job.folder / "files"
    _copy_project(job, project)

    runtime = android_python.RUNTIME
    android_python.stage(job, python, files / "cpython", files / "licences")
    staging.stage_game(job, files)
    packages.remove(files / "python", ["**/__pycache__"])  # They are another version's.
    staging.stage_licences(job, files / "licences")
    settings = staging.loader_settings(runtime, home="../../../cpython", root="../../..")
    staging.stage_loader(job, TARGET, files / _BIN, settings)
    _add_libraries(project, files / _BIN / TARGET.file_name, files / "cpython" / runtime.library)
    add_unpacker(project, files)

    job.progress("Packing and signing the APK")
    options = {
        "custom_template/debug": template,
        "custom_template/release": template,
        "version/name": job.version,
        "version/code": version_code(job.version),
        **icons.write_android_icons(job.project, job.folder / "icons"),
    }
    export_release(job, project, "Android", options, job.folder / PRODUCTS[0])


def check_environment() -> None:
    unset = [f"{name}: {role}" for name, role in _VARIABLES.items() if not os.environ.get(name)]
    if unset:
        raise SetupError("\n  ".join(["an Android build needs these variables:", *unset]))
    for name in ("JAVA_HOME", "ANDROID_HOME", "GODOT_ANDROID_KEYSTORE_RELEASE_PATH"):
        path = Path(os.environ[name])
        if not path.is_absolute() or not path.exists():
            raise SetupError(f"{name} is {path}, which is not the absolute path of anything.")


def version_code(version: str) -> int:
    """Android installs an update only if this has grown."""
    major, minor, patch = map(int, version.split("."))
    return major * 1_000_000 + minor * 1000 + patch


def _copy_project(job: Job, copy: Path) -> None:
    """The APK's project starts differently, so Godot exports a copy."""
    skipped = shutil.ignore_patterns("__pycache__")
    for name in ("addons", "assets", "python", "scenes", ".godot/imported"):
        shutil.copytree(job.project / name, copy / name, ignore=skipped)
    for name in (".godot/extension_list.cfg", ".godot/uid_cache.bin"):
        shutil.copy(job.project / name, copy / name)
    if (converted := job.project / ".godot/exported").is_dir():  # Saves converting scenes again.
        shutil.copytree(converted, copy / ".godot/exported")
    settings = (job.project / "project.godot").read_text(encoding="utf-8")
    # Godot insists on this for Android, although no texture here is compressed.
    settings += "\n[rendering]\n\ntextures/vram_compression/import_etc2_astc=true\n"
    (copy / "project.godot").write_text(settings, encoding="utf-8")


def _add_libraries(project: Path, extension: Path, libpython: Path) -> None:
    """Move both to where Godot takes them for the APK's native libraries."""
    for library in (extension, libpython):
        library.rename(project / _BIN / library.name)
    with (project / "addons/python/python.gdextension").open("a", encoding="utf-8") as file:
        file.write(
            f'\n[libraries]\nandroid.arm64 = "res://{_BIN}/{extension.name}"\n'
            f'\n[dependencies]\nandroid.arm64 = {{"res://{_BIN}/{libpython.name}": ""}}\n'
        )
