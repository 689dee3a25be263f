"""The macOS build: Numerola.app, for Apple silicon."""

import plistlib
import struct
import sys
import zipfile
from pathlib import Path

from numerola.tools.errors import SetupError
from numerola.tools.export import icons, staging, templates
from numerola.tools.export.conda import PYTHON_VERSION
from numerola.tools.export.job import Job
from numerola.tools.export.programs import run
from numerola.tools.export.runtime import Runtime
from numerola.tools.extension import loader

PRODUCTS = ("Numerola.app",)
TEMPLATE = "macos.zip"
RUNTIME = Runtime(
    platform="osx-arm64",
    wheel_platforms=("macosx_14_0_arm64",),
    library=f"lib/libpython{PYTHON_VERSION}.dylib",
    standard_library=f"lib/python{PYTHON_VERSION}",
    extras=("lib/libffi.8.dylib", "lib/libmpdec.4.dylib", "lib/libz.1.dylib"),
)
_OLDEST_SYSTEM = "14.0"  # As the wheels above.
_PROGRAM = "macos_template.app/Contents/MacOS/godot_macos_release.universal"
_UNIVERSAL, _ARM64 = 0xCAFEBABE, 0x0100000C


def build(job: Job) -> None:
    engine = arm64_engine(templates.obtain_template(job, TEMPLATE))
    contents = job.folder / PRODUCTS[0] / "Contents"
    resources, program = contents / "Resources", contents / "MacOS/Numerola"
    program.parent.mkdir(parents=True)
    program.write_bytes(engine)
    program.chmod(0o755)
    staging.write_pack(job, "macOS", resources / "Numerola.pck")
    staging.stage_runtime(job, RUNTIME, resources / "cpython", resources / "licences")
    staging.stage_game(job, resources)
    _stage_loader(job, contents)
    staging.stage_licences(job, resources / "licences")
    icons.write_icns(job.project, resources / "icon.icns")
    (contents / "Info.plist").write_bytes(plistlib.dumps(_description(job.version)))
    (contents / "PkgInfo").write_text("APPL????")
    if sys.platform == "darwin":
        run("the app could not be signed", "codesign", "--force", "--sign", "-", contents.parent)
    else:
        job.progress("On a Mac, seal the app with: codesign --force --sign - Numerola.app")


def arm64_engine(template: Path) -> bytes:
    """Take one half of the universal program, so that an Intel Mac says why it cannot open it."""
    try:
        with zipfile.ZipFile(template) as archive:
            program = archive.read(_PROGRAM)
        magic, count = struct.unpack_from(">II", program)
        for index in range(count if magic == _UNIVERSAL else 0):
            processor, _, start, size = struct.unpack_from(">4I", program, 8 + 20 * index)
            if processor == _ARM64:
                return program[start : start + size]
    except (zipfile.BadZipFile, KeyError, struct.error) as error:
        raise SetupError(f"{template} is not Godot's macOS template: {error}") from error
    raise SetupError(f"{template} has no program for Apple silicon.")


def _stage_loader(job: Job, contents: Path) -> None:
    """Godot looks for the loader in Frameworks, where signing allows only code and links."""
    settings = staging.loader_settings(RUNTIME, home="../Resources/cpython", root="../Resources")
    staging.stage_loader(job, loader.Target("macos", "arm64"), contents / "Frameworks", settings)
    for name in ("python.cfg", "api.marshal"):
        (contents / "Frameworks" / name).rename(contents / "Resources" / name)
        (contents / "Frameworks" / name).symlink_to(f"../Resources/{name}")


def _description(version: str) -> dict[str, object]:
    return {
        "CFBundleDevelopmentRegion": "en",
        "CFBundleExecutable": "Numerola",
        "CFBundleIconFile": "icon.icns",
        "CFBundleIdentifier": "org.numerola.game",
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleName": "Numerola",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "LSApplicationCategoryType": "public.app-category.educational-games",
        "LSMinimumSystemVersion": _OLDEST_SYSTEM,
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
    }
